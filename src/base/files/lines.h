#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace ballrig {

/// Reads text line by line and word by word, and tracks the line number. Accepts LF, CRLF and CR.
class Lines {
 public:
  /// If there is a `comment` character, the rest of a line after it is ignored.
  explicit Lines(std::string_view text, char comment = 0) : text_(text), comment_(comment) {}

  /// Moves to the next line that is not blank. False at the end.
  bool next();
  /// The next word of this line; empty if there is none.
  std::string_view word();
  /// Like word(), but moves on to the next line if this line has no more words.
  std::string_view anyWord();
  /// The rest of this line, without surrounding whitespace.
  [[nodiscard]] std::string_view rest() const;
  void skip(std::size_t bytes) { line_.remove_prefix(std::min(bytes, line_.size())); }
  /// Parses a number with a decimal point or comma. Throws InputError if it is invalid or beyond ±1e9.
  [[nodiscard]] double numberIn(std::string_view text) const;
  double number() { return numberIn(word()); }
  /// Appends the remaining numbers of this line to `values`. A missing value, such as `nan`, gives NaN.
  void readNumbers(std::vector<double>& values);
  /// The first line in which readNumbers() found a missing value, such as `nan`; 0 if there was none.
  [[nodiscard]] std::size_t firstLostLine() const { return firstLostLine_; }

  [[nodiscard]] std::size_t line() const { return number_; }
  /// Whether only whitespace follows this line.
  [[nodiscard]] bool isLast() const;
  /// Whether the text is truncated in this line, in the middle of a number.
  [[nodiscard]] bool breaksOff() const;
  [[nodiscard]] InputError fault(Message message) const {
    return InputError(std::move(message), {.line = number_});
  }

 private:
  std::string_view text_;  ///< The text after this line.
  std::string_view line_;
  std::size_t number_ = 0;
  std::size_t firstLostLine_ = 0;
  bool ended_ = false;  ///< This line ends with a line break.
  char comment_;
  char lineEnd_ = '\n';  ///< The last line break seen. Searching for it first keeps each search short.
};

/// Compares two words, ignoring ASCII case. `small` must be lower case.
bool isWord(std::string_view word, std::string_view small);

}  // namespace ballrig
