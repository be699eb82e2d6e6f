#include <algorithm>

#include "base/strings.h"
#include "lessons/quaternion/quaternion_lesson.h"
#include "lessons/quaternion/quaternion_take.h"

namespace ballrig {

namespace {

/// Sets one component of a unit quaternion, and rescales the other three to keep its length at 1.
glm::dquat withPart(const glm::dquat& unit, int part, double value, const glm::dvec3& spareAxis) {
  glm::dvec4 parts = partsOf(unit);
  parts[part] = 0;
  if (glm::length(parts) < 1e-6) parts = part == 0 ? glm::dvec4(0, spareAxis) : glm::dvec4(1, 0, 0, 0);
  const double kept = std::clamp(value, -1.0, 1.0);
  parts *= std::sqrt(1 - kept * kept) / glm::length(parts);
  parts[part] = kept;
  return {parts[0], parts[1], parts[2], parts[3]};
}

/// The drag handle of one bar. Empty if the bar cannot set the `turn` key, as midway along the map's path.
std::optional<Handle> handleFor(const QuaternionState& state, Side side, int part) {
  const glm::dquat shown = state.pane(side).shown;
  Handle handle{.parameter = quaternion_keys::kTurn, .bounds = {}, .role = HandleRole::Setting};
  if (state.topic == Topic::UnitLength && side == Side::Left) {
    const double unit = partsOf(shown)[part] / state.length;
    if (std::abs(unit) < 0.05) return std::nullopt;
    handle.parameter = quaternion_keys::kLength;
    handle.toParameter = [unit](const glm::dvec3& value) { return glm::dvec3(value.x / unit, 0, 0); };
    return handle;
  }
  const double fraction = state.topic == Topic::HalfAngle && side == Side::Left ? 0.5 : 1;
  if (fraction == 1 && std::abs(glm::dot(shown, state.turn.quaternion())) < 1 - 1e-9) return std::nullopt;
  handle.toParameter = [shown, part, fraction, axis = state.turn.axis](const glm::dvec3& value) {
    return fraction * turnOf(withPart(shown, part, value.x, axis), axis).vectorDeg();
  };
  return handle;
}

}  // namespace

SliderBoard quaternionBoard(const QuaternionState& state, Side side) {
  const glm::dquat shown = state.pane(side).shown;
  const std::string topic = topicNames().at(static_cast<std::size_t>(state.topic));
  const std::string id = "quaternion." + topic + (side == Side::Left ? ".left.bars" : ".right.bars");
  SliderBoard board{{id, {fixed(glm::length(shown), 2)}}, {}, state.topic == Topic::UnitLength ? 1.5 : 1};
  for (int part = 0; part < 4; ++part)
    board.sliders.push_back({std::string("wxyz").substr(static_cast<std::size_t>(part), 1),
                             partsOf(shown)[part], part == 0 ? palette::kWarning : palette::axis(part - 1),
                             handleFor(state, side, part)});
  if (state.topic == Topic::Product || state.topic == Topic::Map) return board;
  const bool whole = state.topic == Topic::HalfAngle && side == Side::Left;
  double shownRad = state.topic == Topic::Sandwich ? state.turn.angleRad / 2 : state.pane(side).angleRad / 2;
  if (state.topic == Topic::FullTurn && side == Side::Left) shownRad = std::remainder(shownRad, kPi);
  board.dial = {shownRad,
                glm::length(shown),
                {whole ? "quaternion.dial_whole" : "quaternion.dial", {fixed(glm::degrees(shownRad), 0)}}};
  return board;
}

}  // namespace ballrig
