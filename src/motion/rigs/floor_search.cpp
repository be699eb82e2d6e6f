#include "motion/rigs/floor_search.h"

#include <algorithm>
#include <cmath>

#include "math/best_rotation.h"
#include "motion/rigs/mesh_queries.h"
#include "motion/rolling/mistakes.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// The world, or a node.
using Frame = std::optional<std::size_t>;

constexpr std::size_t kProbes = 12;
/// How far a ball may stray from a plane or a mesh, in radii, and still be on it.
constexpr double kOnPlaneRadii = 0.1;
constexpr double kTouchingRadii = 0.15;

/// A node's position and rotation, without its scale, so that lengths in it stay metres.
struct RigidPose {
  glm::dquat worldFromFrame = kNoRotation;
  glm::dvec3 originM{0};

  [[nodiscard]] glm::dvec3 fromWorld(const glm::dvec3& pointM) const {
    return glm::conjugate(worldFromFrame) * (pointM - originM);
  }
};

RigidPose rigidPoseOf(const Rig& rig, Frame frame, double timeS) {
  if (!frame) return {};
  const glm::dmat4 matrix = worldFromNode(rig, frame, timeS);
  glm::dmat3 axes(matrix);
  // A plane may have a zero scale along its normal, so rebuild that axis from the other two.
  for (int i = 0; i < 3; ++i) {
    if (glm::length(axes[i]) == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
  }
  return {std::isnormal(glm::determinant(axes)) ? rotationPart(axes) : kNoRotation, matrix[3]};
}

/// Whether the ball keeps its height over a plane with this normal, or rises only as it grows.
bool keepsToPlane(std::span<const BallSample> samples, const glm::dvec3& normal) {
  const auto staysWith = [&](double growth) {
    const auto heightM = [&](const BallSample& one) {
      return glm::dot(one.centreM, normal) - growth * one.reachM(normal);
    };
    return std::ranges::all_of(samples, [&](const BallSample& one) {
      return std::abs(heightM(one) - heightM(samples[0])) < kOnPlaneRadii * one.reachM(normal);
    });
  };
  return staysWith(1) || staysWith(0);
}

/// The normal of the plane that the path spans, on the side of `up`. For a straight path, the nearest to
/// `up`.
glm::dvec3 normalOfPath(std::span<const BallSample> samples, const glm::dvec3& up) {
  const auto longest = [&](const auto& measure) {
    glm::dvec3 best(0);
    for (const BallSample& sample : samples) {
      const glm::dvec3 one = measure(sample.centreM - samples[0].centreM);
      if (glm::length(one) > glm::length(best)) best = one;
    }
    return best;
  };
  const glm::dvec3 along = glm::normalize(longest([](const glm::dvec3& offset) { return offset; }));
  glm::dvec3 normal = longest([&](const glm::dvec3& offset) { return glm::cross(along, offset); });
  if (glm::length(normal) < kOnPlaneRadii * samples[0].reachM(up)) normal = up - along * glm::dot(up, along);
  return glm::normalize(normal) * (glm::dot(normal, up) < 0 ? -1.0 : 1.0);
}

bool restsOnOrigin(const BallSample& sample, const glm::dvec3& normal) {
  return std::abs(glm::dot(sample.centreM, normal) / sample.reachM(normal) - 1) < kOnPlaneRadii;
}

double slipOf(const FloorReading& reading) {
  return slipFraction(stepsOf(reading.motion.frames));
}

/// A sort key, lowest best: a floor on which the ball rolls, then a known mistake, then the least slip.
std::pair<bool, double> unlikeliness(const FloorReading& reading) {
  const double slip = slipOf(reading);
  return {slip > 0.1 && !fitMistake(reading.motion.frames, 0.02), slip};
}

class FloorSearch {
 public:
  FloorSearch(const Rig& rig, std::size_t ball, std::span<const BallSample> samples, StepBudget& budget)
      : rig_(rig), ball_(ball), samples_(samples), budget_(budget) {
    const std::size_t count = std::min(kProbes, samples.size());
    for (std::size_t i = 0; i < count; ++i)
      probes_.push_back(samples[i * (samples.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
  }

  FloorReading best() {
    for (std::size_t node = 0; node < rig_.nodes.size(); ++node) {
      const bool other = !rig_.nodes[node].triangles.empty() && node != ball_;
      if (other && std::ranges::count(lineageOf(rig_, node), ball_) == 0) tryMesh(node);
    }
    if (found_.empty() && !keepsToPlane(samples_, kUp)) tryUneven();
    if (found_.empty()) tryWithoutMesh();
    if (found_.empty()) found_.push_back({FloorKind::Assumed, overPlane(samples_, kUp)});
    return *std::ranges::min_element(found_, {}, unlikeliness);
  }

 private:
  [[nodiscard]] std::vector<BallSample> seenFrom(Frame frame, std::span<const BallSample> samples) const {
    budget_.spend(static_cast<double>(samples.size()));
    std::vector<BallSample> seen;
    for (const BallSample& sample : samples) {
      const RigidPose pose = rigidPoseOf(rig_, frame, sample.timeS);
      seen.push_back({sample.timeS, pose.fromWorld(sample.centreM),
                      glm::mat3_cast(glm::conjugate(pose.worldFromFrame)) * sample.axesM});
    }
    return seen;
  }

  /// Whether the ball moves in this reference frame. False in the frame of a parent that carries it.
  [[nodiscard]] static bool travels(std::span<const BallSample> seen) {
    return std::ranges::any_of(seen, [&](const BallSample& one) {
      const double grownM = std::abs(one.reachM(kUp) - seen[0].reachM(kUp));
      return glm::distance(one.centreM, seen[0].centreM) > grownM + 0.05 * one.reachM(kUp);
    });
  }

  [[nodiscard]] bool moveTogether(Frame one, Frame other) const {
    const auto relative = [&](double timeS) {
      const RigidPose a = rigidPoseOf(rig_, one, timeS);
      const RigidPose b = rigidPoseOf(rig_, other, timeS);
      return RigidPose{glm::conjugate(a.worldFromFrame) * b.worldFromFrame, a.fromWorld(b.originM)};
    };
    const RigidPose first = relative(probes_[0].timeS);
    return std::ranges::all_of(probes_, [&](const BallSample& probe) {
      const RigidPose now = relative(probe.timeS);
      return angleBetweenRad(first.worldFromFrame, now.worldFromFrame) < 1e-3 &&
             glm::distance(first.originM, now.originM) < 1e-2 * probe.reachM(kUp);
    });
  }

  /// The frame in which the ball's position was keyed, if that is fixed to the floor, or else the floor's
  /// own.
  [[nodiscard]] Frame keyedFrameOn(std::size_t floor) const {
    for (const std::size_t node : lineageOf(rig_, ball_)) {
      if (node != ball_ && moveTogether(node, floor)) return node;
    }
    return moveTogether(std::nullopt, floor) ? std::nullopt : Frame(floor);
  }

  [[nodiscard]] std::vector<glm::dvec3> cornersIn(Frame frame, std::size_t node) const {
    const double timeS = samples_[0].timeS;
    const RigidPose pose = rigidPoseOf(rig_, frame, timeS);
    const glm::dmat4 matrix = worldFromNode(rig_, node, timeS);
    std::vector<glm::dvec3> corners;
    for (const glm::vec3& corner : rig_.nodes[node].triangles)
      corners.push_back(pose.fromWorld(matrix * glm::dvec4(corner, 1)));
    return corners;
  }

  void tryMesh(std::size_t node) {
    const Frame frame = keyedFrameOn(node);
    const std::vector<glm::dvec3> corners = cornersIn(frame, node);
    const std::vector<BallSample> probes = seenFrom(frame, probes_);
    const glm::dvec3 up = glm::conjugate(rigidPoseOf(rig_, frame, probes[0].timeS).worldFromFrame) * kUp;
    std::vector<glm::dvec3> normals;
    for (const BallSample& probe : probes) {
      budget_.spend(static_cast<double>(corners.size()) / 64 + 1);
      const NearestPoint nearest = nearestOnMesh(corners, probe.centreM);
      const double radiusM = probe.reachM(nearest.faceNormal);
      const double heightM = glm::dot(probe.centreM - nearest.pointM, nearest.faceNormal);
      const double distanceM = glm::distance(probe.centreM, nearest.pointM);
      // Accept a ball that is over a face and near it, since students leave balls half sunk or floating.
      if (distanceM > 2.1 * radiusM || distanceM - std::abs(heightM) > kTouchingRadii * radiusM) continue;
      const double side = std::abs(heightM) > 0.5 * radiusM ? heightM : glm::dot(nearest.faceNormal, up);
      normals.push_back(side < 0 ? -nearest.faceNormal : nearest.faceNormal);
    }
    if (normals.empty()) return;
    nearMeshes_.push_back(node);
    const glm::dvec3 normal = normals[normals.size() / 2];
    // Reject walls and ceilings: taking one for the floor could make a wrong rotation axis look right.
    if (2 * normals.size() < probes.size() || glm::dot(normal, up) < 0.3) return;
    const std::vector<BallSample> seen = seenFrom(frame, samples_);
    if (!keepsToPlane(seen, normal) ||
        (!travels(seen) && std::ranges::count(lineageOf(rig_, ball_), node) == 0))
      return;
    found_.push_back({FloorKind::Flat, overPlane(seen, normal)});
  }

  void tryWithoutMesh() {
    if (keepsToPlane(samples_, kUp)) found_.push_back({FloorKind::Flat, overPlane(samples_, kUp)});
    const bool level = !found_.empty();
    std::vector<Frame> frames{std::nullopt};
    for (const std::size_t node : lineageOf(rig_, ball_)) {
      if (node != ball_ && !moveTogether(node, std::nullopt)) frames.emplace_back(node);
    }
    for (const Frame& frame : frames) {
      const std::vector<BallSample> seen = seenFrom(frame, samples_);
      if ((!frame && level) || !travels(seen)) continue;
      const glm::dquat frameFromWorld =
          glm::conjugate(rigidPoseOf(rig_, frame, seen[0].timeS).worldFromFrame);
      // Also try -Y, which is where a Z-up scene's up lands if it was exported as Y-up without conversion.
      for (const glm::dvec3& up : {kUp, glm::dvec3(0, -1, 0)}) {
        const glm::dvec3 normal = normalOfPath(seen, frameFromWorld * up);
        if (!(glm::dot(normal, frameFromWorld * up) > 0.3) || !keepsToPlane(seen, normal)) continue;
        FloorReading reading{FloorKind::Flat, overPlane(seen, normal)};
        // A ball that bounces along a line also stays in a vertical plane, so -Y needs further evidence.
        if (up == kUp || slipOf(reading) < 0.1 || restsOnOrigin(seen[0], normal))
          found_.push_back(std::move(reading));
        break;
      }
    }
  }

  void tryUneven() {
    std::vector<glm::dvec3> corners;
    const Frame frame = nearMeshes_.empty() ? std::nullopt : keyedFrameOn(nearMeshes_[0]);
    for (const std::size_t node : nearMeshes_) {
      if (moveTogether(frame, node)) std::ranges::copy(cornersIn(frame, node), std::back_inserter(corners));
    }
    if (corners.empty()) return;
    const std::vector<BallSample> seen = seenFrom(frame, samples_);
    std::vector<glm::dvec3> normals;
    std::size_t touching = 0;
    for (const BallSample& sample : seen) {
      budget_.spend(static_cast<double>(corners.size()) / 64 + 1);
      const glm::dvec3 awayM = sample.centreM - nearestOnMesh(corners, sample.centreM).pointM;
      const glm::dvec3 normal = glm::normalize(awayM);
      const bool touches = std::abs(glm::length(awayM) / sample.reachM(normal) - 1) < kTouchingRadii;
      normals.push_back(touches ? normal : glm::dvec3(0));
      touching += touches ? 1 : 0;
    }
    FloorReading reading{FloorKind::Uneven, unrolled(seen, normals)};
    const bool enough =
        4 * touching >= seen.size() && pathLengthM(stepsOf(reading.motion.frames)) > seen[0].reachM(kUp);
    if (!enough) return;
    found_.push_back(std::move(reading));
    // Also try a level floor: a bouncing ball may be rigged to keep rolling while in the air.
    if (touching < seen.size()) found_.push_back({FloorKind::Assumed, overPlane(samples_, kUp)});
  }

  const Rig& rig_;
  std::size_t ball_;
  std::span<const BallSample> samples_;
  StepBudget& budget_;
  std::vector<BallSample> probes_;  ///< A few of the samples, evenly spread.
  std::vector<std::size_t> nearMeshes_;
  std::vector<FloorReading> found_;
};

}  // namespace

FloorReading findFloor(const Rig& rig, std::size_t ball, std::span<const BallSample> samples,
                       StepBudget& budget) {
  return FloorSearch(rig, ball, samples, budget).best();
}

}  // namespace ballrig
