#include "lessons/ik/ik_take.h"

#include <algorithm>

#include <fmt/format.h>

#include "lessons/between_frames.h"
#include "lessons/ik/ik_lesson.h"
#include "math/placement.h"
#include "roll/rotation.h"
#include "scene/models.h"

namespace ballrig {

namespace {

/// The floor and the pedestal.
constexpr std::size_t kNodesBeforeChain = 2;

Chain chainOf(const Document& document, Side side) {
  Chain chain{{}, side == Side::Left ? LimitRule::EulerClamp : LimitRule::SwingTwist};
  for (const double lengthM : document[ik_keys::kBones]) chain.bones.push_back({lengthM});
  const Table& table = document[ik_keys::kLimits];
  const std::size_t width = document.schema()[ik_keys::kLimits].fields.size();
  const double offPlane = document[ik_keys::kPlanar] ? 0 : 1;
  for (std::size_t i = 0; i < table.size(); i += width) {
    if (table[i + 1] > table[i + 2])
      throw InputError({"error.limit_order", {table[i + 1], table[i + 2]}},
                       {.key = ik_keys::kLimits, .part = fmt::format("[{}]", i / width)});
    // A limit on a missing bone is ignored, not an error, so that removing a bone does not lose its limit.
    if (const auto joint = static_cast<std::size_t>(table[i]); joint < chain.bones.size())
      chain.bones[joint].limit = {glm::radians(table[i + 1]), glm::radians(table[i + 2]),
                                  offPlane * glm::radians(table[i + 3]),
                                  offPlane * glm::radians(table[i + 4])};
  }
  return chain;
}

IkMethod methodOf(const Document& document, Side side) {
  const bool isRight = side == Side::Right;
  // With `left_start` "last", both chains start from their previous pose and differ only in their limits.
  const bool follows = isRight || document[ik_keys::kLeftStart] == "last";
  const bool analytic = document[ik_keys::kSolver] == "analytic";
  if (const std::size_t bones = document[ik_keys::kBones].size(); analytic && bones != 2)
    throw InputError({"error.two_bones", {bones}}, {.key = ik_keys::kBones});
  const bool stepwise = !analytic && document[ik_keys::kStepwise];
  return {.chain = chainOf(document, side),
          .analytic = analytic,
          .follows = follows,
          .planar = document[ik_keys::kPlanar],
          .stepwise = stepwise,
          .damping = (stepwise ? isRight : follows) ? document[ik_keys::kDamping] : 0,
          .flipped = document[ik_keys::kElbow] == "flipped",
          .poleM = follows && analytic && document.has(ik_keys::kPole)
                       ? std::optional(document[ik_keys::kPole])
                       : std::nullopt};
}

Camera firstCameraFor(const IkMethod& method) {
  if (method.planar) return {.yawRad = 0, .pitchRad = glm::radians(72.0)};
  // With no pole target the triangle is nearly horizontal, so the camera must look from higher up.
  const bool level = method.analytic && !method.poleM;
  return {.yawRad = glm::radians(18.0), .pitchRad = glm::radians(level ? 56.0 : 32.0)};
}

std::vector<Phase> sweepPhases(std::size_t bones, double endS) {
  constexpr int kMostNamed = 8;
  const double sweepS = CcdTurn::kEachS * static_cast<double>(bones);
  std::vector<Phase> sweeps;
  for (int i = 0; i < kMostNamed && i * sweepS < endS; ++i)
    sweeps.push_back({{i * sweepS, std::min((i + 1) * sweepS, endS)}, {"ik.sweep", {i + 1}}});
  return sweeps;
}

}  // namespace

IkTake::IkTake(const Document& document, const Progress& progress)
    : RigidTake(document),
      left_(methodOf(document, Side::Left), document[ik_keys::kTarget], timing().endS(),
            {"error.reach_budget", ik_keys::kTarget, progress}),
      right_(methodOf(document, Side::Right), document[ik_keys::kTarget], timing().endS(),
             {"error.reach_budget", ik_keys::kTarget, progress}),
      series_{seriesOf(Side::Left, progress), seriesOf(Side::Right, progress)} {
  findExtent();
  makeMeshes();

  TakeInfo& info = mutableInfo();
  info.columns = JointRows::columns();
  for (std::size_t i = 0; i <= bones_.size(); ++i) info.jointNames.push_back(fmt::format("joint{}", i));
  info.firstCamera = firstCameraFor(right_.method());
  if (right_.method().stepwise) info.phases = sweepPhases(bones_.size(), timing().endS());
}

IkTake::Series IkTake::seriesOf(Side side, const Progress& progress) const {
  const IkMotion& solver = motion(side);
  const std::size_t probes = 8000 / (chain(side).bones.size() + 4);
  const auto missAt = [&](double timeS) {
    return glm::distance(chain(side).tip(solver.at(timeS)),
                         solver.inPlane(document()[ik_keys::kTarget].valueAt(timeS)));
  };
  const auto speedAt = [&](double timeS) {
    const JointRotations before = solver.at(std::max(timeS - 1 / timing().fps, 0.0));
    const JointRotations now = solver.at(timeS);
    double mostRad = 0;
    for (std::size_t i = 0; i < now.size(); ++i)
      mostRad = std::max(mostRad, angleBetweenRad(before[i], now[i]));
    return glm::degrees(mostRad) * timing().fps;
  };
  return {sampledSeries(timing(), probes, missAt, progress),
          sampledSeries(timing(), probes, speedAt, progress)};
}

void IkTake::findExtent() {
  constexpr int kSamples = 24;
  const double reachM = chain(Side::Right).reachM();
  const auto add = [&](const glm::dvec3& pointM) {
    // Clamped to twice the reach, or framing a distant target would make the chain tiny.
    extent_.push_back({pointM / std::max(1.0, glm::length(pointM) / (2 * reachM)), 0.1 * reachM});
  };
  for (int sample = 0; sample <= kSamples; ++sample) {
    const double timeS = timing().endS() * sample / kSamples;
    for (const Side side : {Side::Left, Side::Right}) {
      for (const Pose& pose : chain(side).poses(motion(side).at(timeS))) add(pose.position);
    }
    add(right_.inPlane(document()[ik_keys::kTarget].valueAt(timeS)));
    if (const auto& pole = right_.method().poleM) add(right_.inPlane(pole->valueAt(timeS)));
  }
  // The floor's height is quantised, so that it does not creep while a key is dragged.
  const double stepM = (right_.method().planar ? 0.05 : 0.2) * reachM;
  floorM_ = stepM * std::floor((boundsOf(extent_).low.z + 0.06 * reachM) / stepM);
  extent_.push_back({floorM_ * kUp, 0.1 * reachM});
}

void IkTake::makeMeshes() {
  const Chain& bones = chain(Side::Right);
  const double reachM = bones.reachM();
  const auto count = static_cast<double>(bones.bones.size());
  const double thickestM = reachM * std::min(0.04, 0.3 / count);
  for (const Chain::Bone& bone : bones.bones) {
    const auto index = static_cast<double>(bones_.size());
    const double radiusM = std::min(thickestM * (1 - 0.4 * index / count), 0.3 * bone.lengthM);
    const std::array limbs{
        Limb{{0, 0, 0}, {bone.lengthM - 0.4 * radiusM, 0, 0}, 0.85 * radiusM, 0.45 * radiusM},
        Limb{{0, 0, 0}, {0, 0, 0}, 1.2 * radiusM, 1.2 * radiusM}};
    bones_.push_back(limbsMesh(limbs, rgba(bones_.size() % 2 == 0 ? 0xD9A066 : 0x6FA8DC), kUp));
  }
  const std::array post{Limb{(floorM_ + 0.5 * thickestM) * kUp, {0, 0, 0}, 0.5 * thickestM, 0.4 * thickestM}};
  pedestal_ = limbsMesh(post, palette::kMetal.onDark, unitAxis(0));
}

std::vector<Node> IkTake::nodesOf(const JointRotations& bends, Side side) const {
  const std::string method = side == Side::Left ? "Euler" : "Quaternion";
  std::vector<Node> nodes{
      {.name = method + "Floor", .parentFromNode = placedAt(glm::dmat3(1), floorM_ * kUp)},
      {method + "Chain", 0, placedAt(glm::dmat3(1), -floorM_ * kUp), MeshShape{pedestal_, true}}};
  glm::dvec3 offsetM(0);
  for (std::size_t i = 0; i <= bends.size(); ++i) {
    const bool tip = i == bends.size();
    nodes.push_back({fmt::format("joint{}", i), nodes.size() - 1,
                     placedAt(glm::mat3_cast(tip ? kNoRotation : bends[i]), offsetM),
                     MeshShape{tip ? nullptr : bones_[i]}, true});
    if (!tip) offsetM.x = chain(side).bones[i].lengthM;
  }
  return nodes;
}

/// Slerps between whole frames: the left chain's motion is discontinuous, so no finite number of exported
/// keys could follow it exactly.
glm::dquat IkTake::exportedBend(std::size_t joint, double timeS, Side side) const {
  const std::scoped_lock lock(mutex_);
  std::vector<JointRotations>& frames = frames_.at(indexOf(side));
  frames.resize(timing().lastFrame() + 2);
  return betweenFrames(timing(), timeS,
                       [&](std::size_t frame, double frameS) {
                         if (frames[frame].empty()) frames[frame] = motion(side).at(frameS);
                         return Pose{.rotation = frames[frame][joint]};
                       })
      .rotation;
}

std::vector<Node> IkTake::nodesAt(double timeS, Side side) const {
  JointRotations bends(bones_.size());
  for (std::size_t i = 0; i < bends.size(); ++i) bends[i] = exportedBend(i, timeS, side);
  return nodesOf(bends, side);
}

glm::dmat4 IkTake::parentFromNode(std::size_t node, double timeS, Side side) const {
  if (node < kNodesBeforeChain) return placedAt(glm::dmat3(1), (node == 0 ? floorM_ : -floorM_) * kUp);
  const std::size_t joint = node - kNodesBeforeChain;
  return placedAt(glm::mat3_cast(joint == bones_.size() ? kNoRotation : exportedBend(joint, timeS, side)),
                  {joint == 0 ? 0 : chain(side).bones[joint - 1].lengthM, 0, 0});
}

std::vector<Plot> IkTake::plots(const View& /*view*/) const {
  std::vector<Plot> plots{panesPlot("joint_speed", "°/s", series_[0].speedsDegPerS, series_[1].speedsDegPerS),
                          panesPlot("miss", "m", series_[0].missesM, series_[1].missesM)};
  if (right_.method().stepwise) std::swap(plots[0], plots[1]);
  return plots;
}

std::vector<double> IkTake::row(double timeS) const {
  return rows_.row(timing(), timeS, [&](double whenS) { return chain(Side::Right).poses(right_.at(whenS)); });
}

}  // namespace ballrig
