#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cstdint>
#include <new>

#include "base/system/fiber.h"

// AddressSanitizer must be told when the stack changes. Without it, these weak symbols are null.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::weak]] void __sanitizer_start_switch_fiber(void** saved, const void* bottom,
                                                             std::size_t bytes);
extern "C" [[gnu::weak]] void __sanitizer_finish_switch_fiber(void* saved, const void** bottom,
                                                              std::size_t* bytes);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace ballrig {

struct Fiber::Native {
  ucontext_t own{};
  ucontext_t caller{};
  void* stack = nullptr;
  const void* callerStack = nullptr;
  std::size_t callerStackBytes = 0;

  void arrive(void* saved) {
    if (__sanitizer_finish_switch_fiber != nullptr)
      __sanitizer_finish_switch_fiber(saved, &callerStack, &callerStackBytes);
  }

  /// makecontext passes only ints, so the fiber's address comes in two halves.
  static void enter(int first, int second) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    auto* fiber = reinterpret_cast<Fiber*>(std::bit_cast<std::uint64_t>(std::array{first, second}));
    fiber->native_->arrive(nullptr);
    fiber->body_();
    fiber->ended_ = true;
    fiber->yield();
  }
};

Fiber::Fiber(std::function<void()> body) : body_(std::move(body)), native_(std::make_unique<Native>()) {
  native_->stack = ::mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (native_->stack == MAP_FAILED) throw std::bad_alloc();  // NOLINT(performance-no-int-to-ptr)
  // A guard page, so that an overflow faults and does not overwrite other memory.
  ::mprotect(native_->stack, static_cast<std::size_t>(::sysconf(_SC_PAGESIZE)), PROT_NONE);
  ::getcontext(&native_->own);
  native_->own.uc_stack.ss_sp = native_->stack;
  native_->own.uc_stack.ss_size = kStackBytes;
  const auto halves =
      std::bit_cast<std::array<int, 2>>(std::uint64_t{reinterpret_cast<std::uintptr_t>(this)});
  ::makecontext(&native_->own, reinterpret_cast<void (*)()>(&Native::enter), 2, halves[0], halves[1]);
}

Fiber::~Fiber() {
  ::munmap(native_->stack, kStackBytes);
}

void Fiber::resume() {
  void* saved = nullptr;
  if (__sanitizer_start_switch_fiber != nullptr)
    __sanitizer_start_switch_fiber(&saved, native_->stack, kStackBytes);
  ::swapcontext(&native_->caller, &native_->own);
  if (__sanitizer_finish_switch_fiber != nullptr) __sanitizer_finish_switch_fiber(saved, nullptr, nullptr);
}

void Fiber::yield() {
  void* saved = nullptr;
  if (__sanitizer_start_switch_fiber != nullptr)
    __sanitizer_start_switch_fiber(ended_ ? nullptr : &saved, native_->callerStack,
                                   native_->callerStackBytes);
  ::swapcontext(&native_->own, &native_->caller);
  native_->arrive(saved);
}

}  // namespace ballrig
