#include <algorithm>

#include "math/ray.h"
#include "motion/rigs/contacts.h"

namespace ballrig {

namespace {

/// Two contacts may be this unequally near, and still both hold the ball.
constexpr double kEquallyNear = 1.08;
/// Points less than 25° apart, seen from the centre, are facets of one surface.
constexpr double kSameContactCosine = 0.906;

/// A triangle, and its nearest point. The ball's centre is the origin.
struct NearTriangle {
  std::array<glm::dvec3, 3> corners;
  glm::dvec3 faceNormal;
  glm::dvec3 pointM{0};
  double distanceM = 0;
  bool onFace = true;

  [[nodiscard]] bool isOver(const glm::dvec3& point, double slackM) const {
    for (std::size_t i = 0; i < 3; ++i) {
      const glm::dvec3 edge = corners.at((i + 1) % 3) - corners.at(i);
      const double inside = glm::dot(glm::cross(edge, point - corners.at(i)), faceNormal);
      if (inside < 0 && inside * inside > slackM * slackM * glm::dot(edge, edge)) return false;
    }
    return true;
  }

  void findNearestPoint() {
    pointM = faceNormal * glm::dot(corners[0], faceNormal);
    // With no slack, rounding could put a point on a seam in neither triangle.
    onFace = isOver(pointM, 1e-6 * glm::length(pointM));
    for (std::size_t i = 0; i < 3 && !onFace; ++i) {
      const glm::dvec3& to = corners.at((i + 1) % 3);
      const glm::dvec3 onEdge =
          glm::mix(corners.at(i), to, nearestFractionOfSegment({0, 0, 0}, corners.at(i), to));
      if (i == 0 || glm::dot(onEdge, onEdge) < glm::dot(pointM, pointM)) pointM = onEdge;
    }
    distanceM = glm::length(pointM);
  }

  /// Whether `other`'s nearest point is on this triangle too, and so has nearer points beside it.
  [[nodiscard]] bool passesUnder(const NearTriangle& other) const {
    const double slackM = 1e-3 * other.distanceM;
    return distanceM < other.distanceM - slackM / 100 &&
           std::abs(glm::dot(other.pointM - corners[0], faceNormal)) < slackM && isOver(other.pointM, slackM);
  }
};

double longestReachM(const BallSample& sample) {
  return std::max({sample.reachM(unitAxis(0)), sample.reachM(unitAxis(1)), sample.reachM(unitAxis(2))});
}

/// Searches one mesh. It halves the samples again and again, and keeps for each half only the triangles near
/// it, so it needs no tree, and a set that is far from the ball costs one pass.
class MeshSearch {
 public:
  MeshSearch(const Rig& rig, std::size_t node, std::span<const BallSample> samples, StepBudget& budget)
      : node_(node), mesh_(*rig.nodes[node].mesh), samples_(samples), budget_(budget) {
    const std::vector<std::size_t> carriers = carriersOf(rig, node);
    const bool moves =
        std::ranges::any_of(carriers, [&](std::size_t one) { return isKeyed(rig.nodes[one]); });
    glm::dmat4 meshFromWorld(1);
    for (const BallSample& sample : samples) {
      budget.spend(moves ? static_cast<double>(carriers.size()) / 4 : 0.02);
      if (moves || worldFromMesh_.empty()) {
        worldFromMesh_.push_back(withFullRank(worldFromMesh(rig, node, sample.timeS)));
        meshFromWorld = glm::inverse(worldFromMesh_.back());
      }
      const glm::dmat3 rows = glm::transpose(glm::dmat3(meshFromWorld));
      const glm::dvec3 centre = meshFromWorld * glm::dvec4(sample.centreM, 1);
      const glm::dvec3 reach = kMostGapRadii * longestReachM(sample) *
                               glm::dvec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2]));
      reaches_.push_back({centre - reach, centre + reach});
    }
  }

  void addTo(std::vector<std::vector<Touch>>& touches) { search(0, samples_.size(), {}, touches); }

 private:
  [[nodiscard]] const glm::vec3& corner(std::uint32_t triangle, std::size_t i) const {
    return mesh_.vertices[mesh_.corners[3 * std::size_t{triangle} + i]];
  }

  /// No `triangles` stands for all of them.
  void search(std::size_t from, std::size_t to, std::span<const std::uint32_t> triangles,
              std::vector<std::vector<Touch>>& touches) {
    const std::size_t count = triangles.empty() ? mesh_.corners.size() / 3 : triangles.size();
    budget_.spend(static_cast<double>(count) / 400);
    Bounds box = reaches_[from];
    for (std::size_t i = from; i < to; ++i)
      box = {glm::min(box.low, reaches_[i].low), glm::max(box.high, reaches_[i].high)};
    std::vector<std::uint32_t> inBox;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t triangle = triangles.empty() ? static_cast<std::uint32_t>(i) : triangles[i];
      const auto overlaps = [&](int axis) {
        const auto [low, high] =
            std::minmax({corner(triangle, 0)[axis], corner(triangle, 1)[axis], corner(triangle, 2)[axis]});
        return low <= box.high[axis] && high >= box.low[axis];
      };
      if (overlaps(0) && overlaps(1) && overlaps(2)) inBox.push_back(triangle);
    }
    if (inBox.empty()) return;
    if (to - from == 1) return addTouches(from, nearTriangles(from, inBox), touches[from]);
    search(from, (from + to) / 2, inBox, touches);
    search((from + to) / 2, to, inBox, touches);
  }

  [[nodiscard]] const glm::dmat4& worldFromMeshAt(std::size_t sample) const {
    return worldFromMesh_[std::min(sample, worldFromMesh_.size() - 1)];
  }

  /// Nearest first: those that the ball is over, and those that are about as near as any.
  std::vector<NearTriangle> nearTriangles(std::size_t sample, std::span<const std::uint32_t> triangles) {
    budget_.spend(static_cast<double>(triangles.size()) / 100);
    const double mostM = kMostGapRadii * longestReachM(samples_[sample]);
    glm::dmat4 fromMesh = worldFromMeshAt(sample);
    fromMesh[3] -= glm::dvec4(samples_[sample].centreM, 0);
    double leastM = mostM;
    std::vector<NearTriangle> found;
    const auto isFar = [&](const NearTriangle& one) {
      return !(one.distanceM <= (one.onFace ? mostM : kEquallyNear * leastM));
    };
    for (const std::uint32_t triangle : triangles) {
      NearTriangle one{};
      for (std::size_t i = 0; i < 3; ++i) one.corners.at(i) = fromMesh * glm::dvec4(corner(triangle, i), 1);
      const glm::dvec3 across = glm::cross(one.corners[1] - one.corners[0], one.corners[2] - one.corners[0]);
      if (across == glm::dvec3(0)) continue;
      one.faceNormal = glm::normalize(across);
      one.findNearestPoint();
      if (isFar(one)) continue;
      leastM = std::min(leastM, one.distanceM);
      found.push_back(one);
    }
    std::erase_if(found, isFar);
    std::ranges::sort(found, {}, &NearTriangle::distanceM);
    return found;
  }

  void addTouches(std::size_t sample, std::span<const NearTriangle> triangles,
                  std::vector<Touch>& touches) const {
    const Bounds& before = reaches_[sample == 0 ? 0 : sample - 1];
    const Bounds& after = reaches_[std::min(sample + 1, reaches_.size() - 1)];
    const glm::dvec3 travelM =
        glm::dmat3(worldFromMeshAt(sample)) * (after.low + after.high - before.low - before.high) / 2.0;
    const double radiusM = samples_[sample].radiusM();
    std::vector<glm::dvec3> covered;
    for (const NearTriangle& one : triangles) {
      // Students leave a ball half sunk, and its centre then says nothing of which side is up.
      const bool sunk = one.distanceM < 0.5 * radiusM;
      const glm::dvec3 normal =
          sunk ? std::copysign(1.0, one.faceNormal.z) * one.faceNormal : -one.pointM / one.distanceM;
      double cosine = -1;
      for (const glm::dvec3& other : covered) cosine = std::max(cosine, glm::dot(normal, other));
      if (cosine < 0.99) covered.push_back(normal);
      if (cosine > kSameContactCosine) continue;
      if (!one.onFace &&
          std::ranges::any_of(triangles, [&](const NearTriangle& other) { return other.passesUnder(one); }))
        continue;
      const double approach = std::abs(glm::dot(travelM, normal)) / (glm::length(travelM) + 1e-3 * radiusM);
      touches.push_back({node_, normal, -glm::dot(one.pointM, normal), approach, one.onFace});
    }
  }

  std::size_t node_;
  const RigMesh& mesh_;
  std::span<const BallSample> samples_;
  StepBudget& budget_;
  std::vector<glm::dmat4> worldFromMesh_;  ///< For each sample, or one for all if the mesh is still.
  /// For each sample, a box in the mesh's frame round all that it might touch.
  std::vector<Bounds> reaches_;
};

}  // namespace

std::vector<std::vector<Touch>> touchesOf(const Rig& rig, std::span<const std::size_t> nodes,
                                          std::span<const BallSample> samples, StepBudget& budget) {
  std::vector<std::vector<Touch>> touches(samples.size());
  for (const std::size_t node : nodes) MeshSearch(rig, node, samples, budget).addTo(touches);
  return touches;
}

}  // namespace ballrig
