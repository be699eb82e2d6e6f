#include <fmt/format.h>

#include "base/strings.h"
#include "lessons/roll/draw/roll_canvas.h"
#include "lessons/roll/roll_lesson.h"
#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

const Bounce* nearestBounce(const RollTake& take, double timeS) {
  const std::vector<Bounce>& bounces = take.route().bounces();
  if (bounces.empty()) return nullptr;
  auto after = std::ranges::lower_bound(bounces, timeS, {}, &Bounce::timeS);
  if (after == bounces.end() ||
      (after != bounces.begin() && timeS - (after - 1)->timeS < after->timeS - timeS))
    --after;
  return &*after;
}

/// The wall's frame: x is along the wall, and y across it, away from the ball.
glm::dmat3 floorFromWall(const Bounce& bounce) {
  return {glm::cross(kUp, bounce.normal), -bounce.normal, kUp};
}

/// Moves every end that is at `start`, so that corners stay joined and a post keeps zero length.
Table withEndsMoved(const Table& before, const glm::dvec3& start, const glm::dvec3& value) {
  Walls walls = wallsOf(before);
  for (Wall& wall : walls) {
    if (wall.fromM == glm::dvec2(start)) wall.fromM = value;
    if (wall.toM == glm::dvec2(start)) wall.toM = value;
  }
  return tableOf(walls);
}

RowDrag wholeWallDrag(std::size_t index) {
  return {index, [index](const Table& before, const glm::dvec3& start, const glm::dvec3& value) {
            Walls walls = wallsOf(before);
            // While a slow bake runs, a pane may still show a wall that has been deleted.
            if (index >= walls.size()) return before;
            walls[index].fromM += glm::dvec2(value - start);
            walls[index].toM += glm::dvec2(value - start);
            return tableOf(walls);
          }};
}

}  // namespace

void addWallHandles(const RollCanvas& canvas) {
  const RollFloor& floor = canvas.take.floor();
  const double heightM = floor.wallHeightM();
  const auto addHandle = [&](const glm::dvec2& atM, const std::string& name, RowDrag drag,
                             const Colour& colour, double widthPx) {
    const glm::dvec3 top(atM, heightM);
    canvas.flat.lines.push_back({.points = {top},
                                 .colour = colour,
                                 .widthPx = widthPx + (canvas.view.highlighted == name ? 5 : 0),
                                 .outlined = true});
    canvas.flat.handles.push_back({.parameter = roll_keys::kWalls,
                                   .bounds = {top, 0.3 * heightM},
                                   .constraint = PlaneConstraint{.step = roundStep(heightM / 12)},
                                   .value = glm::dvec3(atM, 0),
                                   .highlight = name,
                                   .row = std::move(drag)});
  };
  for (std::size_t i = 0; i < floor.walls().size(); ++i) {
    const Wall& wall = floor.walls()[i];
    const std::string name = RowRef{roll_keys::kWalls, i}.highlight();
    addHandle(wall.fromM, name + " from", {i, withEndsMoved}, palette::kText, 10);
    addHandle(wall.toM, name + " to", {i, withEndsMoved}, palette::kText, 10);
    if (canvas.view.highlighted == name)
      canvas.flat.lines.push_back(
          {{{wall.fromM, heightM}, {wall.toM, heightM}}, palette::kAccent, 6, LineStyle::OnTop});
    addHandle((wall.fromM + wall.toM) / 2.0, name, wholeWallDrag(i), palette::kQuietText, 7);
    canvas.flat.handles.back().body = {{{wall.fromM, heightM / 2}, {wall.toM, heightM / 2}}, heightM / 2};
  }
}

void addBounce(const RollCanvas& canvas) {
  const char* const help = "overlay.bounce.help";
  Scene& scene = canvas.scene;
  const Bounce* bounce = nearestBounce(canvas.take, canvas.instant.timeS);
  if (bounce == nullptr) return scene.notes.push_back({{"bounce.none"}, help});

  const double radiusM = canvas.instant.pose.radiusM;
  const glm::dmat3 axes = floorFromWall(*bounce);
  const glm::dvec3 before = bounce->beforeMPerS * axes;
  const glm::dvec3 after = bounce->afterMPerS * axes;
  const double metresPerSpeed = 5 * radiusM / std::max(glm::length(before), glm::length(after));
  const glm::dvec3 centre = bounce->positionM + scene.floor.heightAt(bounce->positionM) * kUp;
  const auto at = [&](double along, double across) {
    return centre + metresPerSpeed * (axes * glm::dvec3(along, across, 0));
  };
  canvas.flat.lines.push_back(
      {.points = circle(bounce->positionM, radiusM * unitAxis(0), radiusM * unitAxis(1)), .dashPx = 6});

  // The velocities before and after, each split into components along and across the wall.
  for (const bool leaving : {false, true}) {
    const glm::dvec3 v = leaving ? after : -before;
    const Colour colour = leaving ? palette::kOther : palette::kAccent;
    scene.lines.push_back({.points = {at(v.x, v.y), at(v.x, 0), centre},
                           .colour = colour,
                           .widthPx = 2.5,
                           .style = LineStyle::OnTop,
                           .dashPx = 8});
    addLabel(scene, at(v.x, v.y / 2), at(0, v.y / 2),
             {leaving ? "bounce.after" : "bounce.before", {fixed((leaving ? after : before).y, 1)}}, colour,
             help);
  }
  scene.lines.push_back(arrowOnTop({at(-before.x, -before.y), centre}, palette::kAccent));
  scene.lines.push_back(arrowOnTop({centre, at(after.x, after.y)}, palette::kOther));

  if (!canvas.drawsFor(Side::Left)) return;
  const auto pair = [](const glm::dvec3& v) {
    return Numeral(fmt::format("({}, {})", fixed(v.x, 1), fixed(v.y, 1)));
  };
  scene.notes.push_back({{"bounce.step_3", {pair(bounce->afterMPerS)}}, help});
  scene.notes.push_back({{"bounce.step_2", {pair(after)}}, help});
  scene.notes.push_back({{"bounce.step_1", {pair(bounce->beforeMPerS), pair(before)}}, help});
}

std::vector<MatrixTerm> bounceFormula(const RollTake& take, double timeS) {
  const Bounce* bounce = nearestBounce(take, timeS);
  if (bounce == nullptr) return {};
  const glm::dmat3 back = floorFromWall(*bounce);
  const glm::dmat3 reverse(unitAxis(0), -bounce->kept * unitAxis(1), kUp);
  const glm::dmat3 into = glm::transpose(back);
  return {{"", {"bounce.back"}, back, 1},
          {"×", {"bounce.reverse"}, reverse, 1},
          {"×", {"bounce.into"}, into, 1},
          {"=", {"bounce.product"}, back * reverse * into, 1}};
}

}  // namespace ballrig
