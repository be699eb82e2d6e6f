#include "homework/recorded_take.h"

#include <algorithm>

#include "homework/recording.h"
#include "lessons/roll/roll_lesson.h"
#include "math/placement.h"
#include "roll/rotation.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// Of the pane's side.
constexpr double kBallFraction = 0.3;

class RecordedSnapshot final : public Snapshot {
 public:
  RecordedSnapshot(std::shared_ptr<const RecordedTake> take, double timeS)
      : take_(std::move(take)), instant_(take_->instantAt(timeS)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    return drawRecorded(*take_, instant_, side, view);
  }
  [[nodiscard]] Readout difference() const override {
    return {"error", "°", {degreesBetween(instant_.attitudes[0], instant_.attitudes[1])}, 1};
  }
  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    return instant_.attitudes.at(indexOf(side)).readouts();
  }
  [[nodiscard]] Sphere subject() const override {
    return boundsOfBall(placedAt(instant_.axesM[0], instant_.centreM));
  }

 private:
  std::shared_ptr<const RecordedTake> take_;
  RecordedTake::Instant instant_;
};

glm::dquat uprightFromRig(const FoundBall& ball) {
  const glm::dvec3 up =
      ball.floor.worldFromFloor(*ball.rig, ball.floor.roll.samples.front().timeS).rotation * kUp;
  return up.z > 0.3 ? kNoRotation : glm::dquat(up, kUp);
}

}  // namespace

RecordedTake::RecordedTake(FoundBall ball, Assets& assets, const Progress& progress)
    : RigidTake(withRecording(Document(rollLesson().schema), ball.floor.roll)),
      ball_(std::move(ball)),
      measured_(measureRoll(ball_.floor.roll).front()),
      worldFromRig_(uprightFromRig(ball_)),
      checker_(assets.builtIn("checker")) {
  const std::vector<BallSample>& samples = ball_.floor.roll.samples;
  for (std::size_t i = 0; i < samples.size(); i += samples.size() / 512 + 1)
    path_.push_back(boundsOfBall(ball_.object.worldFromBall(*ball_.rig, samples[i].timeS)));
  scenery_.emplace(ball_, path_, progress);
  for (Sphere& sphere : path_) sphere = {worldFromRig_ * sphere.centre, 1.2 * sphere.radiusM};

  glm::dquat rolled = samples.front().rotation;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (i > 0) rolled = glm::normalize(fromRotationVector(measured_.steps[i - 1].rollingRad) * rolled);
    // The measured poses leave out what a moving surface does to the ball, so the true roll is put back
    // beside the real one.
    trueRolls_.push_back(rolled * glm::conjugate(measured_.frames[i].floorFromBall) * samples[i].rotation);
  }
  for (std::size_t step = 0; step < measured_.steps.size(); ++step)
    slip_.add(samples[step + 1].timeS - samples.front().timeS,
              measured_.countsSlipAt(step) ? measured_.steps[step] : BallStep{1, {}, {}});
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    progress.check();
    const Instant now = instantAt(timing().timeOf(frame));
    attitudes_.push_back(now.attitudes);
    errorsDeg_.push_back(static_cast<float>(degreesBetween(now.attitudes[0], now.attitudes[1])));
    slipsMPerS_.push_back(static_cast<float>(slipMPerS(now.step)));
  }
  TakeInfo& info = mutableInfo();
  info.columns = attitudeColumns();
  info.columns.insert(info.columns.begin(), {"x", "y", "z", "radius"});
  info.columns.insert(info.columns.end(), {"euler_slip", "lock_deg"});
  info.isRecorded = true;
  info.hintText = "rig.hint";
  info.methodTexts = {"roll.keyed", "rig.true"};
  info.firstCamera = sideCamera();
}

RecordedTake::Instant RecordedTake::instantAt(double timeS) const {
  const std::vector<BallSample>& samples = ball_.floor.roll.samples;
  const double rigS = std::min(samples.front().timeS + timeS, samples.back().timeS);
  const auto next =
      std::ranges::lower_bound(samples.begin() + 1, samples.end() - 1, rigS - 1e-5, {}, &BallSample::timeS);
  const auto step = static_cast<std::size_t>(next - samples.begin()) - 1;
  const double fraction =
      std::clamp((rigS - samples[step].timeS) / (next->timeS - samples[step].timeS), 0.0, 1.0);
  const Pose upright{glm::dvec3(0), worldFromRig_};
  const Pose floor = upright * ball_.floor.worldFromFloor(*ball_.rig, rigS);
  const glm::dmat4 own = glm::mat4_cast(worldFromRig_) * ball_.object.worldFromBall(*ball_.rig, rigS);
  const std::array rotations{rigidPoseOf(own).rotation,
                             floor.rotation * slerpShort(trueRolls_[step], trueRolls_[step + 1], fraction)};
  // The true ball is squashed as the student's is.
  const glm::dmat3 trueAxesM = glm::dmat3(own) * glm::mat3_cast(glm::conjugate(rotations[0]) * rotations[1]);
  Instant instant{timeS, step, floor, own[3], {glm::dmat3(own), trueAxesM}, {}};
  if (!attitudes_.empty())
    instant.attitudes = attitudes_[std::min(timing().frameAt(timeS), attitudes_.size() - 1)];
  const glm::dquat first =
      (upright * ball_.floor.worldFromFloor(*ball_.rig, samples.front().timeS)).rotation *
      samples.front().rotation;
  for (const std::size_t side : {0U, 1U})
    instant.attitudes.at(side) =
        instant.attitudes.at(side).nextFromQuaternion({}, rotations.at(side) * glm::conjugate(first));
  return instant;
}

double RecordedTake::slipMPerS(std::size_t step) const {
  const std::vector<BallSample>& samples = ball_.floor.roll.samples;
  return measured_.countsSlipAt(step)
             ? measured_.steps[step].slideM() / (samples[step + 1].timeS - samples[step].timeS)
             : 0;
}

Camera RecordedTake::sideCamera() const {
  const double worstS =
      timing().timeOf(static_cast<std::size_t>(std::ranges::max_element(errorsDeg_) - errorsDeg_.begin()));
  const Instant worst = instantAt(worstS);
  const Sphere ball = boundsOfBall(placedAt(worst.axesM[0], worst.centreM));
  const glm::dvec3 travelM = worst.centreM - instantAt(std::max(0.0, worstS - 0.3)).centreM;
  const glm::dvec3 normal = worst.worldFromFloor.rotation * ball_.floor.roll.footings[worst.step].normal;
  // On a side slope the view is from below, where the floor faces the camera.
  const bool fromLeft = glm::cross(travelM, normal).z > 0.1 * glm::length(travelM);
  const double yawRad = std::atan2(travelM.y, travelM.x) + glm::radians(fromLeft ? 156.0 : 24.0);
  return Camera{.yawRad = yawRad, .pitchRad = glm::radians(44.0)}.closeTo(ball, kBallFraction);
}

std::shared_ptr<const Snapshot> RecordedTake::withDrag(double timeS, const DragInput& /*drag*/) const {
  return std::make_shared<const RecordedSnapshot>(shared_from_this(), timeS);
}

std::vector<Node> RecordedTake::nodesAt(double timeS, Side side) const {
  const Instant instant = instantAt(timeS);
  const std::string method = side == Side::Left ? "Euler" : "Quaternion";
  std::vector<Node> nodes{{method + "Scene", {}, glm::dmat4(1), MeshShape{nullptr, true}},
                          {method + "Set", 0, glm::mat4_cast(worldFromRig_), MeshShape{nullptr, true}}};
  const RecordedRoll& roll = ball_.floor.roll;
  scenery_->addNodes(nodes, 1, roll.samples.front().timeS + timeS);
  if (ball_.floor.kind != FloorKind::Mesh) {
    const Footing& footing = roll.footings.front();
    const Pose plane =
        instant.worldFromFloor *
        Pose{roll.samples.front().centreM - footing.distanceM * footing.normal, {kUp, footing.normal}};
    nodes.push_back(
        {method + "Floor", 0, placedAt(glm::mat3_cast(plane.rotation), plane.position), FloorShape{}});
  }
  const Shape shape = scenery_->ballMesh() ? Shape(MeshShape{scenery_->ballMesh()}) : BallShape{checker_};
  nodes.push_back({method + "Ball", 0, placedAt(instant.axesM.at(indexOf(side)), instant.centreM), shape});
  return nodes;
}

std::vector<Plot> RecordedTake::plots(const View& /*view*/) const {
  return {{"error", "°", {{errorsDeg_}}}, {"slip", "m/s", {{slipsMPerS_}}}};
}

std::vector<double> RecordedTake::row(double timeS) const {
  const Instant now = instantAt(timeS);
  const std::vector<BallSample>& samples = ball_.floor.roll.samples;
  const BallSample& nearest =
      samples[now.step + (samples.front().timeS + timeS > samples[now.step].timeS + 1e-5 ? 1 : 0)];
  std::vector<double> values = attitudeRow(now.attitudes[0], now.attitudes[1]);
  values.insert(values.begin(), {now.centreM.x, now.centreM.y, now.centreM.z, nearest.radiusM()});
  values.insert(values.end(),
                {slipMPerS(now.step), glm::degrees(lockDistanceRad({}, now.attitudes[0].eulerRad))});
  return values;
}

Source sourceOfBall(Origin origin, const FoundBall& ball, Assets& assets, const Progress& progress) {
  const auto take = std::make_shared<const RecordedTake>(ball, assets, progress);
  return {std::move(origin), {.camera = take->info().firstCamera, .follow = true}, take};
}

}  // namespace ballrig
