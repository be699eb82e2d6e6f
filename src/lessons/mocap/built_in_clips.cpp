#include "lessons/mocap/built_in_clips.h"

#include <algorithm>
#include <array>
#include <map>

#include "lessons/built_in.h"
#include "motion/clips/clip_player.h"

namespace ballrig {

namespace {

constexpr double kFps = 60;

/// The figure faces +Z, with its left at +X and its arms hanging.
struct Stance {
  glm::dvec3 hipsCm{0};  ///< Offset from where the hips are with the lower foot on the floor.
  std::map<std::string, glm::dquat> turns{};
};

glm::dquat about(int axis, double angleDeg) {
  return glm::angleAxis(glm::radians(angleDeg), unitAxis(axis));
}

Clip skeleton() {
  Clip clip{.width = 3, .frameS = 1 / kFps};
  const auto add = [&](const std::string& name, std::optional<std::size_t> parent,
                       const glm::dvec3& offsetCm) {
    clip.joints.push_back(
        {name, parent, offsetCm, {{2, clip.width}, {0, clip.width + 1}, {1, clip.width + 2}}});
    clip.width += 3;
    return clip.joints.size() - 1;
  };
  const std::size_t hips = add("Hips", std::nullopt, {0, 0, 0});
  clip.joints[hips].shifts = {{0, 0}, {1, 1}, {2, 2}};
  const std::size_t chest = add("Chest", add("Spine", hips, {0, 12, 0}), {0, 20, 0});
  clip.joints[add("Head", add("Neck", chest, {0, 20, 0}), {0, 8, 1})].ends = {{0, 20, 1}};
  for (const std::string side : {"Left", "Right"}) {
    const double x = side == "Left" ? 1 : -1;
    const std::size_t forearm = add(side + "Forearm", add(side + "Arm", chest, {19 * x, 14, 0}), {0, -29, 0});
    clip.joints[add(side + "Hand", forearm, {0, -26, 0})].ends = {{0, -13, 0}};
  }
  for (const std::string side : {"Left", "Right"}) {
    const std::size_t thigh = add(side + "Thigh", hips, {side == "Left" ? 10 : -10, -5, 0});
    clip.joints[add(side + "Foot", add(side + "Shin", thigh, {0, -43, 0}), {0, -42, 0})].ends = {{0, -3, 16}};
  }
  return clip;
}

/// Once round a circle, in twelve steps.
Stance walk(double fraction) {
  constexpr double kRadiusCm = 105;
  const double headingDeg = 100 + 360 * fraction;
  const double strideRad = 12 * kPi * fraction;
  Stance stance{about(1, headingDeg) * glm::dvec3(-kRadiusCm, 0, 0),
                {{"Hips", about(1, headingDeg)}, {"Chest", about(1, 7 * std::sin(strideRad)) * about(0, 3)}}};
  for (const std::string side : {"Left", "Right"}) {
    const double x = side == "Left" ? 1 : -1;
    const double ahead = x * std::sin(strideRad);
    const double kneeDeg = 6 + 48 * std::pow(std::max(x * std::cos(strideRad + 0.45), 0.0), 2);
    const double thighDeg = -19 * ahead - 0.35 * kneeDeg;
    stance.turns[side + "Thigh"] = about(0, thighDeg);
    stance.turns[side + "Shin"] = about(0, kneeDeg);
    stance.turns[side + "Foot"] = about(0, -0.6 * (thighDeg + kneeDeg));
    stance.turns[side + "Arm"] = about(0, 24 * ahead) * about(2, 7 * x);
    stance.turns[side + "Forearm"] = about(0, -24 + 12 * ahead);
  }
  return stance;
}

/// Bends the knees by `kneeDeg`, keeping the feet level and under the hips.
void crouch(Stance& stance, double kneeDeg, double leanDeg) {
  stance.turns["Spine"] = stance.turns["Chest"] = about(0, leanDeg / 2);
  for (const std::string side : {"Left", "Right"}) {
    stance.turns[side + "Thigh"] =
        about(2, side == "Left" ? 4 : -4) * about(0, -kneeDeg / 2 - leanDeg * kneeDeg / 200);
    stance.turns[side + "Shin"] = about(0, kneeDeg);
    stance.turns[side + "Foot"] = about(0, -kneeDeg / 2);
  }
}

/// Each arm swings round twice, and passes near gimbal lock twice in each turn.
Stance windmill(double fraction) {
  Stance stance;
  crouch(stance, 14 + 8 * std::cos(8 * kPi * fraction), 4);
  for (const std::string side : {"Left", "Right"}) {
    const double x = side == "Left" ? 1 : -1;
    stance.turns[side + "Arm"] = about(0, -720 * fraction + (x < 0 ? 180 : 0)) * about(2, 30 * x);
    stance.turns[side + "Forearm"] = about(0, -35);
  }
  return stance;
}

Stance somersault(double fraction) {
  const auto bump = [&](double middle, double reach) {
    return easeInOut(1 - std::abs(fraction - middle) / reach);
  };
  const double flight = std::clamp((fraction - 0.3) / 0.4, 0.0, 1.0);
  const double tuck = bump(0.5, 0.2);
  const double dip = bump(0.2, 0.11) + bump(0.78, 0.12);
  Stance stance{{0, 280 * flight * (1 - flight), 70 - 140 * flight},
                {{"Hips", about(0, -360 * glm::mix(flight, easeInOut(flight), 0.6)) * about(2, 7 * tuck)}}};
  crouch(stance, 8 + 80 * dip + 125 * tuck, 35 * dip + 60 * tuck);
  for (const std::string side : {"Left", "Right"}) {
    stance.turns[side + "Arm"] =
        about(0, 40 * bump(0.18, 0.1) - 75 * bump(0.34, 0.12) - 50 * tuck - 60 * bump(0.76, 0.16)) *
        about(2, side == "Left" ? 10 : -10);
    stance.turns[side + "Forearm"] = about(0, -15 - 55 * tuck);
  }
  return stance;
}

/// How far the lower foot is below the hips, ignoring the hips' own rotation.
double legCm(const Clip& clip, const Stance& stance) {
  std::vector<Pose> poses;
  double lowestCm = 0;
  for (const Joint& joint : clip.joints) {
    const auto turn = stance.turns.find(joint.name);
    const Pose local{joint.offset, turn == stance.turns.end() ? kNoRotation : turn->second};
    poses.push_back(joint.parent ? poses[*joint.parent] * local : Pose());
    if (joint.name.ends_with("Foot"))
      lowestCm = std::min({lowestCm, poses.back().position.y - 3, (poses.back() * joint.ends[0]).y});
  }
  return -lowestCm;
}

struct ClipRecipe {
  std::string_view name;
  Stance (*stanceAt)(double fraction);
  std::size_t lastFrame;
};

constexpr std::array kClipRecipes{ClipRecipe{"walk", walk, 432}, ClipRecipe{"windmill", windmill, 240},
                                  ClipRecipe{"somersault", somersault, 180}};

}  // namespace

std::vector<std::pair<std::string, std::string>> builtInClipNames() {
  return builtInNames(kClipRecipes);
}

Clip builtInClip(std::string_view sceneName) {
  const ClipRecipe& recipe = builtInRecipe(kClipRecipes, sceneName);
  Clip clip = skeleton();
  for (; clip.frames <= recipe.lastFrame; ++clip.frames) {
    const Stance stance =
        recipe.stanceAt(static_cast<double>(clip.frames) / static_cast<double>(recipe.lastFrame));
    // In the air the hips follow their arc, whatever the legs do.
    const double airborne = std::min(stance.hipsCm.y / 25, 1.0);
    const double heightCm = stance.hipsCm.y + glm::mix(legCm(clip, stance), 92.0, airborne);
    clip.values.insert(clip.values.end(), {stance.hipsCm.x, heightCm, stance.hipsCm.z});
    for (const Joint& joint : clip.joints) {
      const auto turn = stance.turns.find(joint.name);
      const glm::dvec3 anglesDeg =
          turn == stance.turns.end() ? glm::dvec3(0) : principalDeg(joint, turn->second);
      clip.values.insert(clip.values.end(), {anglesDeg[0], anglesDeg[1], anglesDeg[2]});
    }
  }
  return clip;
}

}  // namespace ballrig
