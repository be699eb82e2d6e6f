#include "lessons/mocap/mocap_take.h"

#include <algorithm>

#include "base/limits.h"
#include "base/strings.h"
#include "lessons/mocap/mocap_lesson.h"
#include "math/placement.h"

namespace ballrig {

namespace {

/// The floor, and the node that stands the figure on it.
constexpr std::size_t kNodesBeforeJoints = 2;

glm::dmat4 matrixOf(const Pose& pose) {
  return placedAt(glm::mat3_cast(pose.rotation), pose.position);
}

/// Whether position channels add to a joint's offset or replace it. Only BVH leaves this ambiguous.
bool shiftsAdd(const Document& document, const Clip& clip) {
  const std::string& rule = document[mocap_keys::kOffsets];
  return rule == "auto" || !clip.shiftsAreGuessed ? clip.shiftsAdd : rule == "add";
}

std::vector<Tree::Row> treeOf(const Clip& clip) {
  std::vector<Tree::Row> rows;
  rows.reserve(clip.joints.size());
  for (const Joint& joint : clip.joints)
    rows.push_back({joint.name, joint.parent ? rows[*joint.parent].depth + 1 : 0});
  return rows;
}

}  // namespace

WorstJoint worstJointAt(const ClipPlayer& player, double timeS, bool roughly) {
  const ClipPlayer::Interval interval = player.intervalAt(timeS);
  WorstJoint worst;
  for (std::size_t i = 0; i < player.clip->joints.size() && interval.fraction > 0; ++i) {
    const double errorDeg = glm::degrees(player.errorRad(player.clip->joints[i], interval, roughly));
    if (errorDeg > worst.errorDeg) worst = {i, errorDeg};
  }
  return worst;
}

MocapTake::MocapTake(const Document& document, const std::shared_ptr<const Clip>& clip,
                     const Progress& progress)
    : RigidTake(document),
      player_{clip, shiftsAdd(document, *clip)},
      alignment_(alignmentOf(player_, document[mocap_keys::kUp], document[mocap_keys::kUnit])),
      body_(mannequinFor(player_, alignment_)),
      tree_(std::make_shared<const std::vector<Tree::Row>>(treeOf(*clip))) {
  const std::uint64_t poses =
      std::uint64_t{clip->joints.size()} * std::max(clip->frames, timing().lastFrame() + 1);
  if (poses > limits::kJointPoses)
    throw InputError({"error.clip_budget", {poses, limits::kJointPoses}}, {.key = mocap_keys::kClip});
  player_.turnDeg = document[mocap_keys::kTurn];
  player_.up = unitAxis(alignment_.upAxis);
  player_.pivot = alignment_.middle;
  for (const Bounds& bounds : sampledBounds(player_)) {
    for (int corner = 0; corner < 8; ++corner) {
      const glm::dvec3 point =
          glm::mix(bounds.low, bounds.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
      extent_.push_back({alignment_.converted(point) + alignment_.liftM * kUp, 0.06 * alignment_.statureM});
    }
  }
  player_.keepEvery = static_cast<std::size_t>(document[mocap_keys::kKeepEvery]);
  player_.filtered = document[mocap_keys::kEulerFilter];
  errorsDeg_ = sampledSeries(
      timing(), limits::kFrames, [&](double timeS) { return worstJointAt(player_, timeS, true).errorDeg; },
      progress);
  findErrorPeaks();

  TakeInfo& info = mutableInfo();
  info.columns = JointRows::columns();
  for (const Joint& joint : clip->joints) info.jointNames.push_back(joint.name);
  info.firstCamera = {.yawRad = glm::radians(48.0), .pitchRad = glm::radians(17.0)};
  info.remarks = clip->remarks;
}

void MocapTake::findErrorPeaks() {
  constexpr std::size_t kMarks = 6;
  constexpr double kWorthMarkingDeg = 3;
  const Clip& clip = *player_.clip;
  std::vector<std::pair<double, WorstJoint>> peaks;
  for (std::size_t from = 0; from + 1 < clip.frames; from += player_.keepEvery) {
    const double timeS =
        static_cast<double>(from + std::min(from + player_.keepEvery, clip.frames - 1)) / 2 * clip.frameS;
    const WorstJoint worst = worstJointAt(player_, timeS, true);
    if (worst.errorDeg > kWorthMarkingDeg && timeS <= timing().endS()) peaks.emplace_back(timeS, worst);
  }
  std::ranges::stable_sort(peaks, std::greater(), [](const auto& peak) { return peak.second.errorDeg; });
  worstJoint_ = peaks.empty() ? clip.figureRoot() : peaks.front().second.index;
  std::vector<Phase>& marks = mutableInfo().phases;
  for (const auto& peak : peaks) {
    const auto crowds = [&](const Phase& mark) {
      return std::abs(mark.timeS.low - peak.first) < timing().endS() / 14;
    };
    if (marks.size() < kMarks && std::ranges::none_of(marks, crowds))
      marks.push_back({{peak.first, peak.first}, {"degrees", {fixed(peak.second.errorDeg, 0)}}});
  }
}

std::size_t MocapTake::pickedJoint(const View& view) const {
  return !view.picked.empty() && *view.picked.begin() < body_.size() ? *view.picked.begin() : worstJoint_;
}

std::vector<Node> MocapTake::nodesOf(const ClipPlayer& player, double timeS, Side side) const {
  const std::string method = side == Side::Left ? "Euler" : "Quaternion";
  std::vector<Node> nodes{
      {.name = method + "Floor"},
      {method + "Figure", 0, matrixOf({alignment_.liftM * kUp}), MeshShape{nullptr, true}}};
  const ClipPlayer::Interval interval = player.intervalAt(timeS);
  for (std::size_t i = 0; i < body_.size(); ++i) {
    const Joint& joint = player.clip->joints[i];
    nodes.push_back({joint.name, joint.parent ? *joint.parent + kNodesBeforeJoints : 1,
                     matrixOf(alignment_.converted(player.localPose(joint, interval, frameBlendOn(side)))),
                     MeshShape{body_[i].mesh}, true});
  }
  return nodes;
}

glm::dmat4 MocapTake::parentFromNode(std::size_t node, double timeS, Side side) const {
  if (node < kNodesBeforeJoints) return matrixOf({node == 0 ? glm::dvec3(0) : alignment_.liftM * kUp});
  return matrixOf(alignment_.converted(player_.localPose(player_.clip->joints[node - kNodesBeforeJoints],
                                                         player_.intervalAt(timeS), frameBlendOn(side))));
}

std::vector<Pose> MocapTake::posesOnFloor(const ClipPlayer& player, double timeS, Side side) const {
  std::vector<Pose> poses = player.worldPoses(timeS, frameBlendOn(side));
  for (Pose& pose : poses) pose = Pose{alignment_.liftM * kUp} * alignment_.converted(pose);
  return poses;
}

MocapTake::JointSeries MocapTake::seriesOf(const Joint& joint) const {
  JointSeries series;
  glm::dvec3 lastDeg(0);
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    const ClipPlayer::Interval interval = player_.intervalAt(timing().timeOf(frame));
    const glm::dvec3 anglesDeg = player_.channelsDeg(joint, interval);
    lastDeg = player_.filtered && frame > 0 ? nearestEquivalentDeg(joint, anglesDeg, lastDeg) : anglesDeg;
    for (std::size_t i = 0; i < 3; ++i)
      series.channelsDeg[i].push_back(static_cast<float>(lastDeg[static_cast<int>(i)]));
    series.locksDeg.push_back(static_cast<float>(lockDegOf(player_, joint, interval)));
  }
  return series;
}

std::vector<Plot> MocapTake::plots(const View& view) const {
  const std::size_t picked = pickedJoint(view);
  const Joint& joint = player_.clip->joints[picked];
  std::vector<Plot> plots{{"joint_error", "°", {{errorsDeg_}}}};
  if (joint.turns.empty()) return plots;
  // The plots point into `series_`, and stay valid until another joint is picked.
  const auto series = series_(picked, [&] { return seriesOf(joint); });
  Plot channels{"channels", "°", {}};
  for (std::size_t i = 0; i < joint.turns.size(); ++i)
    channels.series.push_back({series->channelsDeg[i],
                               palette::axis(joint.turns[i].axis),
                               {"plain", {axisLetter(joint.turns[i].axis)}}});
  plots.push_back(std::move(channels));
  if (joint.turns.size() == 3) plots.push_back({"lock", "°", {{series->locksDeg, palette::kAccent}}});
  return plots;
}

std::vector<double> MocapTake::row(double timeS) const {
  return rows_.row(timing(), timeS, [&](double whenS) {
    std::vector<Pose> poses = player_.worldPoses(whenS, FrameBlend::Slerp);
    for (std::size_t i = 0; i < poses.size(); ++i)
      poses[i].position = poses[i] * player_.clip->joints[i].reported;
    return poses;
  });
}

}  // namespace ballrig
