#include "formats/tables/rotation_table.h"

#include <algorithm>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_columns.h"
#include "math/euler.h"

namespace ballrig {

namespace {

using Names = std::initializer_list<std::string_view>;

/// A header's columns, found by their names without case, separators or unit.
class NamedColumns {
 public:
  explicit NamedColumns(const Row& header) {
    for (const std::string& cell : header.cells) {
      std::string name = lowercase(cell);
      std::erase_if(name, [](char letter) {
        return std::string_view("_.-#)] ").find(letter) != std::string_view::npos;
      });
      const std::size_t open = std::min(name.find_first_of("(["), name.size());
      columns_.push_back(
          {columns_.size(), name.substr(0, open), name.substr(std::min(open + 1, name.size()))});
    }
  }

  /// A column for each of `suffixes`, all after the same one of `prefixes`; or none.
  [[nodiscard]] std::vector<TrackColumn> find(Names prefixes, Names suffixes = {""}) const {
    for (const std::string_view prefix : prefixes) {
      std::vector<TrackColumn> found;
      for (const std::string_view suffix : suffixes) {
        const auto column =
            std::ranges::find(columns_, std::string(prefix).append(suffix), &TrackColumn::name);
        if (column != columns_.end()) found.push_back(*column);
      }
      if (found.size() == suffixes.size()) return found;
    }
    return {};
  }

 private:
  std::vector<TrackColumn> columns_;
};

struct PoseColumns {
  std::vector<TrackColumn> time, frame, place, height, radius;
  std::vector<std::pair<std::string, std::vector<TrackColumn>>> rotations{};
};

PoseColumns poseColumnsOf(const Row& header) {
  const NamedColumns names(header);
  const Names places{"", "pos", "position", "posición", "posicion", "loc", "location"};
  const Names turns{"q",        "quat",     "quaternion", "r",     "rot",
                    "rotation", "rotación", "rotacion",   "euler", "giro"};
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
  return fromEuler({}, columns[0].unit.starts_with("rad") ? angles : glm::radians(angles));
}

}  // namespace

Rig parseRotationTable(std::string_view bytes, std::optional<double> radiusM) {
  const std::string text = decodeText(bytes);
  RowReader rows(text, separatorOf(text));
  PoseColumns columns;
  while (columns.place.empty() || columns.rotations.empty()) {
    const auto header = rows.next();
    if (!header || header->line > 200) throw InputError({"error.table_rotation"});
    columns = poseColumnsOf(*header);
  }
  if (!radiusM && columns.radius.empty() && columns.height.empty()) throw InputError({"error.table_radius"});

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
