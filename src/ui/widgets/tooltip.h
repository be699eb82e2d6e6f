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
  /// Returns the time until a tooltip is due, if one is waiting to appear.
  [[nodiscard]] std::optional<double> draw(const Widgets& widgets, double clockS) const;

 private:
  std::optional<double> restingSinceS_;  ///< Cleared by a click or a key, which suppresses the tooltip.
};

}  // namespace ballrig
