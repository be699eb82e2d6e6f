#include "editor/jobs/take_cache.h"

namespace ballrig {

TakeCache::TakeCache(std::shared_ptr<const Take> first, Assets& assets, std::function<void()> onBaked)
    : take_(std::move(first)), requested_(take_->document()), baker_(assets, std::move(onBaked)) {}

void TakeCache::reset(std::shared_ptr<const Take> take) {
  baker_.cancel();
  take_ = std::move(take);
  requested_ = take_->document();
  baking_ = false;
  error_.reset();
}

void TakeCache::refresh(const Document& document, std::chrono::milliseconds patience) {
  if (document != requested_) {
    requested_ = document;
    baking_ = true;
    baker_.request(document);
  }
  if (!baking_) return;
  const auto result = baker_.collect(patience);
  if (!result) return;
  baking_ = false;
  error_.reset();
  if (const auto* take = std::get_if<std::shared_ptr<const Take>>(&*result)) {
    take_ = *take;
  } else {
    error_ = std::get<InputError>(*result);
  }
}

}  // namespace ballrig
