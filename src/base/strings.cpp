#include "base/strings.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <vector>

namespace ballrig {

namespace {

/// Edit distance in which swapping two adjacent characters counts as one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector distances(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        distances[i][j] = i + j;
        continue;
      }
      const std::size_t replace = distances[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      distances[i][j] = std::min({replace, distances[i - 1][j] + 1, distances[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        distances[i][j] = std::min(distances[i][j], distances[i - 2][j - 2] + 1);
      }
    }
  }
  return distances[a.size()][b.size()];
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size()))
    result.append(text.substr(0, at)).append(to);
  return result.append(text);
}

std::string listed(std::span<const std::string> names) {
  return fmt::format("{}", fmt::join(names, ", "));
}

bool continuesCharacter(std::string_view text, std::size_t index) {
  return index < text.size() && (static_cast<unsigned char>(text[index]) & 0xC0U) == 0x80U;
}

std::string excerpt(std::string_view text) {
  std::size_t length = 48;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && continuesCharacter(text, length)) --length;
  return std::string(text.substr(0, length)) + "...";
}

const std::string& nearestName(std::string_view typed, std::span<const std::string> names) {
  const std::string wanted = lowercase(excerpt(typed));
  return *std::ranges::min_element(names, {}, [&](const std::string& name) {
    // A substring of the name, such as "order" in "euler_order", counts as one edit.
    const std::string folded = lowercase(name);
    const std::size_t distances = editDistance(wanted, folded);
    return wanted.size() > 2 && folded.find(wanted) != std::string::npos ? std::min<std::size_t>(distances, 1)
                                                                         : distances;
  });
}

std::optional<double> parseNumber(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* end = text.data() + text.size();
  const auto result = fast_float::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<double> parseNumberWithComma(std::string text) {
  std::ranges::replace(text, ',', '.');
  return parseNumber(text);
}

Numeral fixed(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos) text.erase(0, 1);
  return Numeral(text);
}

}  // namespace ballrig
