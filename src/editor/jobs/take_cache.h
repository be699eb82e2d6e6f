#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "editor/jobs/baker.h"

namespace ballrig {

/// The last good Take, baked again whenever the Document differs. So nothing needs a dirty flag or an
/// observer.
class TakeCache {
 public:
  TakeCache(std::shared_ptr<const Take> first, Assets& assets, std::function<void()> onBaked);

  void reset(std::shared_ptr<const Take> take);
  /// Asks for a bake if one is needed, and takes its result if that comes within `patience`.
  void refresh(const Document& document, std::chrono::milliseconds patience);

  [[nodiscard]] const std::shared_ptr<const Take>& take() const { return take_; }
  [[nodiscard]] bool baking() const { return baking_; }
  /// Why the Take is older than the Document.
  [[nodiscard]] const std::optional<InputError>& error() const { return error_; }

 private:
  std::shared_ptr<const Take> take_;
  Document requested_;
  bool baking_ = false;
  std::optional<InputError> error_;
  Baker baker_;
};

}  // namespace ballrig
