#include "formats/tables/rotation_table.h"

#include <algorithm>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "roll/euler.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// One row, in the table's own axes.
struct PoseRow {
  std::size_t line;
  double timeS;
  glm::dvec3 centreM{0};
  std::optional<double> radiusM{};
  double scale = 1;
  std::vector<glm::dquat> rotations{};
};

double numberIn(const Row& row, const TrackColumn& column) {
  const auto value = cellNumber(row.cell(column.index));
  if (!value)
    throw InputError({"error.table_number", {excerpt(row.cell(column.index)), column.name}},
                     {.line = row.line});
  return *value;
}

glm::dquat rotationIn(const Row& row, const std::vector<TrackColumn>& columns) {
  const auto part = [&](std::size_t i) { return numberIn(row, columns[i]); };
  if (columns.size() == 4) return {part(0), part(1), part(2), part(3)};
  const auto angleRad = [&](std::size_t i) { return part(i) * radiansPer(columns[i].unit).value(); };
  return fromEuler({}, {angleRad(0), angleRad(1), angleRad(2)});
}

PoseRow poseIn(const Row& row, std::size_t index, const PoseColumns& columns, std::optional<double> radiusM) {
  const auto metres = [&](const TrackColumn& column) {
    return numberIn(row, column) * metresPer(column.unit).value_or(1);
  };
  const double frame = columns.frame.empty() ? static_cast<double>(index) : numberIn(row, columns.frame[0]);
  PoseRow pose{row.line, columns.time.empty()
                             ? frame / 30
                             : numberIn(row, columns.time[0]) * secondsPer(columns.time[0].unit).value_or(1)};
  for (int axis = 0; const TrackColumn& column : columns.position) pose.centreM[axis++] = metres(column);
  pose.radiusM = columns.radius.empty() ? radiusM : metres(columns.radius[0]);
  if (!columns.scale.empty()) pose.scale = cellNumber(row.cell(columns.scale[0].index)).value_or(1);
  for (const auto& [ball, parts] : columns.rotations) pose.rotations.push_back(rotationIn(row, parts));
  return pose;
}

/// Tells a damaged data row, which has a number in some pose column, from a row of units or remarks.
bool hasPoseNumber(const Row& row, const PoseColumns& columns) {
  const auto isNumber = [&](const TrackColumn& column) {
    return cellNumber(row.cell(column.index)).has_value();
  };
  return std::ranges::any_of(columns.position, isNumber) ||
         std::ranges::any_of(columns.rotations.front().second, isNumber);
}

std::vector<PoseRow> readPoses(RowReader rows, const PoseColumns& columns, std::optional<double> radiusM) {
  std::vector<PoseRow> poses;
  std::optional<Row> skipped;
  std::string lastObject;
  while (auto row = rows.next()) {
    if (poses.empty() && !hasPoseNumber(*row, columns)) {
      skipped = std::move(row);
      continue;
    }
    if (poses.size() == limits::kKeys)
      throw InputError({"error.too_many_keys", {limits::kKeys}}, {.line = row->line});
    PoseRow pose = poseIn(*row, poses.size(), columns, radiusM);
    const std::string object(columns.object.empty() ? "" : row->cell(columns.object[0].index));
    if (!poses.empty() && pose.timeS <= poses.back().timeS && object != lastObject)
      throw InputError({"error.table_object_rows", {excerpt(lastObject), excerpt(object)}},
                       {.line = row->line});
    lastObject = object;
    poses.push_back(std::move(pose));
  }
  // Every row was skipped, so cells such as "0.5 m" were meant as data. numberIn() throws an error naming
  // one.
  if (poses.empty() && skipped) numberIn(*skipped, columns.position[0]);
  return poses;
}

bool neverTurns(const std::vector<PoseRow>& poses) {
  return std::ranges::all_of(
      poses, [&](const PoseRow& pose) { return pose.rotations.front() == poses.front().rotations.front(); });
}

/// Detects radians that were read as degrees: the angles stay within ±π, and wrap from one end to the other.
bool wrapsAtPi(const std::vector<PoseRow>& poses) {
  glm::dvec3 beforeDeg(0);
  bool jumps = false;
  for (const PoseRow& pose : poses) {
    const glm::dvec3 anglesDeg = glm::degrees(glm::eulerAngles(pose.rotations.front()));
    if (glm::any(glm::greaterThan(glm::abs(anglesDeg), glm::dvec3(kPi + 0.01)))) return false;
    jumps = jumps || glm::any(glm::greaterThan(glm::abs(anglesDeg - beforeDeg), glm::dvec3(kPi + 0.01)));
    beforeDeg = anglesDeg;
  }
  return jumps;
}

/// Whether the centre stays one radius above the floor along `axis`. With no radius, any steady height does.
bool restsAlong(int axis, const std::vector<PoseRow>& poses) {
  return std::ranges::all_of(poses, [&](const PoseRow& pose) {
    const double heightM = pose.radiusM.value_or(poses.front().centreM[axis]);
    return std::abs(pose.centreM[axis] - heightM) < 0.01 * heightM;
  });
}

/// The radius may or may not include the object's scale. Apply the scale if the ball then touches the floor.
void scaleRadiiIfTheyThenRest(std::vector<PoseRow>& poses) {
  const auto rests = [](const std::vector<PoseRow>& all) { return restsAlong(1, all) || restsAlong(2, all); };
  if (rests(poses)) return;
  std::vector<PoseRow> scaled = poses;
  for (PoseRow& pose : scaled) pose.radiusM = pose.scale * pose.radiusM.value_or(0);
  if (rests(scaled)) poses = std::move(scaled);
}

/// Decides whether Y is up, as in Maya and Houdini. If the height is ambiguous, use the rotation axis: with Z
/// up, a ball that rolls along X also has a constant y, but it rotates about Y.
bool hasYUp(const std::vector<PoseRow>& poses, bool namedAsInMaya) {
  const bool restsOnY = restsAlong(1, poses);
  if (restsOnY != restsAlong(2, poses) && (restsOnY || poses.front().radiusM)) return restsOnY;
  glm::dvec3 travelM(0);
  glm::dvec3 turnRad(0);
  for (std::size_t i = 1; i < poses.size(); ++i) {
    travelM += glm::abs(poses[i].centreM - poses[i - 1].centreM);
    turnRad += glm::abs(toRotationVector(
        glm::normalize(poses[i].rotations.front() * glm::conjugate(poses[i - 1].rotations.front()))));
  }
  const double steadyM = 1e-3 * glm::length(travelM);
  return travelM.y < steadyM && (namedAsInMaya || travelM.z > steadyM) && turnRad.y < turnRad.x + turnRad.z;
}

}  // namespace

Rig parseRotationTable(std::string_view bytes, std::optional<double> radiusM) {
  const std::string text = decodeText(bytes);
  const char separator = separatorOf(text);
  RowReader rows(text, separator);
  PoseColumns columns = readPoseColumns(rows, separator == ' ');
  const bool hasZ = columns.position.size() == 3;
  if (!radiusM && columns.radius.empty() && !hasZ) throw InputError({"error.table_radius"});
  std::vector<PoseRow> poses = readPoses(rows, columns, radiusM);
  // Blender exports a quaternion and Euler angles, but animates only one. If this is static, use those.
  if (!columns.spareAngles.empty() && neverTurns(poses)) {
    columns.rotations.front().second = columns.spareAngles;
    poses = readPoses(rows, columns, radiusM);
  }
  if (!columns.radius.empty() && !columns.scale.empty()) scaleRadiiIfTheyThenRest(poses);
  const std::vector<TrackColumn>& turn = columns.rotations.front().second;
  if (turn.size() == 3 && turn[0].unit.empty() && wrapsAtPi(poses))
    throw InputError({"error.table_radians", {turn[0].name}});

  Rig rig{.radiusM = 1, .radiusIsHeight = !radiusM && columns.radius.empty()};
  const int upAxis = hasZ && hasYUp(poses, columns.namedAsInMaya) ? 1 : 2;
  if (upAxis == 1) rig.worldFromFile = glm::mat3_cast(glm::angleAxis(kPi / 2, unitAxis(0)));
  for (const auto& [ball, parts] : columns.rotations) rig.nodes.push_back({ball});
  for (const PoseRow& pose : poses) {
    const double sizeM = pose.radiusM.value_or(pose.centreM[upAxis]);
    if (sizeM <= 0) throw InputError({"error.table_radius"}, {.line = pose.line});
    for (std::size_t i = 0; i < rig.nodes.size(); ++i) {
      auto& channels = rig.nodes[i].channels;
      const std::vector<double>& timesS = channels[kTranslation].timesS;
      if (!timesS.empty() && pose.timeS < timesS.back())
        throw InputError({"error.table_backwards", {pose.timeS, timesS.back()}}, {.line = pose.line});
      const glm::dquat& rotation = pose.rotations[i];
      channels[kTranslation].values.emplace_back(pose.centreM, 0);
      channels[kRotation].values.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
      channels[kScale].values.emplace_back(sizeM, sizeM, sizeM, 0);
      for (RigChannel& channel : channels) channel.timesS.push_back(pose.timeS);
    }
  }
  validate(rig);
  return rig;
}

}  // namespace ballrig
