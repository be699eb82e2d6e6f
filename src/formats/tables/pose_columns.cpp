#include "formats/tables/pose_columns.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/strings.h"

namespace ballrig {

namespace {

using Names = std::initializer_list<std::string_view>;

bool isKnownUnit(const std::string& unit) {
  return !unit.empty() && !parseNumber(unit) && (metresPer(unit) || secondsPer(unit) || radiansPer(unit));
}

/// Whether a digit is part of the name, as in "x0", and not of a unit or an uncertainty after it.
bool isNumbered(std::string_view cell) {
  return cell.find_first_of("0123456789") < std::min(cell.find_first_of("([/+"), cell.find("±"));
}

/// A header's columns, found by their names without case, separators or unit.
class NamedColumns {
 public:
  /// `below` is the next row, which may give the units.
  NamedColumns(const std::vector<std::string>& header, const Row& below) {
    const bool unitsBelow =
        std::ranges::none_of(below.cells,
                             [](const std::string& cell) { return cellNumber(cell).has_value(); }) &&
        std::ranges::any_of(below.cells, isKnownUnit, unitInCell);
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (isNumbered(header[i])) continue;  // Its words have no digits, so "x0" would pass for "x".
      auto [words, unit] = columnNameOf(header[i]);
      if (words.size() > 1 && isKnownUnit(words.back())) {
        unit = words.back();
        words.pop_back();
      }
      if (unit.empty() && unitsBelow) unit = unitInCell(below.cell(i));
      columns_.push_back({i, excerpt(header[i]), unit});
      keys_.push_back(std::accumulate(words.begin(), words.end(), std::string()));
    }
  }

  /// A column for each of `axes`, all before or after the same one of `stems`; or none.
  [[nodiscard]] std::vector<TrackColumn> find(Names stems, Names axes = {""}) const {
    for (const std::string_view stem : stems) {
      std::vector<TrackColumn> found;
      for (const std::string_view axis : axes) {
        const std::array spellings{std::string(stem).append(axis), std::string(axis).append(stem)};
        const auto key = std::ranges::find_first_of(keys_, spellings);
        if (key != keys_.end()) found.push_back(columns_[static_cast<std::size_t>(key - keys_.begin())]);
      }
      if (found.size() == axes.size()) return found;
    }
    return {};
  }

 private:
  std::vector<TrackColumn> columns_;
  std::vector<std::string> keys_;  ///< Each column's words, joined.
};

PoseColumns poseColumnsOf(const NamedColumns& names) {
  const Names places{"",         "pos",       "position", "posición",  "posicion",   "loc",
                     "location", "ubicación", "t",        "translate", "translation"};
  const Names turns{"q",        "quat",          "quaternion",        "r",     "rot",
                    "rotation", "rotación",      "rotacion",          "euler", "giro",
                    "rotate",   "eulerrotation", "quaternionrotation"};
  PoseColumns columns{names.find({"t", "time", "tiempo"}), names.find({"frame", "fotograma"}),
                      names.find(places, {"x", "y"}), names.find({"radius", "radio", "r"})};
  for (const TrackColumn& z : names.find(places, {"z"})) {
    if (!columns.place.empty()) columns.place.push_back(z);
  }
  std::vector<TrackColumn> own = names.find(turns, {"w", "x", "y", "z"});
  if (own.empty()) own = names.find(turns, {"x", "y", "z"});
  const std::vector<TrackColumn> left = names.find({"eulerq"}, {"w", "x", "y", "z"});
  if (!own.empty()) columns.rotations.emplace_back(left.empty() ? "Ball" : "QuaternionBall", own);
  if (!left.empty()) columns.rotations.emplace_back("EulerBall", left);
  return columns;
}

[[noreturn]] void refuseUnit(const TrackColumn& column) {
  throw InputError({"error.table_unit", {excerpt(column.unit), column.name}});
}

/// People often write a vector's unit on one of its columns only.
void shareUnit(std::vector<TrackColumn>& vector) {
  const auto stated =
      std::ranges::find_if(vector, [](const TrackColumn& part) { return !part.unit.empty(); });
  for (TrackColumn& part : vector) {
    if (part.unit.empty() && stated != vector.end()) part.unit = stated->unit;
  }
}

void checkLengthUnits(const PoseColumns& columns) {
  std::vector<TrackColumn> lengths = columns.place;
  lengths.insert(lengths.end(), columns.radius.begin(), columns.radius.end());
  for (const TrackColumn& length : lengths) {
    for (const TrackColumn& other : lengths) {
      // A unit that is not known, such as pixels, changes no verdict if every length is in it.
      if (length.unit != other.unit && !metresPer(length.unit)) refuseUnit(length);
      // A bare radius beside centimetres is as likely to be in those as in metres.
      if (other.unit.empty() && metresPer(length.unit).value_or(1) != 1)
        throw InputError({"error.table_no_unit", {other.name, length.name, excerpt(length.unit)}});
    }
  }
}

}  // namespace

PoseColumns readPoseColumns(RowReader& rows, bool blankSeparated) {
  PoseColumns columns;
  while (columns.place.empty() || columns.rotations.empty()) {
    const auto header = rows.next();
    if (!header || header->line > 200) throw InputError({"error.table_rotation"});
    columns = poseColumnsOf({columnNames(*header, blankSeparated), RowReader(rows).next().value_or(Row())});
  }
  shareUnit(columns.place);
  checkLengthUnits(columns);
  for (auto& [ball, parts] : columns.rotations) {
    shareUnit(parts);
    for (const TrackColumn& part : parts) {
      if (parts.size() == 3 && !radiansPer(part.unit)) refuseUnit(part);
    }
  }
  return columns;
}

}  // namespace ballrig
