#pragma once

#include <span>
#include <string>
#include <variant>

#include "base/error.h"
#include "base/tasks/progress.h"
#include "document/document.h"

// What is marked in a saved exercise. It never depends on the tab or the challenge that was on show.

namespace ballrig {

/// The work of a student who has finished no script.
struct ExpressionsAnswer {
  Document scene;  ///< The expressions, on the path on which scripts are tried.
  std::size_t ticks = 0;
  bool hasBlankScript = false;
};

/// An answer that can be read, but that only the teacher can judge.
struct UnsureAnswer : InputError {
  explicit UnsureAnswer(const InputError& cause) : InputError(cause) {}
};

/// The better of the scripts with no blanks. If there is none, the expressions. `exercises` is not empty.
/// Throws InputError if two of them hold different scripts, UnsureAnswer and Cancelled.
std::variant<std::string, ExpressionsAnswer> answerIn(std::span<const Document> exercises,
                                                      const Progress& progress);

}  // namespace ballrig
