#include "formats/tables/rotation_table.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_columns.h"
#include "math/euler.h"

namespace ballrig {

namespace {

using Names = std::initializer_list<std::string_view>;

bool isKnownUnit(const std::string& unit) {
  return !unit.empty() && !parseNumber(unit) && (metresPer(unit) || secondsPer(unit) || radiansPer(unit));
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

struct PoseColumns {
  std::vector<TrackColumn> time, frame, place, height, radius;
  std::vector<std::pair<std::string, std::vector<TrackColumn>>> rotations{};
};

PoseColumns poseColumnsOf(const NamedColumns& names) {
  const Names places{"",         "pos",       "position", "posición",  "posicion",   "loc",
                     "location", "ubicación", "t",        "translate", "translation"};
  const Names turns{"q",        "quat",          "quaternion",        "r",     "rot",
                    "rotation", "rotación",      "rotacion",          "euler", "giro",
                    "rotate",   "eulerrotation", "quaternionrotation"};
  PoseColumns columns{names.find({"t", "time", "tiempo"}), names.find({"frame", "fotograma"}),
                      names.find(places, {"x", "y"}), names.find(places, {"z"}),
                      names.find({"radius", "radio", "r"})};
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

/// A unit that is not known, such as pixels, does no harm if every length is in it.
void checkLengthUnits(const PoseColumns& columns) {
  std::vector<TrackColumn> lengths = columns.place;
  lengths.insert(lengths.end(), columns.height.begin(), columns.height.end());
  lengths.insert(lengths.end(), columns.radius.begin(), columns.radius.end());
  for (const TrackColumn& length : lengths) {
    const bool shared = std::ranges::count(lengths, length.unit, &TrackColumn::unit) == std::ssize(lengths);
    if (!metresPer(length.unit) && !shared) refuseUnit(length);
  }
}

/// An angle with no unit has that of the first one that states it.
glm::dvec3 radiansPerUnit(const std::vector<TrackColumn>& angles) {
  const auto stated =
      std::ranges::find_if(angles, [](const TrackColumn& angle) { return !angle.unit.empty(); });
  const auto sizeOf = [&](std::size_t i) {
    const TrackColumn& angle = angles[i].unit.empty() && stated != angles.end() ? *stated : angles[i];
    const auto size = radiansPer(angle.unit);
    if (!size) refuseUnit(angle);
    return size.value();
  };
  return {sizeOf(0), sizeOf(1), sizeOf(2)};
}

double numberIn(const Row& row, const TrackColumn& column) {
  const auto value = cellNumber(row.cell(column.index));
  if (!value)
    throw InputError({"error.track_number", {excerpt(row.cell(column.index)), column.name}},
                     {.line = row.line});
  return *value;
}

glm::dquat rotationIn(const Row& row, const std::vector<TrackColumn>& columns) {
  const auto part = [&](std::size_t i) { return numberIn(row, columns[i]); };
  if (columns.size() == 4) return {part(0), part(1), part(2), part(3)};
  const glm::dvec3 angles(part(0), part(1), part(2));
  return fromEuler({}, angles * radiansPerUnit(columns));
}

}  // namespace

Rig parseRotationTable(std::string_view bytes, std::optional<double> radiusM) {
  const std::string text = decodeText(bytes);
  const char separator = separatorOf(text);
  RowReader rows(text, separator);
  PoseColumns columns;
  while (columns.place.empty() || columns.rotations.empty()) {
    const auto header = rows.next();
    if (!header || header->line > 200) throw InputError({"error.table_rotation"});
    columns = poseColumnsOf({columnNames(*header, separator == ' '), RowReader(rows).next().value_or(Row())});
  }
  if (!radiusM && columns.radius.empty() && columns.height.empty()) throw InputError({"error.table_radius"});
  checkLengthUnits(columns);

  Rig rig{.radiusM = 1};
  for (const auto& rotation : columns.rotations) rig.nodes.push_back({rotation.first});
  for (std::size_t index = 0; const auto row = rows.next();) {
    if (index == 0 && !cellNumber(row->cell(columns.place[0].index))) continue;  // A row of units.
    if (index == limits::kKeys)
      throw InputError({"error.too_many_keys", {limits::kKeys}}, {.line = row->line});
    const auto metres = [&](const TrackColumn& column) {
      return numberIn(*row, column) * metresPer(column.unit).value_or(1);
    };
    const double frame =
        columns.frame.empty() ? static_cast<double>(index) : numberIn(*row, columns.frame[0]);
    const double timeS = columns.time.empty()
                             ? frame / 30
                             : numberIn(*row, columns.time[0]) * secondsPer(columns.time[0].unit).value_or(1);
    const double heightM = columns.height.empty() ? 0 : metres(columns.height[0]);
    const double sizeM = columns.radius.empty() ? radiusM.value_or(heightM) : metres(columns.radius[0]);
    if (sizeM <= 0) throw InputError({"error.table_radius"}, {.line = row->line});
    for (std::size_t i = 0; i < rig.nodes.size(); ++i) {
      auto& channels = rig.nodes[i].channels;
      if (index > 0 && timeS < channels[0].timesS.back())
        throw InputError({"error.table_backwards", {timeS, channels[0].timesS.back()}}, {.line = row->line});
      const glm::dquat rotation = rotationIn(*row, columns.rotations[i].second);
      channels[kTranslation].values.emplace_back(metres(columns.place[0]), metres(columns.place[1]), heightM,
                                                 0);
      channels[kRotation].values.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
      channels[kScale].values.emplace_back(sizeM, sizeM, sizeM, 0);
      for (RigChannel& channel : channels) channel.timesS.push_back(timeS);
    }
    ++index;
  }
  validate(rig);
  return rig;
}

}  // namespace ballrig
