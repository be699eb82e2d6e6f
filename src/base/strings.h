#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ballrig {

/// Folds ASCII letters only, so it is safe on UTF-8 and ignores the locale.
std::string lowercase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// "a, b, c".
std::string listed(std::span<const std::string> names);

/// Whether the byte at `index` is inside a UTF-8 character, so that the text must not be cut before it.
bool continuesCharacter(std::string_view text, std::size_t index);

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// The name that takes the fewest typing slips to reach from `typed`. `names` is not empty.
const std::string& nearestName(std::string_view typed, std::span<const std::string> names);

/// A finite number that fills the whole text, but for blanks round it.
std::optional<double> parseNumber(std::string_view text);
/// The same, with a decimal point or a decimal comma.
std::optional<double> parseNumberWithComma(std::string text);

/// `value` with so many decimals, and never "-0.0".
std::string fixed(double value, int decimals);

}  // namespace ballrig
