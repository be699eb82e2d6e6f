#pragma once

#include <chrono>
#include <iosfwd>
#include <string>

#include "base/system/system.h"

namespace ballrig {

/// Shows how long work is going, and turns Ctrl+C into Cancelled, so that no half-written file is left.
/// StepBudget that is over in a moment prints nothing.
class TerminalProgress {
 public:
  TerminalProgress(std::ostream& errors, std::string name) : errors_(errors), name_(std::move(name)) {}
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  ~TerminalProgress();

  void report(double share);

 private:
  std::ostream& errors_;
  std::string name_;
  InterruptGuard interrupts_;
  bool rewritesLine_ = standardErrorIsTerminal();
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int shownPercent_ = -1;
};

}  // namespace ballrig
