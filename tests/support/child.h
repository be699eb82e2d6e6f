#pragma once

#include <sys/types.h>
#include <functional>
#include <string>
#include <vector>

namespace ballrig {

/// A program that is started with no shell, and never outlives its owner.
class Child {
 public:
  /// Its standard output goes to the file `log`, and so does its standard error if `withErrors`.
  Child(std::vector<std::string> words, const std::string& log, bool withErrors = false);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// The exit status; -1 if it never started, or was killed.
  int wait();

 private:
  pid_t pid_ = 0;
};

/// Patient, so that a busy machine is slow but not wrong.
bool eventually(const std::function<bool()>& holds);

}  // namespace ballrig
