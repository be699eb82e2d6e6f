#include "lessons/roll/model/roll_plots.h"

#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/model/rolled_route.h"
#include "lessons/roll/roll_lesson.h"
#include "motion/drivers/per_frame_drivers.h"

namespace ballrig {

namespace {

std::vector<float> eachFrame(std::size_t frames, const auto& valueAt) {
  std::vector<float> values;
  for (std::size_t frame = 0; frame < frames; ++frame) values.push_back(static_cast<float>(valueAt(frame)));
  return values;
}

}  // namespace

std::pair<std::string, Colour> dampingKind(const Spring& spring) {
  const double ratio = spring.dampingRatio().value_or(2);
  if (std::abs(ratio - 1) < 0.005) return {"spring.critical", palette::axis(1)};
  return ratio < 1 ? std::pair("spring.under", palette::kAccent) : std::pair("spring.over", palette::kOther);
}

RollPlots::RollPlots(const RollTake& take, const Progress& progress) {
  const auto& driver = take.route().driver();
  if (const auto* spring = driver ? std::get_if<Spring>(&driver->law) : nullptr) plotSpring(take, *spring);
  if (const auto* follower = driver ? std::get_if<Follower>(&driver->law) : nullptr)
    plotFollower(take, *follower);
  plotRests(take, progress);
}

void RollPlots::plotSpring(const RollTake& take, const Spring& spring) {
  const Timing& timing = take.timing();
  const std::size_t frames = timing.lastFrame() + 1;
  const Track& targetM = take.document()[roll_keys::kPosition];
  const auto stretchM = [&](const RolledRoute& route, std::size_t frame) {
    return route.path().positionM.valueAt(timing.timeOf(frame)) -
           route.driver().value().targetM.valueAt(timing.timeOf(frame));
  };

  // Plot the signed displacement along the swing's principal axis, so that an oscillation looks like a wave.
  glm::dmat2 spread(0);
  glm::dvec2 longestM(0);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const glm::dvec2 offsetM = stretchM(take.route(), frame);
    spread += glm::outerProduct(offsetM, offsetM);
    if (glm::length(offsetM) > glm::length(longestM)) longestM = offsetM;
  }
  longestStretchM_ = glm::length(longestM);
  const glm::dvec3 axis(principalAxis(spread) * (glm::dot(principalAxis(spread), longestM) < 0 ? -1.0 : 1.0),
                        0);

  driven_ = {"displacement", "m", {}, 6 * longestStretchM_};
  const auto add = [&](const RolledRoute& route) {
    const auto kind = dampingKind(std::get<Spring>(route.driver().value().law));
    curves_.push_back(
        {eachFrame(frames, [&](std::size_t frame) { return glm::dot(stretchM(route, frame), axis); }),
         kind.second,
         {take.comparisonSprings().empty() ? "" : kind.first}});
  };
  add(take.route());
  for (const RolledRoute& comparison : take.comparisonSprings()) add(comparison);

  shortcut_ = shortcutSpring(spring, targetM, startOf(take.document()), timing);
  shortcutCurve_.values = eachFrame(shortcut_.size(), [&](std::size_t frame) {
    return glm::dot(shortcut_[frame].positionM - targetM.valueAt(timing.timeOf(frame)), axis);
  });
}

void RollPlots::plotFollower(const RollTake& take, const Follower& follower) {
  const Timing& timing = take.timing();
  const Track& targetM = take.document()[roll_keys::kPosition];
  const Track& positionM = take.route().path().positionM;
  const auto offDeg = [&](const DriverState& state) {
    return std::abs(
        glm::degrees(bearingRad(state.velocityMPerS, targetM.valueAt(state.timeS) - state.positionM)));
  };
  driven_ = {"bearing", "°", {}};
  curves_.push_back({eachFrame(timing.lastFrame() + 1, [&](std::size_t frame) {
    const double timeS = timing.timeOf(frame);
    return offDeg({timeS, positionM.valueAt(timeS), positionM.rateAt(timeS)});
  })});
  shortcut_ = shortcutFollower(follower, targetM, startOf(take.document()), timing);
  shortcutCurve_.values =
      eachFrame(shortcut_.size(), [&](std::size_t frame) { return offDeg(shortcut_[frame]); });
}

void RollPlots::plotRests(const RollTake& take, const Progress& progress) {
  const RolledRoute& route = take.route();
  const bool free = take.document()[roll_keys::kDriver] == "free";
  const std::size_t frames = take.timing().lastFrame() + 1;
  if (route.isSphereOnLevelFloor() && !free) return;
  const std::size_t stride = route.contactStride();

  std::vector<Energy> energies;
  for (std::size_t frame = 0; frame < frames; frame += stride) {
    const std::size_t filled = std::min(frame + stride, frames);
    progress.report(take.timing().fractionAt(frame));
    const double timeS = take.timing().timeOf(frame);
    const RollPose pose = take.poseAt(timeS);
    if (free) energies.resize(filled, route.energyOf(pose, timeS));
    if (route.isSphereOnLevelFloor()) continue;
    leftHeightsM_.resize(filled, static_cast<float>(pose.ball(Side::Left).centre.z));
    rightHeightsM_.resize(filled, static_cast<float>(pose.ball().centre.z));
  }
  if (!free) return;
  const double lowest = std::ranges::min_element(energies, {}, &Energy::potential)->potential;
  driven_ = {"ball_energy", "J/kg", {}};
  curves_.push_back({eachFrame(frames, [&](std::size_t i) { return energies[i].kinetic; }),
                     palette::kAccent,
                     {"free.kinetic"}});
  if (std::ranges::max_element(energies, {}, &Energy::potential)->potential == lowest) return;
  curves_.push_back(
      {eachFrame(frames, [&](std::size_t i) { return energies[i].kinetic + energies[i].potential - lowest; }),
       palette::kText,
       {"free.total"}});
}

std::vector<Plot> RollPlots::around(Plot error, const View& view) const {
  std::vector<Plot> plots;
  if (!curves_.empty()) {
    Plot& plot = plots.emplace_back(driven_);
    const auto add = [&](const Curve& curve) {
      plot.series.push_back({curve.values, curve.colour, curve.label});
    };
    std::ranges::for_each(curves_, add);
    if (!shortcut_.empty() && view.shows(plot.id == "bearing" ? kBlendOverlay : kShortcutOverlay))
      add(shortcutCurve_);
  }
  plots.push_back(std::move(error));
  if (!rightHeightsM_.empty())
    plots.push_back({"height",
                     "m",
                     {{leftHeightsM_, palette::kWarning, {"lesson.roll.left"}},
                      {rightHeightsM_, palette::kAccent, {"lesson.roll.right"}}}});
  return plots;
}

}  // namespace ballrig
