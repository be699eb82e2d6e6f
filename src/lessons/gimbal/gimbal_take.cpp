#include "lessons/gimbal/gimbal_take.h"

#include "lessons/drawing.h"
#include "lessons/gimbal/gimbal_lesson.h"
#include "scene/rotation_map.h"

namespace ballrig {

namespace {

std::optional<BlendMethod> methodNamed(const std::string& name) {
  if (name == "nlerp") return BlendMethod::NormalisedLerp;
  if (name == "matrix") return BlendMethod::MatrixLerp;
  return name == "long-way" ? std::optional(BlendMethod::LongWay) : std::nullopt;
}

double speedDegPerS(const glm::dvec3& omegaRadPerS) {
  return glm::degrees(glm::length(omegaRadPerS));
}

class GimbalSnapshot final : public Snapshot, public WithOrientation, public WithEasing {
 public:
  GimbalSnapshot(std::shared_ptr<const GimbalTake> take, double timeS, const GimbalPose& pose,
                 std::vector<glm::dquat> dragged = {})
      : take_(std::move(take)), timeS_(timeS), pose_(pose), dragged_(std::move(dragged)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    Scene scene = drawGimbal(*take_, timeS_, pose_, side, view);
    if (view.shows(kRotationMapOverlay))
      scene.inset = std::make_shared<const Inset>(
          rotationMapInset(pathOf(side), paneColour(side), view.camera.value_or(Camera())));
    return scene;
  }
  [[nodiscard]] Readout difference() const override {
    return {.id = "apart",
            .unit = "°",
            .values = {degreesBetween(pose_.left, pose_.right)},
            .decimals = 1,
            .constant = take_->worstApartDeg() < 0.005};
  }
  [[nodiscard]] glm::dquat orientation() const override { return pose_.left.parentFromBody; }
  [[nodiscard]] Sphere subject() const override { return kAeroplaneBounds; }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const bool left = side == Side::Left;
    std::vector<Readout> readouts = (left ? pose_.left : pose_.right).readouts();
    if (left) readouts.back() = matrixReadout(pose_.leftBlend.matrix());
    readouts.push_back({"angular_speed",
                        "°/s",
                        {speedDegPerS(left ? pose_.leftBlend.spin.omegaRadPerS : pose_.rightOmegaRadPerS)},
                        1});
    return readouts;
  }

  [[nodiscard]] std::shared_ptr<const Snapshot> easedFrom(const Snapshot& earlier,
                                                          double fraction) const override {
    GimbalPose between = pose_;
    if (const auto* from = dynamic_cast<const GimbalSnapshot*>(&earlier)) {
      between.left = pose_.left.easedFrom(take_->order(), from->pose_.left, fraction);
      between.right = pose_.right.easedFrom(take_->order(), from->pose_.right, fraction);
      between.leftBlend.spin.rotation = between.left.parentFromBody;
    }
    return std::make_shared<const GimbalSnapshot>(take_, timeS_, between);
  }

 private:
  /// The orientations of the last ten seconds, followed by the dragged one.
  [[nodiscard]] std::vector<glm::dquat> pathOf(Side side) const {
    constexpr int kSamples = 200;
    std::vector<glm::dquat> path;
    for (int i = 0; i <= kSamples; ++i)
      path.push_back(
          take_
              ->blendAt(glm::mix(std::max(timeS_ - 10, 0.0), timeS_, static_cast<double>(i) / kSamples), side)
              .spin.rotation);
    path.insert(path.end(), dragged_.begin(), dragged_.end());
    return path;
  }

  std::shared_ptr<const GimbalTake> take_;
  double timeS_;
  GimbalPose pose_;
  std::vector<glm::dquat> dragged_;
};

}  // namespace

GimbalTake::GimbalTake(const Document& document, const Progress& progress)
    : RigidTake(document),
      anglesDeg_(document[gimbal_keys::kAngles]),
      order_(EulerOrder::named(document[common_keys::kEulerOrder])),
      method_(methodNamed(document[gimbal_keys::kLeftInterpolation])),
      orientations_(anglesDeg_, order_) {
  const Attitude first = Attitude().nextFromEuler(order_, glm::radians(anglesDeg_.valueAt(0)));
  frames_.reserve(timing().lastFrame() + 1);
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    progress.report(timing().fractionAt(frame));
    const GimbalPose pose =
        poseAfter(frame == 0 ? Frame{first, first} : frames_.back(), timing().timeOf(frame));
    frames_.push_back({pose.left, pose.right});
    worstApartDeg_ = std::max(worstApartDeg_, degreesBetween(pose.left, pose.right));
    leftSpeedsDegPerS_.push_back(static_cast<float>(speedDegPerS(pose.leftBlend.spin.omegaRadPerS)));
    rightSpeedsDegPerS_.push_back(static_cast<float>(speedDegPerS(pose.rightOmegaRadPerS)));
  }

  TakeInfo& info = mutableInfo();
  info.columns = attitudeColumns();
  info.columns.insert(info.columns.end(),
                      {"lock_deg", "angular_speed", "euler_angular_speed", "euler_girth"});
  info.firstCamera = {.yawRad = glm::radians(56.0), .pitchRad = glm::radians(24.0)};
  info.methodTexts[indexOf(Side::Left)] = "gimbal." + document[gimbal_keys::kLeftInterpolation];
}

Blend GimbalTake::blendAt(double timeS, Side side) const {
  if (side == Side::Right) return {orientations_.at(timeS)};
  if (method_) return orientations_.blended(*method_, timeS);
  const glm::dvec3 anglesRad = glm::radians(anglesDeg_.valueAt(timeS));
  return {{fromEuler(order_, anglesRad),
           angularVelocity(order_, anglesRad, glm::radians(anglesDeg_.rateAt(timeS)))}};
}

GimbalPose GimbalTake::poseAfter(const Frame& before, double timeS) const {
  const Blend left = blendAt(timeS, Side::Left);
  const Spin right = orientations_.at(timeS);
  return {ringsDrive() ? before.left.nextFromEuler(order_, glm::radians(anglesDeg_.valueAt(timeS)))
                       : before.left.nextFromQuaternion(order_, left.spin.rotation),
          before.right.nextFromQuaternion(order_, right.rotation), left, right.omegaRadPerS};
}

GimbalPose GimbalTake::poseAt(double timeS) const {
  return poseAfter(frames_[timing().frameAt(timeS)], timeS);
}

std::shared_ptr<const Snapshot> GimbalTake::withDrag(double timeS, const DragInput& drag) const {
  GimbalPose pose = poseAt(timeS);
  if (drag.points.size() > 1) {
    // Both panes show the pose that a key here would give.
    const Attitude held = pose.left.nextFromEuler(order_, glm::radians(drag.points.back().position));
    pose = {held, held, {{held.parentFromBody}}};
  }
  std::vector<glm::dquat> dragged;
  for (const TimedPoint& point : drag.points.last(std::min<std::size_t>(drag.points.size(), 600)))
    dragged.push_back(fromEuler(order_, glm::radians(point.position)));
  return std::make_shared<const GimbalSnapshot>(shared_from_this(), timeS, pose, std::move(dragged));
}

std::vector<Node> GimbalTake::nodesAt(double timeS, Side side) const {
  // Rotation only: a glTF node's TRS cannot hold the matrix lerp's scale along an oblique axis.
  return gimbalNodes(glm::mat3_cast(blendAt(timeS, side).spin.rotation), side);
}

std::vector<Plot> GimbalTake::plots(const View& /*view*/) const {
  return {panesPlot("angular_speed", "°/s", leftSpeedsDegPerS_, rightSpeedsDegPerS_)};
}

std::vector<Sphere> GimbalTake::extent(const View& view) const {
  return {{kAeroplaneBounds.centre, view.shows(kGimbalOverlay) ? 1.55 : 1.1}};
}

std::vector<double> GimbalTake::row(double timeS) const {
  const GimbalPose pose = poseAt(timeS);
  std::vector<double> values = attitudeRow(pose.left, pose.right);
  values.insert(values.end(), {glm::degrees(lockDistanceRad(order_, pose.left.eulerRad)),
                               speedDegPerS(pose.rightOmegaRadPerS),
                               speedDegPerS(pose.leftBlend.spin.omegaRadPerS), pose.leftBlend.girth});
  return values;
}

}  // namespace ballrig
