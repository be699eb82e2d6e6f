#include <algorithm>

#include "base/strings.h"
#include "homework/recorded_take.h"
#include "lessons/roll/roll_lesson.h"
#include "math/placement.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// Only this many steps are drawn, so that the cost does not grow with time.
constexpr std::size_t kMostDrawnSteps = 2000;

/// Thinned keys and facets make a little slip here and there, which is not the student's.
double leastShownSlip(const MeasuredRoll& roll) {
  return roll.slip() < 0.03 ? 0.2 : 0.05;
}

double slipOfStep(const MeasuredRoll& roll, std::size_t step) {
  const BallStep& one = roll.steps[step];
  return one.slideM() / (one.lengthM() + 1e-3 * one.radiusM);
}

/// A point just over a contact, in the floor's frame. A facet nearby may be a little higher than the contact
/// itself.
glm::dvec3 overContactM(const RecordedRoll& roll, std::size_t sample, const glm::dvec3& normal) {
  const BallSample& ball = roll.samples[sample];
  const Footing& footing = roll.footings[sample];
  const double distanceM = footing.touches ? footing.distanceM : ball.reachM(normal);
  return ball.centreM - (distanceM - 0.04 * ball.radiusM()) * normal;
}

/// Adds the skid of one step, at each contact that the ball has at both its ends.
void addSkid(FloorDecal& decal, const RecordedRoll& roll, std::size_t step, double strength) {
  const std::array normals{roll.footings[step].contactNormals(), roll.footings[step + 1].contactNormals()};
  for (const glm::dvec3& normal : normals[0]) {
    std::array<std::array<DecalVertex, 2>, 2> rows{};
    for (const std::size_t end : {0U, 1U}) {
      const std::size_t sample = step + end;
      const glm::dvec3 own =
          std::ranges::max(normals.at(end), {}, [&](const glm::dvec3& one) { return glm::dot(one, normal); });
      const glm::dvec3 across =
          glm::cross(own, roll.samples[std::min(sample + 1, roll.samples.size() - 1)].centreM -
                              roll.samples[sample == 0 ? 0 : sample - 1].centreM);
      if (glm::length(across) == 0) return;
      for (const std::size_t edge : {0U, 1U}) {
        const double side = edge == 0 ? -1 : 1;
        const glm::dvec3 pointM = overContactM(roll, sample, own) + side * kSkidHalfWidthRadii *
                                                                        roll.samples[sample].radiusM() *
                                                                        glm::normalize(across);
        rows.at(end).at(edge) = {pointM - decal.originM, {side, 0}, static_cast<float>(strength)};
      }
    }
    decal.vertices.insert(decal.vertices.end(),
                          {rows[0][0], rows[0][1], rows[1][0], rows[1][0], rows[0][1], rows[1][1]});
  }
}

}  // namespace

Scene drawRecorded(const RecordedTake& take, const RecordedTake::Instant& instant, Side side,
                   const View& view) {
  const RecordedRoll& roll = take.ball().floor.roll;
  const MeasuredRoll& measured = take.measured();
  const Pose& floor = instant.worldFromFloor;
  Scene scene{.title = {side == Side::Left ? "roll.keyed.title" : "rig.true.title"},
              .subtitle = side == Side::Left ? Message{"plain", {excerpt(take.ball().object.name)}}
                                             : Message{"rig.true.method"},
              .nodes = take.nodesAt(instant.timeS, side)};
  scene.keptInSight = boundsOfBall(placedAt(2.4 * instant.axesM[0], instant.centreM));
  scene.floor.worldFromFloor = placedAt(glm::mat3_cast(floor.rotation), floor.position);
  const Footing& footing = roll.footings[instant.step + 1];
  const glm::dvec3 normal = footing.contactNormals().front();
  scene.ground = {floor * (roll.samples[instant.step + 1].centreM - footing.distanceM * normal),
                  floor.rotation * normal};
  const std::size_t from = instant.step - std::min(instant.step, kMostDrawnSteps);
  if (view.shows(kPathOverlay)) {
    Line& path = scene.lines.emplace_back(Line{{}, palette::kPath, 2});
    for (std::size_t i = from; i < std::min(roll.samples.size(), instant.step + kMostDrawnSteps); ++i)
      path.points.push_back(floor * overContactM(roll, i, roll.footings[i].normal));
  }
  if (side == Side::Left && view.shows(kSkidOverlay) && instant.timeS > 0) {
    FloorDecal& skids = scene.decals.emplace_back(FloorDecal{roll.samples[instant.step].centreM});
    for (std::size_t step = from; step <= instant.step; ++step) {
      const double slip = slipOfStep(measured, step);
      if (measured.onFloor[step] && slip >= leastShownSlip(measured))
        addSkid(skids, roll, step, std::min(1.0, slip / kDarkestSlip));
    }
  }
  if (view.shows(kVerdictOverlay)) scene.verdict = take.slip().at(instant.timeS).verdict(side);
  if (scene.verdict && !measured.countsSlipAt(instant.step))
    scene.notes.push_back({{"rig.in_air"}, "rig.in_air.help"});
  return scene;
}

}  // namespace ballrig
