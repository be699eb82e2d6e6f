#include "base/strings.h"
#include "lessons/attitude.h"
#include "lessons/mocap/mocap_lesson.h"
#include "lessons/mocap/mocap_take.h"
#include "scene/figures.h"
#include "scene/grab_points.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

/// A bone is marked when its joint's rotation differs from slerp's by this much or more.
constexpr double kStrayDeg = 15;

class MocapSnapshot final : public Snapshot, public WithWidgets {
 public:
  MocapSnapshot(std::shared_ptr<const MocapTake> take, ClipPlayer player, double timeS)
      : take_(std::move(take)),
        player_(std::move(player)),
        timeS_(timeS),
        interval_(player_.intervalAt(timeS)),
        worst_(worstJointAt(player_, timeS)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    const bool left = side == Side::Left;
    const std::string method =
        left ? (player_.filtered ? "mocap.filtered" : "mocap.channels") : "mocap.slerp";
    Scene scene{
        .title = {method + ".title"},
        .subtitle = {player_.keepEvery > 1 ? "mocap.keeping" : "mocap.all_frames", {player_.keepEvery}},
        .nodes = take_->nodesOf(player_, timeS_, side)};
    const std::vector<Pose> poses = take_->posesOnFloor(player_, timeS_, side);
    if (view.shows(kTurnRingOverlay)) addTurnRing(scene, view.highlighted);
    if (view.shows(kCapturedOverlay)) addCaptured(scene);
    if (left && view.shows(kStraysOverlay)) addStrays(scene, poses, take_->pickedJoint(view));
    if (view.shows(kJointRingsOverlay)) addPicked(scene, poses, side, view);
    addPicking(scene, poses);
    return scene;
  }

  [[nodiscard]] Readout difference() const override { return {"worst_joint", "°", {worst_.errorDeg}, 1}; }

  /// The readouts of the joint with the largest error.
  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const Joint& joint = joints()[worst_.index];
    return Attitude{player_.localPose(joint, interval_, frameBlendOn(side)).rotation, eulerRad(joint, side)}
        .readouts();
  }

  [[nodiscard]] InspectorWidget widget(std::string_view group, const View& view) const override {
    const std::size_t picked = take_->pickedJoint(view);
    if (group == "joints") return Tree{take_->tree(), picked};
    if (group == "channels") return channelsOf(joints()[picked]);
    if (group != "clip_file") return {};
    const ClipAlignment& alignment = take_->alignment();
    return Listing{{alignment.unit.empty() ? "mocap.fitted" : "mocap.staged",
                    {axisLetter(alignment.upAxis), Argument::nested({"parameter.unit." + alignment.unit}),
                     fixed(alignment.statureM, 2), joints().size(), player_.clip->frames}}};
  }

  [[nodiscard]] Sphere subject() const override {
    const double statureM = take_->alignment().statureM;
    const glm::dvec3 root =
        take_->posesOnFloor(player_, timeS_, Side::Right)[player_.clip->figureRoot()].position;
    // The camera does not bob with the hips, but rises with a leap.
    return {{root.x, root.y, std::max(0.54 * statureM, root.z - 0.2 * statureM)}, 0.21 * statureM};
  }

 private:
  [[nodiscard]] const std::vector<Joint>& joints() const { return player_.clip->joints; }

  [[nodiscard]] glm::dvec3 eulerRad(const Joint& joint, Side side) const {
    const glm::dvec3 channelsRad = player_.eulerRad(joint, interval_);
    if (side == Side::Left) return channelsRad;
    const glm::dquat rotation = glm::conjugate(joint.axes) *
                                player_.localPose(joint, interval_, FrameBlend::Slerp).rotation * joint.axes;
    return nearestEuler(joint.order().value_or(EulerOrder()), rotation,
                        player_.eulerRad(joint, {interval_.from, interval_.from, 0}));
  }

  void addBones(Scene& scene, std::size_t joint, const Pose& pose, Line line) const {
    line.style = LineStyle::OnTop;
    for (const Limb& limb : take_->body()[joint].limbs) {
      line.points = {pose * limb.from, pose * limb.to};
      scene.lines.push_back(line);
    }
  }

  void addCaptured(Scene& scene) const {
    ClipPlayer whole = player_;
    whole.keepEvery = 1;
    const std::vector<Pose> poses = take_->posesOnFloor(whole, timeS_, Side::Right);
    for (std::size_t i = 0; i < poses.size(); ++i) addBones(scene, i, poses[i], {{}, palette::kOther, 2.5});
  }

  void addStrays(Scene& scene, std::span<const Pose> poses, std::size_t picked) const {
    if (worst_.errorDeg < kStrayDeg) return;
    for (std::size_t i = 0; i < poses.size(); ++i) {
      if (glm::degrees(player_.errorRad(joints()[i], interval_, true)) >= kStrayDeg)
        addBones(scene, i, poses[i],
                 {.points = {}, .colour = palette::kWarningFill, .widthPx = 5, .outlined = true});
    }
    // Two arms often stray alike, and the warning should be of the one whose rings and angles are on show.
    const WorstJoint shown{picked, glm::degrees(player_.errorRad(joints()[picked], interval_, false))};
    const WorstJoint& named = shown.errorDeg > 0.9 * worst_.errorDeg ? shown : worst_;
    scene.notes.push_back({{"mocap.stray", {excerpt(joints()[named.index].name), fixed(named.errorDeg, 0)}},
                           "readout.worst_joint.help",
                           true});
  }

  void addPicked(Scene& scene, std::span<const Pose> poses, Side side, const View& view) const {
    const std::size_t picked = take_->pickedJoint(view);
    const Joint& joint = joints()[picked];
    const ClipAlignment& alignment = take_->alignment();
    const glm::dvec3& position = poses[picked].position;
    scene.lines.push_back(dotOnTop(position, palette::kAccent, 9));
    if (joint.turns.empty()) return;
    const glm::dquat worldFromParent =
        (joint.parent ? poses[*joint.parent].rotation : kNoRotation) * alignment.worldFromFile * joint.axes;
    const bool drives = side == Side::Left && joint.order() && joint.turns.size() == 3;
    addRings(scene,
             {{position, 0.105 * alignment.statureM},
              joint.order().value_or(EulerOrder()),
              eulerRad(joint, side),
              drives ? RingRole::Driving : RingRole::Reporting,
              worldFromParent},
             view.camera.value_or(Camera()));
    Message& note = scene.notes.back().text;
    note = {"mocap.joint_note", {excerpt(joint.name), Argument::nested(note)}};
  }

  void addTurnRing(Scene& scene, const std::string& highlighted) const {
    const ClipAlignment& alignment = take_->alignment();
    const Sphere ring{glm::dvec3(glm::dvec2(alignment.converted(alignment.middle)), 0),
                      0.4 * alignment.statureM};
    const glm::dvec3 spoke =
        glm::angleAxis(glm::radians(player_.turnDeg.valueAt(timeS_).x), kUp) * -unitAxis(1);
    addGrabRing(scene, {mocap_keys::kTurn, ring, {0, kUp, spoke, true}, palette::kTarget}, highlighted);
  }

  void addPicking(Scene& scene, const std::vector<Pose>& poses) const {
    const auto touch = [take = take_, poses](const Ray& ray) {
      const auto across = [&](const glm::dvec3& point) {
        return glm::cross(point - ray.origin, ray.direction);
      };
      BrushWeights nearest;
      double leastM = 0.02 * take->alignment().statureM;
      for (std::size_t i = 0; i < poses.size(); ++i) {
        for (const Limb& limb : take->body()[i].limbs) {
          const double gapM =
              distanceToSegment({0, 0, 0}, across(poses[i] * limb.from), across(poses[i] * limb.to)) -
              limb.toRadius;
          if (gapM >= leastM) continue;
          leastM = gapM;
          nearest = {{i, 1}};
        }
      }
      return nearest;
    };
    scene.handles.push_back(
        {.parameter = mocap_keys::kClip, .bounds = {poses.front().position, 0}, .constraint = Brush{touch}});
  }

  [[nodiscard]] Listing channelsOf(const Joint& joint) const {
    Listing listing{{joint.turns.empty() ? "mocap.no_channels" : "mocap.channels_of",
                     {excerpt(joint.name), interval_.from, interval_.to}}};
    const auto anglesDeg = [&](std::size_t frame) { return player_.channelsDeg(joint, {frame, frame, 0}); };
    const glm::dvec3 fromDeg = anglesDeg(interval_.from);
    const glm::dvec3 toDeg = player_.filtered ? nearestEquivalentDeg(joint, anglesDeg(interval_.to), fromDeg)
                                              : anglesDeg(interval_.to);
    int i = 0;
    for (const Channel& turn : joint.turns) {
      const Message value{"mocap.channel",
                          {fixed(fromDeg[i], 0), fixed(glm::mix(fromDeg[i], toDeg[i], interval_.fraction), 0),
                           fixed(toDeg[i], 0)}};
      listing.rows.push_back({std::to_string(i), axisLetter(turn.axis), value, "mocap.channels_of.help", 150,
                              std::abs(toDeg[i] - fromDeg[i]) > 135});
      ++i;
    }
    if (joint.turns.size() == 3)
      listing.footnote = {"mocap.lock", {fixed(lockDegOf(player_, joint, interval_), 0)}};
    return listing;
  }

  std::shared_ptr<const MocapTake> take_;
  ClipPlayer player_;  ///< The take's player, or a copy changed by a drag.
  double timeS_;
  ClipPlayer::Interval interval_;
  WorstJoint worst_;
};

}  // namespace

double lockDegOf(const ClipPlayer& player, const Joint& joint, const ClipPlayer::Interval& interval) {
  const double fromLevelDeg = std::abs(std::remainder(player.channelsDeg(joint, interval)[1], 180));
  // If the first and last axes are the same (as in ZXZ), gimbal lock is at a middle angle of 0.
  return joint.order() ? 90 - fromLevelDeg : fromLevelDeg;
}

std::shared_ptr<const Snapshot> MocapTake::withDrag(double timeS, const DragInput& drag) const {
  ClipPlayer player = player_;
  if (!drag.points.empty()) player.turnDeg = Track(drag.points.back().position);
  return std::make_shared<const MocapSnapshot>(shared_from_this(), std::move(player), timeS);
}

}  // namespace ballrig
