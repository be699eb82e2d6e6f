#include "formats/csv.h"

#include <fmt/format.h>
#include <array>
#include <charconv>
#include <ostream>

namespace ballrig {

void writeCsvHeader(std::ostream& out, std::span<const std::string> names) {
  out << fmt::format("{}\n", fmt::join(names, ","));
}

void writeCsvRow(std::ostream& out, std::span<const double> values) {
  constexpr int kDigits = 15;
  std::string row;
  std::array<char, 32> cell{};
  for (const double value : values) {
    // Adding zero turns -0 into 0.
    const auto end = std::to_chars(cell.data(), cell.data() + cell.size(), value + 0.0,
                                   std::chars_format::general, kDigits);
    row.append(cell.data(), end.ptr).push_back(',');
  }
  row.back() = '\n';
  out << row;
}

}  // namespace ballrig
