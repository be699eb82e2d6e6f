#include "course/goal_marks.h"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "roll/rotation.h"
#include "scene/figures.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

/// `heightRadii` above the floor.
glm::dvec3 overFloor(const Scene& scene, const BallFromHome& ball, const glm::dvec3& placeRadii,
                     double heightRadii = 0.01) {
  const glm::dvec3 placeM = ball.toM(placeRadii);
  return scene.floor.toWorld(placeM + (scene.floor.heightAt(placeM) + heightRadii * ball.radiusM) * kUp);
}

/// A target is drawn as the ball's outline, since that is where a finger on the ball must go.
void addTargets(Scene& scene, const BallFromHome& ball, const Route& ahead, const Camera& camera) {
  const glm::dmat3 axes = 1.06 * ball.radiusM * camera.worldFromView();
  Line guide{{ballCentreAt(scene, ball, ball.now.placeRadii)}, palette::kTarget, 3, LineStyle::Flat, 10};
  for (const glm::dvec3& target : ahead) {
    const bool next = guide.points.size() == 1;
    guide.points.push_back(ballCentreAt(scene, ball, target));
    scene.lines.push_back({.points = circle(guide.points.back(), axes[0], axes[1]),
                           .colour = palette::kTarget,
                           .widthPx = next ? 5.0 : 2.0,
                           .style = LineStyle::OnTop,
                           .outlined = next});
  }
  if (guide.points.size() > 1) scene.lines.push_back(std::move(guide));
}

/// The arrow on top of a ball, which shows the way that it faces. At first that is along Y.
Line facingArrow(const glm::dmat4& worldFromBall, const BallFromHome& ball, const Colour& colour) {
  Line arrow{.points = {}, .colour = colour, .widthPx = 7, .arrowHead = true, .outlined = true};
  for (const double along : {0.42, 1.5})
    arrow.points.emplace_back(worldFromBall *
                              glm::dvec4(glm::conjugate(ball.firstPose) * glm::dvec3(0, along, 1.02), 1));
  return arrow;
}

void addBoard(Scene& scene, const BallFromHome& ball, const glm::dquat& wantedTurn) {
  const Node* const hero = heroOf(scene);
  if (hero == nullptr) return;
  const glm::dmat4 worldFromBall = scene.worldFromNode(*hero);
  const glm::dmat4 worldFromWanted =
      glm::scale(glm::translate(scene.floor.worldFromFloor, ball.homeM + ball.radiusM * kUp) *
                     glm::mat4_cast(wantedTurn * ball.firstPose),
                 glm::dvec3(ball.radiusM));
  const double awayRadii = glm::length(ball.now.placeRadii);
  const auto poseOf = [&](const glm::dmat4& placed) {
    return glm::quat_cast(glm::dmat3(placed) / ball.radiusM);
  };
  const bool arrived =
      ball.isHome() && angleBetweenRad(poseOf(worldFromBall), poseOf(worldFromWanted)) < kPoseReachRad;
  const Colour colour = arrived ? palette::kRight : palette::kTarget;

  for (const glm::dvec3& spot : boardSpots())
    scene.lines.push_back(
        {.points = {overFloor(scene, ball, spot)}, .colour = palette::kPath, .widthPx = 9, .outlined = true});
  const glm::dvec3 home = overFloor(scene, ball, {0, 0, 0});
  scene.lines.push_back(
      {circle(home, overFloor(scene, ball, {1.15, 0, 0}) - home, overFloor(scene, ball, {0, 1.15, 0}) - home),
       colour, 4});
  scene.lines.push_back(facingArrow(worldFromBall, ball, arrived ? colour : palette::kWarningFill));
  if (!arrived) scene.lines.push_back(facingArrow(worldFromWanted, ball, colour));
  // The ghost fades as the ball comes near, or their two patterns would be one muddle.
  const BallShape ghost{std::get<BallShape>(hero->shape).texture,
                        static_cast<float>(0.4 * easeInOut(awayRadii / 1.5))};
  if (ghost.opacity > 0) scene.nodes.push_back({"Ghost", {}, worldFromWanted, ghost});
  scene.compass = false;
}

void addHint(Scene& scene, const BallFromHome& ball, const Route& ahead) {
  glm::dvec3 from = ballCentreAt(scene, ball, ball.now.placeRadii);
  for (const glm::dvec3& corner : ahead) {
    const bool next = &corner == &ahead.front();
    const glm::dvec3 to = ballCentreAt(scene, ball, corner);
    Line move = arrowOnTop({std::exchange(from, to), to}, palette::kRight, next ? 6 : 3);
    move.dashPx = next ? 0 : 9;
    scene.lines.push_back(std::move(move));
  }
}

class SnapshotWithGoal final : public Snapshot {
 public:
  SnapshotWithGoal(std::shared_ptr<const Snapshot> plain, const Goal& goal, const Take& take)
      : plain_(std::move(plain)), goal_(goal), take_(take) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& selection) const override {
    Scene scene = plain_->draw(side, view, selection);
    addGoalMarks(scene, goal_, take_, *plain_, view.camera.value_or(Camera()));
    return scene;
  }
  [[nodiscard]] Readout difference() const override { return plain_->difference(); }
  [[nodiscard]] std::vector<Readout> numbers(Side side) const override { return plain_->numbers(side); }
  [[nodiscard]] Sphere subject() const override { return plain_->subject(); }

 private:
  std::shared_ptr<const Snapshot> plain_;
  const Goal& goal_;
  const Take& take_;
};

}  // namespace

glm::dvec3 ballCentreAt(const Scene& scene, const BallFromHome& ball, const glm::dvec3& placeRadii) {
  return overFloor(scene, ball, placeRadii, 1);
}

std::vector<Sphere> goalExtent(const Scene& scene, const Goal& goal, const BallFromHome& ball) {
  const bool puzzle = goal.kind == GoalKind::Pose;
  Route places = puzzle ? boardSpots() : ball.toRadii(goal.throughM);
  if (!puzzle) places.push_back(ball.now.placeRadii);
  std::vector<Sphere> spheres(places.size());
  std::ranges::transform(places, spheres.begin(), [&](const glm::dvec3& place) {
    return Sphere{ballCentreAt(scene, ball, place), (puzzle ? 1 : kOuterRingRadii) * ball.radiusM};
  });
  return spheres;
}

void addGoalMarks(Scene& scene, const Goal& goal, const BallFromHome& ball, const Route& ahead,
                  const Camera& camera) {
  if (goal.kind == GoalKind::Roll) return addTargets(scene, ball, ahead, camera);
  addBoard(scene, ball, goal.wantedTurn());
  addHint(scene, ball, ahead);
  // The word would cover a part of the hint.
  if (ahead.empty())
    scene.labels.push_back(
        {overFloor(scene, ball, {-0.85, -0.85, 0}), overFloor(scene, ball, {0, 0, 0}), {"tour.home"}});
}

void addGoalMarks(Scene& scene, const Goal& goal, const Take& take, const Snapshot& snapshot,
                  const Camera& camera) {
  if (const auto ball = goal.rollsBall() ? ballFromHome(take, snapshot) : std::nullopt)
    addGoalMarks(scene, goal, *ball, ball->toRadii(goal.throughM), camera);
}

RenderPicture showingGoal(const RenderPicture& renderPicture, const ClassStep& step, const Take& take) {
  if (!step.goal || !step.goal->rollsBall()) return renderPicture;
  return [&](PictureRequest picture) {
    const std::shared_ptr<const Snapshot> last = take.at(step.lastS());
    if (const auto ball = ballFromHome(take, *last))
      picture.view.camera = picture.view.camera.value_or(Camera()).framing(
          goalExtent(last->draw(Side::Right, picture.view, {}), *step.goal, *ball));
    picture.snapshot = std::make_shared<const SnapshotWithGoal>(picture.snapshot, *step.goal, take);
    return renderPicture(picture);
  };
}

}  // namespace ballrig
