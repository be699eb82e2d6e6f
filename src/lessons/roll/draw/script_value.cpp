#include <cmath>

#include "lessons/roll/draw/roll_drawing.h"
#include "lessons/roll/draw/shown_script.h"
#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// Draws values under the name of one line.
struct LineFigure {
  const RollCanvas& canvas;
  const ShownScript::Line& line;
  Sphere ball;

  [[nodiscard]] Message label(double times) const {
    if (line.name.empty())
      return {times == 1 ? "script.line" : "script.line_magnified", {line.number, times}};
    return {times == 1 ? "plain" : "script.magnified", {line.name, times}};
  }

  void addMove(const glm::dvec3& from, const glm::dvec3& moveM) const {
    const double times = magnification(glm::length(moveM), 2.5 * ball.radiusM);
    addArrow(canvas.scene, from, from + times * moveM, palette::kOther, label(times), line.help);
  }

  void addVector(const glm::dvec3& value) const {
    const double length = glm::length(value);
    if (!(length > 0 && length < limits::kCoordinateM)) return;
    // A point at the height of the ball's centre is taken for a position, and anything else for a direction.
    if (std::abs(value.z - ball.centre.z) < 0.2 * ball.radiusM &&
        glm::distance(value, ball.centre) < ball.radiusM) {
      addArrow(canvas.scene, glm::dvec3(0), value, palette::kOther, label(1), line.help);
    } else if (std::abs(length - 1) < 1e-9) {
      addDirection(value, palette::kOther, label(1));
    } else {
      addMove(ball.centre, value);
    }
  }

  void addDirection(const glm::dvec3& unit, const Colour& colour, Message name) const {
    addArrow(canvas.scene, ball.centre, ball.centre + 2 * ball.radiusM * unit, colour, std::move(name),
             line.help);
  }

  void addRotation(const glm::dquat& rotation) const {
    if (!(glm::length(rotation) > 0 && std::isfinite(glm::length(rotation)))) return;
    const AxisAngle turn = toAxisAngle(glm::normalize(rotation));
    if (turn.angleRad == 0) return;
    const double times = turn.angleRad < 0.3 && line.role != "return" ? magnification(turn.angleRad, 3) : 1;
    addAxisAngle(canvas.scene, ball, {turn.axis, times * turn.angleRad}, canvas.camera.eye(),
                 palette::kOther);
    addLabel(canvas.scene, ball.centre + 1.7 * ball.radiusM * canvas.camera.worldFromView()[1], ball.centre,
             label(times), palette::kOther, line.help);
  }
};

}  // namespace

void addScriptValue(const RollCanvas& canvas) {
  const Side side = canvas.take.route().scriptSide();
  if (canvas.view.highlighted.empty() || !canvas.drawsFor(side)) return;
  const ShownScript shown(canvas.take, canvas.view);
  const ShownScript::Line* line = shown.lineNamed(canvas.view.highlighted);
  if (line == nullptr) return;
  const LineFigure figure{canvas, *line, canvas.instant.pose.ball(side)};
  script::LineValues values = shown.valuesAt(canvas.instant);
  const script::LineValue& value = values[line->number];
  if (!value.number && !value.vector && !value.rotation) return;
  if (value.rotation) return figure.addRotation(*value.rotation);

  // The rule's lines are known, so its numbers can be drawn too, and its cross product with both factors.
  if (line->role == "move" || line->role == "distance") {
    const RuleStep step = shown.stepAt(canvas.instant).value();
    const glm::dvec3 from(glm::dvec2(step.before.centre), 0);
    const glm::dvec3 to(glm::dvec2(step.after.centre), 0);
    if (from == to) return;
    figure.addMove(from, to - from);
    canvas.scene.lines.back().arrowHead = line->role == "move";
  } else if (line->role == "radius") {
    addArrow(canvas.scene, figure.ball.centre, figure.ball.centre - figure.ball.radiusM * kUp,
             palette::kOther, figure.label(1), line->help);
  } else if (line->role == "angle") {
    figure.addRotation(values[shown.lineNamed("turn")->number].rotation.value_or(kNoRotation));
  } else if (value.vector) {
    if (line->role == "axis") {
      const ShownScript::Line& direction = *shown.lineNamed("direction");
      figure.addDirection(values[direction.number].vector.value(), palette::kQuietText,
                          {"plain", {direction.name}});
      figure.addDirection(kUp, palette::kQuietText,
                          {"plain", {shown.grammar() == script::Grammar::Python ? "up" : "z_axis"}});
    }
    figure.addVector(*value.vector);
  }
}

}  // namespace ballrig
