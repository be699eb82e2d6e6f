#include "base/strings.h"
#include "lessons/spin/spin_lesson.h"
#include "lessons/spin/spin_take.h"
#include "math/placement.h"
#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kBodyAxisM = 1.1;
constexpr double kArrowM = 1.5;
/// The least half thickness drawn, so that an ideal plate or rod is visible.
constexpr double kThinnestM = 0.015;
/// Caps the growth from an unnormalised quaternion, so that the box does not enclose the camera.
constexpr double kLargestScale = 2.2;

/// A cube from -1 to 1. Each face has the colour of its axis, paler on the negative side.
const std::shared_ptr<const Mesh>& cube() {
  static const std::shared_ptr<const Mesh> mesh = [] {
    std::vector<Triangle> triangles;
    for (int axis = 0; axis < 3; ++axis) {
      for (const double sign : {1.0, -1.0}) {
        const glm::dvec3 out = sign * unitAxis(axis);
        const glm::dvec3 u = unitAxis((axis + 1) % 3);
        const glm::dvec3 v = glm::cross(out, u);
        addQuad(triangles, {out - u - v, out + u - v, out + u + v, out - u + v},
                glm::mix(palette::axis(axis).onDark, rgba(0xF2F0EA), sign > 0 ? 0.0F : 0.8F));
      }
    }
    return std::make_shared<const Mesh>(triangles);
  }();
  return mesh;
}

/// An unnormalised quaternion scales what it rotates by the square of its length.
glm::dvec3 halfSidesM(const RigidBody& body, const BodyState& state) {
  return glm::max(glm::normalize(body.boxSidesM()), kThinnestM) *
         std::min(state.norm * state.norm, kLargestScale);
}

void addAxes(Scene& scene, const SpinTake& take, const BodyState& state, const Camera& camera) {
  const glm::dvec3 centre = kSpinBounds.centre;
  const glm::dvec3 halfM = halfSidesM(take.body(), state);
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 way = state.worldFromBody * unitAxis(axis);
    const glm::dvec3 tip = centre + std::max(kBodyAxisM, halfM[axis] + 0.2) * way;
    scene.lines.push_back({{centre + halfM[axis] * way, tip}, palette::axis(axis), 3.5});
    // An axis's letter is omitted when a labelled arrow lies along that axis.
    const auto crowds = [&](const Label& label) {
      return !label.badge && glm::dot(glm::normalize(label.position - centre), way) > 0.985;
    };
    if (glm::dot(way, camera.worldFromView()[2]) < 0.75 && std::ranges::none_of(scene.labels, crowds))
      scene.labels.push_back(
          {tip, centre, {"plain", {axisLetter(axis)}}, palette::axis(axis), true, "overlay.spin_axes.help"});
  }
}

/// Draws the path of the tip of the body axis that is nearest to the initial angular velocity.
void addTrail(Scene& scene, const SpinTake& take, double timeS, Side side) {
  constexpr int kSamplesPerS = 60;
  constexpr double kLengthS = 4;
  const glm::dvec3 omega = glm::abs(take.stateAt(0, side).omegaInBodyRadPerS);
  const int axis = omega.z >= std::max(omega.x, omega.y) ? 2 : static_cast<int>(omega.y > omega.x);
  const auto tipAt = [&](double whenS) {
    return kSpinBounds.centre + take.stateAt(whenS, side).worldFromBody * unitAxis(axis) * kBodyAxisM;
  };
  Line trail{{}, faded(palette::axis(axis), 0.75F), 2};
  for (auto sample = static_cast<int>(std::max(timeS - kLengthS, 0.0) * kSamplesPerS);
       sample < timeS * kSamplesPerS; ++sample)
    trail.points.push_back(tipAt(static_cast<double>(sample) / kSamplesPerS));
  trail.points.push_back(tipAt(timeS));
  scene.lines.push_back(std::move(trail));
}

void addArrows(Scene& scene, const SpinTake& take, const SpinInstant& instant,
               const std::string& highlighted) {
  const glm::dvec3 centre = kSpinBounds.centre;
  const SpinScales& scales = take.scales();
  const auto arrow = [&](const glm::dvec3& fraction, const Colour& colour, const Message& label) {
    const glm::dvec3 tip = centre + kArrowM * fraction / std::max(1.0, glm::length(fraction) / 1.3);
    if (glm::length(fraction) > 0.01) addArrow(scene, centre, tip, colour, label, "overlay.spin_arrows.help");
    return tip;
  };
  const auto handle = [&](const std::string& key, const glm::dvec3& tip, const Colour& colour, double full) {
    scene.lines.push_back(dotOnTop(tip, colour, highlighted == key ? 18.0 : 12.0));
    scene.handles.push_back(
        {.parameter = key,
         .bounds = {tip, 0.12},
         .constraint = ScreenConstraint{.valuePerM = full / kArrowM, .step = roundStep(full / 50)},
         .highlight = key,
         .role = HandleRole::Setting});
  };
  const auto size = [](const glm::dvec3& v) { return fixed(glm::length(v), glm::length(v) < 100 ? 1 : 0); };

  const glm::dvec3 momentum = instant.state.momentum(take.body());
  const glm::dvec3 omega = instant.state.omegaRadPerS();
  // The momentum arrow is drawn longer than ω's, since the two are often parallel.
  arrow(1.25 * momentum / scales.momentum, palette::kText, {"spin.momentum", {size(momentum)}});
  const glm::dvec3 omegaTip =
      arrow(omega / scales.omegaRadPerS, palette::kOther, {"roll.omega", {size(glm::degrees(omega))}});
  // `omega` is an initial condition, so it can be dragged only at time 0.
  if (instant.timeS == 0) {
    handle(spin_keys::kOmega, omegaTip, palette::kOther, glm::degrees(scales.omegaRadPerS));
    scene.handles.back().value = take.document()[spin_keys::kOmega];
  }
  handle(
      spin_keys::kTorque,
      arrow(instant.torqueNM / scales.torqueNM, palette::kTarget, {"spin.torque", {size(instant.torqueNM)}}),
      palette::kTarget, scales.torqueNM);
}

}  // namespace

std::vector<Node> spinNodes(const RigidBody& body, const BodyState& state, Side side) {
  const bool left = side == Side::Left;
  const glm::dmat4 placement =
      placedAt(scaledAxes(state.worldFromBody, halfSidesM(body, state)), kSpinBounds.centre);
  return {{.name = left ? "EulerFloor" : "QuaternionFloor"},
          {left ? "EulerBody" : "QuaternionBody", 0, placement, MeshShape{cube()}}};
}

Scene drawSpin(const SpinTake& take, const SpinInstant& instant, Side side, const View& view) {
  const std::string method =
      side == Side::Left ? "spin." + take.document()[spin_keys::kShortcut] : "spin.true-motion";
  Scene scene{.title = {method + ".title"},
              .subtitle = {method + ".method"},
              .nodes = spinNodes(take.body(), instant.state, side)};
  if (view.shows(kSpinArrowsOverlay)) addArrows(scene, take, instant, view.highlighted);
  if (view.shows(kSpinAxesOverlay)) addAxes(scene, take, instant.state, view.camera.value_or(Camera()));
  if (view.shows(kSpinTrailOverlay)) addTrail(scene, take, instant.timeS, side);

  const double norm = instant.state.norm;
  scene.notes.push_back({{"spin.status",
                          {fixed(instant.state.energyJ(take.body()), 2),
                           norm < 1000 ? Argument(fixed(norm, 3)) : Argument(norm)}},
                         "plot.norm.help",
                         norm > 1.01});
  return scene;
}

}  // namespace ballrig
