// WebAssembly cannot switch stacks. So the build has Binaryen's Asyncify rewrite the code, to save its calls
// in a buffer at a yield and replay them at a resume. Emscripten's own fibers would unwind the caller too, in
// the middle of a frame.

#include <array>

#include "base/system/fiber.h"

namespace ballrig {

namespace {

/// fiber_web.js reads these four words, and Asyncify the first two.
struct FiberContext {
  std::byte* savedCallsEnd;
  std::byte* savedCallsLimit;
  std::byte* stackPointer;
  int hasYielded = 0;
};

}  // namespace

extern "C" void resumeFiber(void* context, void (*enter)(Fiber*), Fiber* fiber);
extern "C" void yieldFiber(void* context);

struct Fiber::Native {
  /// Smaller than kStackBytes, since WebAssembly memory is committed even if it is never touched.
  alignas(16) std::array<std::byte, std::size_t{2} << 20U> stack;
  std::array<std::byte, std::size_t{1} << 19U> savedCalls;
  FiberContext context{savedCalls.data(), savedCalls.data() + savedCalls.size(), stack.data() + stack.size()};
};

Fiber::Fiber(std::function<void()> body)
    : body_(std::move(body)), native_(std::make_unique_for_overwrite<Native>()) {}

Fiber::~Fiber() = default;

void Fiber::resume() {
  const auto enter = [](Fiber* fiber) {
    fiber->body_();
    fiber->ended_ = true;
  };
  resumeFiber(&native_->context, enter, this);
}

void Fiber::yield() {
  yieldFiber(&native_->context);
}

}  // namespace ballrig
