#include "lessons/roll/model/route_slip.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "lessons/roll/model/contact_sample.h"
#include "lessons/roll/roll_lesson.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// However low the frame rate, a path's curves are followed this often.
constexpr double kSlipStepsPerS = 30;
/// The steps that a bake may add between its frames. On hills each costs a search for the contact.
constexpr double kMostStepsOnLevel = 20'000;
constexpr double kMostStepsOnHills = 2000;
constexpr double kMostStepsInMove = 64;

BallFrame leftFrameOf(const RolledRoute& route, RollPose pose) {
  const glm::dquat rotation = pose.left.parentFromBody;
  if (route.isSphereOnLevelFloor()) return {pose.position, pose.radiusM, rotation};
  const Contacts contacts = route.withContacts(std::move(pose)).leftContacts;
  const Contact& first = contacts.front();
  const glm::dvec3 armM = first.centreM - first.pointM;
  const bool inGroove =
      contacts.size() > 1 && first.centreM.z - contacts[1].centreM.z < 1e-4 * glm::length(armM);
  const glm::dvec3 normal = inGroove ? glm::normalize(first.normal + contacts[1].normal) : first.normal;
  return {first.centreM, glm::dot(armM, normal), rotation, normal};
}

/// Calls `add(fraction, step)` for each step from `from` to `to`, where `frameAt(fraction)` lies between
/// them. A script knows only its frames, so it takes one step; expressions take as many as the motion needs.
void forEachStep(const RolledRoute& route, BallFrame from, const BallFrame& to, const Range& counts,
                 const auto& frameAt, const auto& add) {
  const double sizeRad = std::max(glm::distance(from.positionM, to.positionM) / to.radiusM,
                                  angleBetweenRad(from.floorFromBall, to.floorFromBall));
  const double wanted = std::min(std::max(counts.low, sizeRad / kSampleSpacingRadii), counts.high);
  const int count = route.left().info().expressions && wanted > 1 ? static_cast<int>(std::ceil(wanted)) : 1;
  for (int i = 1; i <= count; ++i) {
    const double fraction = static_cast<double>(i) / count;
    const BallFrame next = i == count ? to : frameAt(fraction);
    add(fraction, stepBetween(std::exchange(from, next), next));
  }
}

/// Each frame's time. Expressions also stop at the path's keys, where it may turn a corner or meet a wall.
std::vector<double> slipTimesOf(const RolledRoute& route, const Timing& timing, double mostKeys) {
  const bool anyTime = route.left().info().expressions != nullptr;
  const std::size_t stride = route.contactStride();
  std::vector<double> timesS(timing.lastFrame() / stride + 1);
  for (std::size_t i = 0; i < timesS.size(); ++i) timesS[i] = timing.timeOf(i * stride);
  if (timing.endS() > timesS.back()) {
    // A script has run on to the frame after an end that falls between two.
    const bool between = timing.endS() > timing.timeOf(timing.lastFrame());
    timesS.push_back(between && !anyTime ? timing.timeOf(timing.lastFrame() + 1) : timing.endS());
  }
  const auto keys = route.path().positionM.keys();
  if (!anyTime || static_cast<double>(keys.size()) > mostKeys) return timesS;
  const std::ptrdiff_t frames = std::ssize(timesS);
  for (const Keyframe& key : keys) {
    if (key.timeS > 0 && key.timeS < timing.endS()) timesS.push_back(key.timeS);
  }
  std::ranges::inplace_merge(timesS, timesS.begin() + frames);
  return timesS;
}

}  // namespace

SlipHistory slipAlong(const RolledRoute& route, const Document& document, const Progress& progress) {
  const double mostSteps = route.surfacePath().floor.isLevel() ? kMostStepsOnLevel : kMostStepsOnHills;
  const std::vector<double> timesS = slipTimesOf(route, document.timing(), mostSteps);
  glm::dquat rotation = kNoRotation;
  const auto frameAt = [&](double timeS) {
    rotation = route.left().floorFromBall(timeS).value_or(rotation);
    RollPose pose = route.unturnedAt(timeS);
    pose.left = pose.right = {rotation};
    return leftFrameOf(route, std::move(pose));
  };
  SlipHistory history(document[roll_keys::kLeftMethod] == "keys");
  BallFrame from = frameAt(0);
  for (std::size_t i = 1; i < timesS.size(); ++i) {
    progress.check();
    const auto timeAt = [&](double fraction) { return glm::mix(timesS[i - 1], timesS[i], fraction); };
    // Rounding must not make two steps of one frame.
    const Range counts{0.999 * kSlipStepsPerS * (timesS[i] - timesS[i - 1]),
                       mostSteps / static_cast<double>(timesS.size())};
    try {
      const BallFrame to = frameAt(timesS[i]);
      forEachStep(
          route, std::exchange(from, to), to, counts,
          [&](double fraction) { return frameAt(timeAt(fraction)); },
          [&](double fraction, const BallStep& step) { history.add(timeAt(fraction), step); });
    } catch (const InputError&) {
      // The floor is undefined somewhere between two frames, so that stretch is left out.
    }
  }
  return history;
}

void addDragSlip(SlipTally& tally, const RolledRoute& route, const RollPose& from, const RollPose& to,
                 const Range& timesS) {
  const auto frameAt = [&](double fraction) {
    const double timeS = glm::mix(timesS.low, timesS.high, fraction);
    RollPose pose = route.unturnedAt(timeS);
    pose.position = glm::mix(from.position, to.position, fraction);
    pose.left = pose.right = route.left().dragged(from, pose, timeS).attitude;
    return leftFrameOf(route, std::move(pose));
  };
  try {
    forEachStep(route, leftFrameOf(route, from), leftFrameOf(route, to), {1, kMostStepsInMove}, frameAt,
                [&](double /*fraction*/, const BallStep& step) { tally.add(step); });
  } catch (const InputError&) {
    // An expression or the floor is undefined between two points of the drag, so that stretch is left out.
  }
}

}  // namespace ballrig
