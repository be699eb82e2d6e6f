#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>

#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// Bakes on one worker thread. The newest request wins, and cancels the one before it.
class Baker {
 public:
  using Result = std::variant<std::shared_ptr<const Take>, InputError>;

  /// `onDone` is called on the worker, to wake a window that is asleep.
  Baker(Assets& assets, std::function<void()> onDone);
  Baker(const Baker&) = delete;
  Baker& operator=(const Baker&) = delete;
  ~Baker();

  void request(const Document& document);
  void cancel();
  /// The newest request's result, once, if it is ready within `patience`.
  std::optional<Result> collect(std::chrono::milliseconds patience);

 private:
  void work(const std::stop_token& quit);
  std::optional<Result> bake(const Document& document, const std::stop_token& stop);

  Assets& assets_;
  std::function<void()> onDone_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Document> waiting_;
  std::optional<Result> result_;
  std::stop_source running_;
  std::jthread worker_;  ///< Last, so that it ends before what it uses.
};

}  // namespace ballrig
