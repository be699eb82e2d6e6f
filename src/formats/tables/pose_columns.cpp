#include <algorithm>
#include <map>
#include <numeric>

#include "base/error.h"
#include "base/strings.h"
#include "formats/tables/rotation_table.h"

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

std::string joinedWords(const std::vector<std::string>& words) {
  return std::accumulate(words.begin(), words.end(), std::string());
}

/// Blender's scripts give an axis as an index: "location[0]" becomes "location x".
std::string withAxisLetter(std::string name) {
  const std::size_t open = name.find('[');
  if (open == std::string::npos) return name;
  const std::string property = joinedWords(columnNameOf(name.substr(0, open)).words);
  std::string_view axes = property == "rotationquaternion" ? "wxyz" : "";
  if (property == "location" || property == "scale" || property == "rotationeuler") axes = "xyz";
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (name.substr(open, 3) == '[' + std::to_string(i) + ']') return name.replace(open, 3, {' ', axes[i]});
  }
  return name;
}

/// The unit of each column, if `row` is a row of units; otherwise none.
Row unitsIn(const Row& row) {
  Row units = unitCellsOf(row);
  const bool hasNumber =
      std::ranges::any_of(row.cells, [](const std::string& cell) { return cellNumber(cell).has_value(); });
  return !hasNumber && std::ranges::any_of(units.cells, isKnownUnit) ? units : Row();
}

/// Columns, found by their names without case, separators or unit.
class NamedColumns {
 public:
  /// A unit in `name` replaces the column's own.
  void add(const std::string& name, TrackColumn column) {
    if (isNumbered(name)) return;  // Splitting into words drops digits, so "x0" would match "x".
    auto [words, unit] = columnNameOf(withAxisLetter(name));
    if (words.size() > 1 && isKnownUnit(words.back())) {
      unit = words.back();
      words.pop_back();
    }
    if (!unit.empty()) column.unit = unit;
    columns_.push_back(std::move(column));
    keys_.push_back(joinedWords(words));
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

/// Blender shows degrees, but gives its scripts `rotation_euler` in radians.
std::vector<TrackColumn> blenderAngles(const NamedColumns& names) {
  std::vector<TrackColumn> angles = names.find({"rotationeuler"}, {"x", "y", "z"});
  if (std::ranges::all_of(angles, [](const TrackColumn& angle) { return angle.unit.empty(); })) {
    for (TrackColumn& angle : angles) angle.unit = "rad";
  }
  return angles;
}

PoseColumns poseColumnsOf(const NamedColumns& names) {
  const Names positionNames{"",         "pos",       "position", "posición",  "posicion",   "loc",
                            "location", "ubicación", "t",        "translate", "translation"};
  const Names quaternions{"q", "quat", "quaternion", "quaternionrotation", "rotationquaternion"};
  const Names turns{"r",     "rot",  "rotation", "rotación",     "rotacion",
                    "euler", "giro", "rotate",   "eulerrotation"};
  PoseColumns columns{names.find({"t", "time", "tiempo"}), names.find({"frame", "fotograma"}),
                      names.find(positionNames, {"x", "y"}), names.find({"radius", "radio", "r"})};
  for (const TrackColumn& z : names.find(positionNames, {"z"})) {
    if (!columns.position.empty()) columns.position.push_back(z);
  }
  std::vector<TrackColumn> own = names.find(quaternions, {"w", "x", "y", "z"});
  if (own.empty()) own = names.find(turns, {"w", "x", "y", "z"});
  std::vector<TrackColumn> angles = names.find(turns, {"x", "y", "z"});
  if (!own.empty() && !angles.empty() && angles[0].index == own[1].index) angles.clear();
  if (angles.empty()) angles = blenderAngles(names);
  (own.empty() ? own : columns.spareAngles) = std::move(angles);
  columns.object = names.find({"object", "objeto", "node", "name", "nombre"});
  columns.scale = names.find({"s", "scale", "escala"}, {"x", "y", "z"});
  columns.namedAsInMaya = !names.find({"t", "translate"}, {"x", "y", "z"}).empty();
  const std::vector<TrackColumn> left = names.find({"eulerq"}, {"w", "x", "y", "z"});
  if (!own.empty()) columns.rotations.emplace_back(left.empty() ? "Ball" : "QuaternionBall", own);
  if (!left.empty()) columns.rotations.emplace_back("EulerBall", left);
  return columns;
}

bool holdsPose(const PoseColumns& columns) {
  return !columns.position.empty() && !columns.rotations.empty();
}

/// Groups the columns by the object that their names start with. The key "" holds every column under its full
/// name. "Ball.location.x" is filed both as "location.x" of "Ball" and as "x" of "Ball.location". The first
/// word of a name is tried as an object too.
std::map<std::string, NamedColumns> columnsByObject(const std::vector<std::string>& header,
                                                    const Row& units) {
  std::map<std::string, NamedColumns> objects{{"", {}}};
  for (std::size_t i = 0; i < header.size(); ++i) {
    const std::string& cell = header[i];
    const TrackColumn column{i, excerpt(cell), std::string(units.cell(i))};
    objects[""].add(cell, column);
    if (const std::size_t blank = cell.find(' '); blank < cell.find_first_of(".:([") && blank > 0)
      objects[cell.substr(0, blank)].add(cell.substr(blank + 1), column);
    std::size_t end = cell.find('(');
    for (int parts = 1; parts <= 2; ++parts) {
      const std::size_t mark = std::string_view(cell).substr(0, end).find_last_of(".:");
      if (mark == std::string::npos || mark == 0) break;
      objects[cell.substr(0, mark)].add(cell.substr(mark + 1), column);
      end = mark;
    }
  }
  return objects;
}

/// The pose in the unprefixed columns, or else in those of the only object with a position and a rotation.
PoseColumns poseColumnsIn(const std::map<std::string, NamedColumns>& objects) {
  PoseColumns plain = poseColumnsOf(objects.at(""));
  if (holdsPose(plain)) return plain;
  PoseColumns found;
  for (const auto& [object, names] : objects) {
    PoseColumns own = poseColumnsOf(names);
    if (!holdsPose(own)) continue;
    if (holdsPose(found))
      throw InputError({"error.table_objects", {found.position[0].name, own.position[0].name}});
    found = std::move(own);
  }
  for (const auto shared :
       {&PoseColumns::time, &PoseColumns::frame, &PoseColumns::radius, &PoseColumns::object}) {
    if ((found.*shared).empty()) found.*shared = plain.*shared;
  }
  return found;
}

[[noreturn]] void refuseUnit(const TrackColumn& column) {
  throw InputError({"error.table_unit", {excerpt(column.unit), column.name}});
}

/// Copies a unit to all of a vector's columns, since people often write it on only one.
void spreadUnit(std::vector<TrackColumn>& vector) {
  const auto stated =
      std::ranges::find_if(vector, [](const TrackColumn& part) { return !part.unit.empty(); });
  for (TrackColumn& part : vector) {
    if (part.unit.empty() && stated != vector.end()) part.unit = stated->unit;
  }
}

void checkLengthUnits(const PoseColumns& columns) {
  std::vector<TrackColumn> lengths = columns.position;
  lengths.insert(lengths.end(), columns.radius.begin(), columns.radius.end());
  for (const TrackColumn& length : lengths) {
    for (const TrackColumn& other : lengths) {
      // An unknown unit, such as pixels, is harmless if every length uses it, since only ratios matter.
      if (length.unit != other.unit && !metresPer(length.unit)) refuseUnit(length);
      // A length with no unit beside one in centimetres is ambiguous: it could be either those or metres.
      if (other.unit.empty() && metresPer(length.unit).value_or(1) != 1)
        throw InputError({"error.table_no_unit", {other.name, length.name, excerpt(length.unit)}});
    }
  }
}

}  // namespace

PoseColumns readPoseColumns(RowReader& rows, bool blankSeparated) {
  PoseColumns columns;
  std::vector<std::string> names;
  while (!holdsPose(columns)) {
    const auto header = rows.next();
    if (!header || header->line > 200) throw InputError({"error.table_rotation"});
    const Row units = unitsIn(RowReader(rows).next().value_or(Row()));
    names = columnNames(*header, blankSeparated);
    columns = poseColumnsIn(columnsByObject(names, units));
  }
  const auto isRepeated = [&](const TrackColumn& column) {
    return std::ranges::count(names, names[column.index]) > 1;
  };
  if (isRepeated(columns.position[0]) && isRepeated(columns.rotations[0].second[0]))
    throw InputError({"error.table_repeated", {columns.position[0].name}});
  spreadUnit(columns.spareAngles);
  if (!std::ranges::all_of(columns.spareAngles,
                           [](const TrackColumn& angle) { return radiansPer(angle.unit).has_value(); }))
    columns.spareAngles.clear();
  spreadUnit(columns.position);
  checkLengthUnits(columns);
  for (auto& [ball, parts] : columns.rotations) {
    spreadUnit(parts);
    for (const TrackColumn& part : parts) {
      if (parts.size() == 3 && !radiansPer(part.unit)) refuseUnit(part);
    }
  }
  return columns;
}

}  // namespace ballrig
