#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace ballrig {

/// The names are the program's own, so none needs quoting.
void writeCsvHeader(std::ostream& out, std::span<const std::string> names);

/// With 15 significant digits and a decimal point, whatever the locale.
void writeCsvRow(std::ostream& out, std::span<const double> values);

}  // namespace ballrig
