#include "lessons/roll/draw/expression_maps.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "math/contours.h"
#include "math/placement.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr int kSide = 80;
/// The largest map radius, in ball radii. Beyond it the grid is too coarse to resolve the ball's rotation.
constexpr double kFurthestRadii = 14;
/// The top of the colour scale, as slip / speed: rolling backwards, the default expressions' worst case.
constexpr double kFullSlip = 2;

/// Transparent at no slip, then more opaque and lighter, so that the scale is readable without hue.
Rgba slipColour(double fraction) {
  const auto full = static_cast<float>(std::min(fraction / kFullSlip, 1.0));
  const Rgba hue = full < 0.5F ? glm::mix(rgba(0x6A3FB5), rgba(0xC2366B), 2 * full)
                               : glm::mix(rgba(0xC2366B), rgba(0xF58A5B), 2 * full - 1);
  return faded(hue, 0.62F * std::min(1.0F, 2.2F * full));
}

}  // namespace

glm::dvec2 ExpressionMaps::Patch::pointAt(const glm::dvec2& gridPosition) const {
  return centre + reachM * ((gridPosition + 0.5) * (2.0 / kSide) - 1.0);
}

ExpressionMaps::Patch ExpressionMaps::patchFor(const RollPose& pose, double timeS,
                                               const Camera& camera) const {
  // Size and centre are quantised, so that a moving camera seldom needs a new map.
  const double wantedM = std::min(0.42 * camera.distanceM, kFurthestRadii * pose.radiusM);
  const double reachM = std::exp2(std::ceil(4 * std::log2(wantedM)) / 4);
  const double stepM = 8 * reachM / kSide;
  const bool ballInView = glm::distance(glm::dvec2(pose.position), glm::dvec2(camera.target)) < 0.9 * reachM;
  const glm::dvec2 middle(ballInView || wantedM < kFurthestRadii * pose.radiusM ? camera.target
                                                                                : pose.position);
  return {glm::round(middle / stepM) * stepM, reachM, pose.radiusM,
          route_.left().info().expressions->usesTime() ? timeS : 0};
}

std::optional<double> ExpressionMaps::slipFraction(const glm::dvec2& position, double radiusM, double timeS,
                                                   std::optional<double> headingRad) const {
  const glm::dvec3 contact(position, 0);
  const auto anglesRad =
      route_.left().info().expressions->anglesIfDefined({contact - route_.start(), radiusM, timeS});
  if (!anglesRad) return std::nullopt;
  const RollPose pose{contact, radiusM, {.eulerRad = *anglesRad}};
  const auto slipAlong = [&](const glm::dvec3& direction) {
    return route_.left().motionInDrag(pose, direction, timeS).slipMPerS;
  };
  if (headingRad) return glm::length(slipAlong({std::cos(*headingRad), std::sin(*headingRad), 0}));
  // Slip is linear in the velocity, so the worst is the larger singular value of a 2 by 2 matrix.
  const glm::dvec3 a = slipAlong(unitAxis(0));
  const glm::dvec3 b = slipAlong(unitAxis(1));
  return (std::hypot(a.x + b.y, a.y - b.x) + std::hypot(a.x - b.y, a.y + b.x)) / 2;
}

std::vector<ExpressionMaps::Polyline> ExpressionMaps::lockLinesIn(const Patch& patch) const {
  std::vector<std::optional<double>> middleRad;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const glm::dvec3 position(patch.pointAt({x, y}), 0);
      const auto anglesRad = route_.left().info().expressions->anglesIfDefined(
          {position - route_.start(), patch.radiusM, patch.timeS});
      const bool inside = glm::distance(glm::dvec2(position), patch.centre) < patch.reachM;
      middleRad.push_back(anglesRad && inside ? std::optional((*anglesRad)[route_.order().middle])
                                              : std::nullopt);
    }
  }
  std::vector<Polyline> lines;
  for (const auto& segment : periodicContours(middleRad, kSide, kPi / 2, kPi))
    lines.push_back({{patch.pointAt(segment[0]), 0}, {patch.pointAt(segment[1]), 0}});
  return lines;
}

void ExpressionMaps::addLockLines(Scene& scene, const RollPose& pose, double timeS,
                                  const Camera& camera) const {
  const Patch patch = patchFor(pose, timeS, camera);
  const auto lines = lockLines_(patch, [&] { return lockLinesIn(patch); });
  const std::string order = route_.order().name();
  if (lines->empty())
    return scene.notes.push_back({{"roll.no_lock_lines", {order}}, "overlay.lock_lines.help"});
  for (const Polyline& points : *lines) scene.lines.push_back({points, palette::kWarning, 3.5});

  // The label goes on the viewer's side, where the ball does not hide it.
  const glm::dvec3 wanted =
      glm::dvec3(patch.centre, 0) + 0.45 * patch.reachM * glm::cross(camera.worldFromView()[0], kUp);
  const glm::dvec3 position = std::ranges::min_element(*lines, {}, [&](const Polyline& line) {
                                return glm::distance(line[0], wanted);
                              })->front();
  addLabel(scene, position, position, {"roll.lock_line", {order}}, palette::kWarning,
           "overlay.lock_lines.help");
}

Image ExpressionMaps::slipMapOf(const Patch& patch) const {
  Image map = Image::blank(kSide, kSide);
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const glm::dvec2 position = patch.pointAt({x, kSide - 1 - y});
      const double rim = easeInOut(5 * (1 - glm::distance(position, patch.centre) / patch.reachM));
      const auto fraction = slipFraction(position, patch.radiusM, patch.timeS, patch.headingRad);
      const Rgba colour = faded(slipColour(fraction.value_or(0)), static_cast<float>(rim));
      for (int channel = 0; channel < Image::kChannels; ++channel)
        map.rgba[map.offsetOf(x, y) + static_cast<std::size_t>(channel)] =
            static_cast<std::uint8_t>(std::lround(255 * colour[channel]));
    }
  }
  return map;
}

void ExpressionMaps::addSlipMap(Scene& scene, const RollPose& pose, double timeS, const Camera& camera,
                                std::optional<double> headingRad) const {
  if (!route_.isSphereOnLevelFloor() || scene.floor.heightM)
    return scene.notes.push_back({{"roll.slip_map.plain_only"}, "overlay.slip_map.help"});
  Patch patch = patchFor(pose, timeS, camera);
  patch.headingRad = headingRad;
  const glm::dmat4 placement = placedAt(glm::dmat3(patch.reachM), {patch.centre, 0});
  scene.nodes.push_back(
      {"SlipMap", 0, placement, PictureShape{slipMap_(patch, [&] { return slipMapOf(patch); })}});

  const Argument here =
      fixed(100 * slipFraction(glm::dvec2(pose.position), pose.radiusM, timeS, headingRad).value_or(0), 0);
  Legend legend{headingRad ? Message{"roll.slip_map.heading", {here, fixed(glm::degrees(*headingRad), 0)}}
                           : Message{"roll.slip_map.worst", {here}}};
  constexpr int kSwatches = 30;
  for (int i = 0; i < kSwatches; ++i) legend.colours.push_back(slipColour(kFullSlip * i / (kSwatches - 1)));
  for (const double fraction : {0.0, kFullSlip / 2, kFullSlip})
    legend.ticks.push_back({"percent", {100 * fraction}});
  scene.legend = std::move(legend);
  if (!headingRad) return;
  const glm::dvec3 push = pose.radiusM * glm::dvec3(std::cos(*headingRad), std::sin(*headingRad), 0);
  scene.lines.push_back({.points = {pose.position + 1.4 * push, pose.position + 3.0 * push},
                         .widthPx = 4,
                         .arrowHead = true,
                         .outlined = true});
}

}  // namespace ballrig
