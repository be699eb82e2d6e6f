#include "base/files/lines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr double kLargest = 1e9;

/// Counts every control character as whitespace, including the end-of-file mark of a DOS file.
bool isBlank(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

/// Fast path for typical clip numbers, such as -12.345678. Up to 15 digits, one division rounds correctly.
std::optional<double> takePlainDecimal(std::string_view& text) {
  constexpr std::size_t kMostDigits = 15;
  constexpr std::array kTens{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                             1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const bool negative = text.front() == '-';
  std::size_t at = negative ? 1 : 0;
  std::uint64_t digits = 0;
  const auto takeDigits = [&] {
    const std::size_t from = at;
    for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at)
      digits = 10 * digits + static_cast<unsigned>(text[at] - '0');
    return at - from;
  };
  const std::size_t whole = takeDigits();
  const bool pointed = at < text.size() && text[at] == '.';
  at += pointed ? 1 : 0;
  const std::size_t decimals = takeDigits();
  if (whole == 0 || whole > 9 || whole + decimals > kMostDigits || (at < text.size() && !isBlank(text[at])))
    return {};
  text.remove_prefix(at);
  return static_cast<double>(digits) / (negative ? -kTens[decimals] : kTens[decimals]);
}

/// NaN as C libraries print it: nan, -nan(ind), 1.#QNAN0 or -1.#IND00.
bool isNotANumber(std::string_view word) {
  const std::string text = lowercase(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0));
  return text == "nan" || text.starts_with("nan(") || text.starts_with("1.#qnan") ||
         text.starts_with("1.#ind");
}

}  // namespace

bool Lines::next() {
  while (!text_.empty()) {
    line_ = text_.substr(0, text_.find(lineEnd_));
    line_ = line_.substr(0, line_.find(lineEnd_ == '\n' ? '\r' : '\n'));
    ended_ = line_.size() < text_.size();
    if (ended_) lineEnd_ = text_[line_.size()];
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
  if (!value) value = parseNumberWithComma(std::string(text));
  if (!value) throw fault({text.empty() ? "error.number_missing" : "error.not_number", {excerpt(text)}});
  if (std::abs(*value) > kLargest) throw fault({"error.range", {*value, -kLargest, kLargest, ""}});
  return *value;
}

void Lines::readNumbers(std::vector<double>& values) {
  for (line_ = rest(); !line_.empty(); line_ = rest()) {
    if (const std::optional<double> plain = takePlainDecimal(line_)) {
      values.push_back(*plain);
    } else if (const std::string_view text = word(); isNotANumber(text)) {
      values.push_back(std::numeric_limits<double>::quiet_NaN());
      if (firstLostLine_ == 0) firstLostLine_ = number_;
    } else {
      values.push_back(numberIn(text));
    }
  }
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
