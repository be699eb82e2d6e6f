#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace ballrig {

/// A function with its own stack, so that it can yield anywhere and resume later, on the same thread.
class Fiber {
 public:
  /// `body` must not throw. It starts at the first resume(), and must have ended before the fiber is
  /// destroyed.
  explicit Fiber(std::function<void()> body);
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber();

  /// Runs the body until it yields or ends.
  void resume();
  /// From inside the body: returns to the caller of resume().
  void yield();
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  /// As large as a thread's stack. Only the pages that are touched use memory.
  static constexpr std::size_t kStackBytes = std::size_t{8} << 20U;

  struct Native;

  std::function<void()> body_;
  std::unique_ptr<Native> native_;
  bool ended_ = false;
};

}  // namespace ballrig
