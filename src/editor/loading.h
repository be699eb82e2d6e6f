#pragma once

#include <chrono>
#include <future>
#include <thread>

#include "lessons/source.h"

namespace ballrig {

/// Reads and bakes a file on a thread of its own. Destroying it cancels that.
class Loading {
 public:
  Loading(const Origin& origin, Assets& assets) {
    std::packaged_task<Source(std::stop_token)> task(
        [origin, &assets](const std::stop_token& stop) { return loadSource(origin, {}, assets, stop); });
    result_ = task.get_future();
    worker_ = std::jthread(std::move(task));
  }

  [[nodiscard]] bool doneWithin(std::chrono::milliseconds patience) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }
  /// Once only. Throws as loadSource() does.
  Source take() { return result_.get(); }

 private:
  std::future<Source> result_;
  std::jthread worker_;
};

}  // namespace ballrig
