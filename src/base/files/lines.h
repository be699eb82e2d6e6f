#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace ballrig {

/// Reads a text line by line and word by word, and knows where it is. Any line end will do.
class Lines {
 public:
  /// If there is a `comment` character, the rest of a line after it is ignored.
  explicit Lines(std::string_view text, char comment = 0) : text_(text), comment_(comment) {}

  /// Moves to the next line that is not blank. False at the end.
  bool next();
  /// The next word of this line; empty if there is none.
  std::string_view word();
  /// The same, from a later line if need be.
  std::string_view anyWord();
  /// What is left of this line, without the blanks round it.
  [[nodiscard]] std::string_view rest() const;
  void skip(std::size_t bytes) { line_.remove_prefix(std::min(bytes, line_.size())); }
  /// A word as a number, with a decimal point or comma. Throws InputError if it is none, or is absurdly
  /// large.
  [[nodiscard]] double numberIn(std::string_view text) const;
  double number() { return numberIn(word()); }
  /// Adds all that are left in this line.
  void readNumbers(std::vector<double>& values);

  [[nodiscard]] std::size_t line() const { return number_; }
  /// Whether nothing but blanks comes after this line.
  [[nodiscard]] bool isLast() const;
  /// Whether the text stops in this line, in the middle of what would have been a number.
  [[nodiscard]] bool breaksOff() const;
  [[nodiscard]] InputError fault(Message message) const {
    return InputError(std::move(message), {.line = number_});
  }

 private:
  std::string_view text_;  ///< After this line.
  std::string_view line_;
  std::size_t number_ = 0;
  bool ended_ = false;  ///< This line has a line end.
  char comment_;
  char lineEnd_ = '\n';  ///< The last one seen, which is looked for first, so that no search runs far.
};

/// Ignoring the case of ASCII letters. `small` is in small letters.
bool isWord(std::string_view word, std::string_view small);

}  // namespace ballrig
