#include <windows.h>
#include <new>

#include "base/system/fiber.h"

namespace ballrig {

struct Fiber::Native {
  void* own = nullptr;
  void* caller = nullptr;

  static void WINAPI enter(void* address) {
    auto* fiber = static_cast<Fiber*>(address);
    fiber->body_();
    fiber->ended_ = true;
    fiber->yield();
  }
};

Fiber::Fiber(std::function<void()> body) : body_(std::move(body)), native_(std::make_unique<Native>()) {
  native_->own = CreateFiberEx(0, kStackBytes, FIBER_FLAG_FLOAT_SWITCH, &Native::enter, this);
  if (native_->own == nullptr) throw std::bad_alloc();
}

Fiber::~Fiber() {
  DeleteFiber(native_->own);
}

void Fiber::resume() {
  // Only a fiber can switch to another fiber, so convert this thread first.
  native_->caller = ConvertThreadToFiberEx(nullptr, FIBER_FLAG_FLOAT_SWITCH);
  SwitchToFiber(native_->own);
  ConvertFiberToThread();
}

void Fiber::yield() {
  SwitchToFiber(native_->caller);
}

}  // namespace ballrig
