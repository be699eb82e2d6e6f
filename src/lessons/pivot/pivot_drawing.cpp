#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/pivot/pivot_lesson.h"
#include "lessons/pivot/pivot_take.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// Drags snap to multiples of this, so that the matrices hold round numbers.
constexpr double kDragStepM = 0.05;

void addAxes(Scene& scene, const PivotTake& take, double unitM) {
  for (int axis = 0; axis < 2; ++axis) {
    const glm::dvec3 tip = take.inWorld(glm::dvec2(unitAxis(axis))) * 17.0 * unitM;
    scene.lines.push_back(
        {.points = {glm::dvec3(0), tip}, .colour = palette::axis(axis), .widthPx = 3, .arrowHead = true});
    addLabel(scene, tip, glm::dvec3(0), {"plain", {axisLetter(axis, 'x')}}, palette::axis(axis),
             "parameter.screen.help");
  }
  scene.lines.push_back({.points = {glm::dvec3(0)}, .widthPx = 8, .outlined = true});
}

/// Draws the angle so far as an arc about the origin, the only point a rotation matrix can turn about.
void addAngle(Scene& scene, const PivotTake& take, double progress, double unitM) {
  const double angleRad = take.turnedFraction(progress) * take.turn().angleRad;
  if (std::abs(angleRad) < 0.02) return;
  const auto points = arc(glm::dvec3(0), take.yDown() ? -kUp : kUp, 13.0 * unitM * unitAxis(0), angleRad);
  scene.lines.push_back(arrowOnTop(points, palette::kText, 3));
  addLabel(scene, points[points.size() / 2], glm::dvec3(0), {"degrees", {fixed(glm::degrees(angleRad), 0)}},
           palette::kText, "parameter.angle.help");
}

/// Draws the path of the image point that started on the pivot.
void addPivotPath(Scene& scene, const PivotTake& take, double progress, Side side) {
  constexpr int kSamplesPerStep = 48;
  const auto pointAfter = [&](double done) {
    return take.inWorld(transformed(take.matrixAfter(done, side), take.turn().pivot));
  };
  const Colour colour = paneColour(side);
  Line whole{.points = {}, .colour = faded(colour, 0.7F), .dashPx = 11};
  Line travelled{.points = {}, .colour = colour, .widthPx = 3, .outlined = true};
  for (int sample = 0; sample <= 3 * kSamplesPerStep; ++sample) {
    const double done = static_cast<double>(sample) / kSamplesPerStep;
    whole.points.push_back(pointAfter(done));
    if (done < progress) travelled.points.push_back(whole.points.back());
  }
  travelled.points.push_back(pointAfter(progress));
  scene.lines.push_back(std::move(whole));
  scene.lines.push_back(std::move(travelled));
  scene.lines.push_back(dotOnTop(pointAfter(progress), colour, 10));
}

void addPivot(Scene& scene, const PivotTake& take, bool highlighted, double unitM) {
  const glm::dvec3 pivot = take.inWorld(take.turn().pivot);
  scene.lines.push_back({.points = circle(pivot, unitM * unitAxis(0), unitM * unitAxis(1)),
                         .colour = palette::kOther,
                         .widthPx = highlighted ? 5.0 : 3.0,
                         .style = LineStyle::OnTop,
                         .outlined = true});
  addLabel(scene, pivot - unitM * unitAxis(1), pivot, {"pivot.pivot"}, palette::kOther,
           "parameter.pivot.help");
}

}  // namespace

Scene drawPivot(const PivotTake& take, double timeS, Side side, const View& view) {
  const bool left = side == Side::Left;
  const double progress = take.progressAt(timeS);
  // Scale the markers with the camera's distance, so that they keep their size on the screen.
  const double unitM = view.camera.value_or(Camera()).distanceM / 75;
  Scene scene{.title = {left ? "pivot.left.title" : "pivot.right.title"},
              .subtitle = {left ? "pivot.left.method" : "pivot.right.method"},
              .nodes = take.nodesAt(timeS, side),
              .compass = false};
  if (view.shows(kFirstPlaceOverlay))
    scene.nodes.insert(scene.nodes.begin() + 1, take.imageNode("FirstPlace", glm::dmat3(1), 0.25F));
  addAxes(scene, take, unitM);
  addAngle(scene, take, progress, unitM);
  if (view.shows(kPivotPathOverlay)) addPivotPath(scene, take, progress, side);
  addPivot(scene, take, view.highlighted == pivot_keys::kPivot, unitM);

  if (progress >= 3) {
    const Numeral drift = fixed(take.driftM(progress, side), 2);
    const bool kept = drift == fixed(0, 2);
    scene.notes.push_back({{kept ? "pivot.kept" : (left ? "pivot.drifted" : "pivot.wrong_order"), {drift}},
                           "plot.drift.help",
                           !kept});
  }
  if (left && take.yDown()) scene.notes.push_back({{"pivot.screen"}, "parameter.screen.help"});

  const PlaneConstraint slide{.yReversed = take.yDown(), .step = kDragStepM, .flat = true};
  const auto handle = [&](const std::string& key, const glm::dvec2& position, double radiusM) {
    scene.handles.push_back({.parameter = key,
                             .bounds = {take.inWorld(position), radiusM},
                             .constraint = slide,
                             .value = glm::dvec3(position, 0),
                             .highlight = key});
  };
  handle(pivot_keys::kPivot, take.turn().pivot, 1.3 * unitM);
  handle(pivot_keys::kCentre, take.centre(), 1);
  return scene;
}

}  // namespace ballrig
