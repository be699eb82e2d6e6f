#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/gimbal/gimbal_lesson.h"
#include "lessons/gimbal/gimbal_take.h"
#include "math/placement.h"
#include "scene/figures.h"
#include "scene/models.h"

namespace ballrig {

namespace {

constexpr double kTrailReachS = 10;
constexpr int kNoseSamplesPerS = 60;
constexpr int kSamplesPerDot = 12;
constexpr std::size_t kMostKeys = 40;

glm::dvec3 noseOf(const glm::dquat& floorFromBody) {
  return kAeroplaneBounds.centre + floorFromBody * unitAxis(0) * kAeroplaneBounds.radiusM;
}

/// The silhouette of the sphere that the nose moves on, and the visible arcs of three great circles.
void addGlobe(Scene& scene, const Camera& camera, float opacity) {
  const Sphere& globe = kAeroplaneBounds;
  const glm::dvec3 toEye = camera.eye() - globe.centre;
  const double sine = globe.radiusM / glm::length(toEye);
  if (sine >= 1) return;
  const glm::dvec3 facing = glm::normalize(toEye);
  addSilhouette(scene, globe, camera.eye(), faded(palette::kPath, opacity));
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 nearest = facing - unitAxis(axis) * facing[axis];
    if (glm::length(nearest) <= sine) continue;
    const double halfRad = std::acos(sine / glm::length(nearest));
    const glm::dvec3 start =
        glm::angleAxis(-halfRad, unitAxis(axis)) * glm::normalize(nearest) * globe.radiusM;
    scene.lines.push_back(
        {arc(globe.centre, unitAxis(axis), start, 2 * halfRad), faded(palette::kPath, 0.55F * opacity), 1.2});
  }
}

/// The nose's path, with dots at equal time intervals so that their spacing shows the speed.
void addNoseTrail(Scene& scene, const GimbalTake& take, double timeS, Side side) {
  const Colour colour = paneColour(side);
  const double toS = std::min(timeS + kTrailReachS, take.timing().endS());
  const auto noseAt = [&](double whenS) { return noseOf(take.blendAt(whenS, side).spin.rotation); };
  Line whole{{}, faded(colour, 0.6F), 2, LineStyle::Tube};
  Line travelled{{}, colour, 4.5, LineStyle::Tube};
  for (auto sample = static_cast<int>(std::max(timeS - kTrailReachS, 0.0) * kNoseSamplesPerS);
       sample < toS * kNoseSamplesPerS; ++sample) {
    const double whenS = static_cast<double>(sample) / kNoseSamplesPerS;
    const glm::dvec3 nose = noseAt(whenS);
    (whenS < timeS ? travelled : whole).points.push_back(nose);
    if (sample % kSamplesPerDot == 0)
      scene.lines.push_back({{nose}, colour, whenS < timeS ? 8.5 : 5, LineStyle::Tube});
  }
  travelled.points.push_back(noseAt(timeS));
  whole.points.insert(whole.points.begin(), noseAt(timeS));
  whole.points.push_back(noseAt(toS));
  scene.lines.push_back(std::move(whole));
  scene.lines.push_back(std::move(travelled));

  const auto keys = take.anglesDeg().keys();
  const std::size_t first = take.anglesDeg().countUpTo(timeS - kTrailReachS);
  for (std::size_t i = first; i < std::min(keys.size(), first + kMostKeys) && keys[i].timeS <= toS; ++i)
    scene.lines.push_back(
        {.points = {noseAt(keys[i].timeS)}, .colour = palette::kText, .widthPx = 15, .outlined = true});
}

Message rightMethod(const GimbalTake& take, double timeS) {
  const auto keys = take.anglesDeg().keys();
  if (keys.size() < 2) return {"gimbal.right.free"};
  const std::size_t segment =
      std::clamp<std::size_t>(take.anglesDeg().countUpTo(timeS), 1, keys.size() - 1) - 1;
  return {keys[segment].interpolation == Interpolation::Linear ? "gimbal.right.slerp"
                                                               : "gimbal.right.spline"};
}

}  // namespace

std::vector<Node> gimbalNodes(const glm::dmat3& floorFromBody, Side side) {
  const bool left = side == Side::Left;
  const glm::dmat4 placement = placedAt(floorFromBody, kAeroplaneBounds.centre);
  return {{.name = left ? "EulerFloor" : "QuaternionFloor"},
          {left ? "EulerAeroplane" : "QuaternionAeroplane", 0, placement, MeshShape{aeroplane()}}};
}

Scene drawGimbal(const GimbalTake& take, double timeS, const GimbalPose& pose, Side side, const View& view) {
  const bool left = side == Side::Left;
  const Camera camera = view.camera.value_or(Camera());
  const bool trail = view.shows(kNoseTrailOverlay) && take.anglesDeg().keys().size() > 1;
  const std::string method = take.info().methodTexts[indexOf(Side::Left)];
  Scene scene{.title = {left ? method + ".title" : "gimbal.right.title"},
              .subtitle = left ? Message{method + ".method"} : rightMethod(take, timeS)};

  Blend blend = left ? pose.leftBlend : Blend{{pose.right.parentFromBody}};
  // A zero scale would make the matrix singular, and lighting needs its inverse.
  blend.girth = std::max(blend.girth, 0.005);
  scene.nodes = gimbalNodes(blend.matrix(), side);
  if (blend.girth < 0.995)
    scene.notes.push_back(
        {{"gimbal.squeezed", {fixed(100 * blend.girth, 0)}}, "gimbal.matrix.title.help", true});

  if (trail || !left) addGlobe(scene, camera, !left && view.highlighted == "trackball" ? 0.9F : 0.45F);
  if (trail) addNoseTrail(scene, take, timeS, side);
  if (left && view.shows(kGimbalOverlay)) {
    const Gimbal gimbal{kAeroplaneBounds, take.order(), pose.left.eulerRad,
                        take.ringsDrive() ? RingRole::Driving : RingRole::Reporting};
    addMount(scene, gimbal, view.highlighted, camera);
    if (take.ringsDrive() && view.shows(kLockOverlay)) addLockHighlights(scene, gimbal, camera);
    scene.compass = !scene.meter;
  } else {
    scene.handles.push_back({.parameter = gimbal_keys::kAngles,
                             .bounds = {kAeroplaneBounds.centre, 1.05},
                             .constraint = TrackballConstraint{take.order()},
                             .value = glm::degrees((left ? pose.left : pose.right).eulerRad),
                             .highlight = "trackball"});
  }
  return scene;
}

}  // namespace ballrig
