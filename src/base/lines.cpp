#include "base/lines.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr double kLargest = 1e9;

/// With the other control characters, such as the end mark of a DOS file.
bool isBlank(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

}  // namespace

bool Lines::next() {
  while (!text_.empty()) {
    const auto end = std::ranges::find_if(text_, [](char c) { return c == '\n' || c == '\r'; });
    line_ = {text_.begin(), end};
    ended_ = end != text_.end();
    text_.remove_prefix(line_.size());
    if (ended_) text_.remove_prefix(text_.starts_with("\r\n") ? 2 : 1);
    ++number_;
    if (comment_ != 0) line_ = line_.substr(0, line_.find(comment_));
    line_ = rest();
    if (!line_.empty()) return true;
  }
  line_ = {};
  return false;
}

std::string_view Lines::rest() const {
  std::string_view text = line_;
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view Lines::word() {
  line_ = rest();
  const std::string_view found(line_.begin(), std::ranges::find_if(line_, isBlank));
  line_.remove_prefix(found.size());
  line_ = rest();
  return found;
}

std::string_view Lines::anyWord() {
  if (line_.empty()) next();
  return word();
}

double Lines::numberIn(std::string_view text) const {
  std::optional<double> value = parseNumber(text);
  if (!value && text.find(',') != std::string_view::npos) {
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    value = parseNumber(pointed);
  }
  if (!value) throw fault({text.empty() ? "error.number_missing" : "error.not_number", {excerpt(text)}});
  if (std::abs(*value) > kLargest) throw fault({"error.range", {*value, -kLargest, kLargest, ""}});
  return *value;
}

bool Lines::isLast() const {
  return std::ranges::all_of(text_, isBlank);
}

bool Lines::breaksOff() const {
  const std::string_view last = line_.substr(line_.find_last_of(" \t") + 1);
  return !ended_ && !last.empty() && !parseNumber(last) &&
         last.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
}

bool isWord(std::string_view word, std::string_view small) {
  return word.size() == small.size() && lowercase(word) == small;
}

}  // namespace ballrig
