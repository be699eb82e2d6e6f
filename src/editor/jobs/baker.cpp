#include "editor/jobs/baker.h"

#include <utility>

#include "lessons/catalogue.h"

namespace ballrig {

Baker::Baker(Assets& assets, std::function<void()> onDone)
    : assets_(assets),
      onDone_(std::move(onDone)),
      worker_([this](const std::stop_token& quit) { work(quit); }) {}

Baker::~Baker() {
  cancel();
}

void Baker::cancel() {
  const std::scoped_lock lock(mutex_);
  running_.request_stop();
  waiting_.reset();
  result_.reset();
}

void Baker::request(const Document& document) {
  cancel();
  const std::scoped_lock lock(mutex_);
  waiting_ = document;
  changed_.notify_all();
}

std::optional<Baker::Result> Baker::collect(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [&] { return result_.has_value(); });
  return std::exchange(result_, std::nullopt);
}

void Baker::work(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, quit, [&] { return waiting_.has_value(); })) {
    const std::optional<Document> document = std::exchange(waiting_, std::nullopt);
    running_ = std::stop_source();
    const std::stop_token stop = running_.get_token();
    lock.unlock();
    std::optional<Result> result = bake(document.value(), stop);
    lock.lock();
    if (stop.stop_requested()) continue;
    result_ = std::move(result);
    changed_.notify_all();
    if (onDone_) onDone_();
  }
}

std::optional<Baker::Result> Baker::bake(const Document& document, const std::stop_token& stop) {
  try {
    return lessonOf(document).bake(document, assets_, stop);
  } catch (const InputError& error) {
    return error;
  } catch (const Cancelled&) {
    return std::nullopt;
  } catch (const std::exception& error) {
    // Out of memory, say: the user's work must outlive it.
    return InputError({"error.unexpected", {error.what()}});
  }
}

}  // namespace ballrig
