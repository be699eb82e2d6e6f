#include "base/strings.h"
#include "lessons/roll/draw/roll_canvas.h"
#include "lessons/roll/draw/roll_drawing.h"
#include "lessons/roll/roll_lesson.h"
#include "motion/drivers/per_frame_drivers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr std::size_t kTrailFrames = 45;

/// Draws a ghost ball at the last of `frames`, with a trail. Returns the ghost's centre.
glm::dvec3 addGhost(const RollCanvas& canvas, std::span<const DriverState> frames, const glm::dvec3& aside,
                    const char* help) {
  const double radiusM = canvas.instant.pose.radiusM;
  Line trail{{}, palette::kWarning, 2};
  for (const DriverState& state : frames.last(std::min(frames.size(), kTrailFrames)))
    trail.points.push_back(state.positionM + aside);
  const glm::dvec3 centre = canvas.centreOver(trail.points.back());
  canvas.flat.lines.push_back(std::move(trail));
  canvas.scene.nodes.push_back(
      ballNode("Shortcut", centre, {glm::dvec3(radiusM)}, {canvas.take.texture(), 0.4F}));
  addLabel(canvas.scene, centre - 1.3 * radiusM * canvas.camera.worldFromView()[1], centre, {"roll.shortcut"},
           palette::kWarning, help);
  return centre;
}

void addSpringGhost(const RollCanvas& canvas, const Spring& spring, std::span<const DriverState> frames) {
  const char* const help = "overlay.shortcut.help";
  const double limit = shortcutStiffnessLimit(spring, canvas.take.timing().fps);
  const bool unstable = spring.stiffnessNPerM > limit;
  const bool gone = frames.size() <= canvas.take.timing().frameAt(canvas.instant.timeS);
  const double offM = glm::distance(frames.back().positionM,
                                    canvas.take.route().path().positionM.valueAt(frames.back().timeS));
  if (!gone) addGhost(canvas, frames, canvas.take.sideOffsetM(), help);
  canvas.scene.notes.push_back({gone ? Message{"shortcut.gone", {frames.size()}}
                                     : Message{"shortcut.off", {fixed(offM, offM < 100 ? 2 : 0)}},
                                help, gone});
  canvas.scene.notes.push_back(
      {{limit <= 0 ? "shortcut.damping" : "shortcut.limit", {fixed(limit, 0), canvas.take.timing().fps}},
       help,
       unstable});
}

void addBlend(const RollCanvas& canvas, const Follower& follower, std::span<const DriverState> frames) {
  const char* const help = "overlay.blend.help";
  const DriverState& now = frames.back();
  const glm::dvec3 toTargetM =
      canvas.take.document()[roll_keys::kPosition].valueAt(now.timeS) - now.positionM;
  const glm::dvec3 heading = headingOf(now.velocityMPerS, toTargetM);
  const HeadingBlend blend(follower.inertia, heading, toTargetM);
  const double unitM = 4 * canvas.instant.pose.radiusM;
  const glm::dvec3 start = addGhost(canvas, frames, glm::dvec3(0), help) + 0.35 * unitM * kUp;
  // The arrows are at different heights, since they may be collinear.
  const glm::dvec3 lift = 0.16 * unitM * kUp;
  const glm::dvec3 joint = start + unitM * blend.kept;
  addArrow(canvas.scene, start, joint, palette::kText, {"blend.kept", {follower.inertia}}, help);
  addArrow(canvas.scene, joint + lift, joint + lift + unitM * blend.added, palette::kTarget,
           {"blend.added", {1 - follower.inertia}}, help);
  addArrow(canvas.scene, start - 0.35 * unitM * kUp, start - 0.35 * unitM * kUp + unitM * blend.result,
           palette::kWarning, {"blend.result"}, help);

  const double turnDeg = std::abs(glm::degrees(bearingRad(heading, blend.result)));
  const bool stuck = turnDeg == 0 && bearingRad(heading, toTargetM) == kPi;
  canvas.scene.notes.push_back({{stuck ? "blend.stuck" : "blend.turns", {fixed(turnDeg, 1)}}, help, stuck});
}

}  // namespace

void addShortcut(const RollCanvas& canvas) {
  const std::span<const DriverState> all = canvas.take.series().shortcut();
  if (all.empty() || !canvas.drawsFor(Side::Left) || !canvas.instant.trail.empty()) return;
  const auto frames = all.first(std::min(all.size(), canvas.take.timing().frameAt(canvas.instant.timeS) + 1));
  const DriverLaw& law = canvas.take.route().driver().value().law;
  if (const auto* spring = std::get_if<Spring>(&law);
      spring != nullptr && canvas.view.shows(kShortcutOverlay))
    addSpringGhost(canvas, *spring, frames);
  if (const auto* follower = std::get_if<Follower>(&law);
      follower != nullptr && canvas.view.shows(kBlendOverlay))
    addBlend(canvas, *follower, frames);
}

}  // namespace ballrig
