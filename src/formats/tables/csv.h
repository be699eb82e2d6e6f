#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace ballrig {

/// The names are the program's own, so none needs quoting.
void writeCsvHeader(std::ostream& out, std::span<const std::string> names);

/// Writes 15 significant digits and a decimal point, whatever the locale.
void writeCsvRow(std::ostream& out, std::span<const double> values);

/// A row with a cell from csvText() between its numbers.
void writeCsvRow(std::ostream& out, std::span<const double> before, std::string_view cell,
                 std::span<const double> after);

/// Escapes a user's text as one cell. An apostrophe is put before text that would run as a formula.
std::string csvText(std::string_view text);

}  // namespace ballrig
