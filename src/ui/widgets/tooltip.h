#pragma once

#include <optional>
#include <span>

#include "ui/widgets/input.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// Shows the help that a widget has offered, once the pointer has come to rest on it.
class Tooltip {
 public:
  void watch(std::span<const InputEvent> events, double clockS);
  /// Returns how long it is until a tooltip is due, if one is.
  [[nodiscard]] std::optional<double> draw(const Widgets& widgets, double clockS) const;

 private:
  std::optional<double> restingSinceS_;  ///< None after a click or a key: the user knew what it was for.
};

}  // namespace ballrig
