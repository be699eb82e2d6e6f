#include "motion/rigs/ball_search.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "motion/rigs/mesh_queries.h"

namespace ballrig {

namespace {

/// A ball that travels less than this counts as not moving.
constexpr double kLeastPathRadii = 0.1;

/// Maps the unit sphere to a ball, in its node's frame.
using BallShape = glm::dmat4;

BallShape shapeOf(const Sphere& sphere) {
  return {
      {sphere.radiusM, 0, 0, 0}, {0, sphere.radiusM, 0, 0}, {0, 0, sphere.radiusM, 0}, {sphere.centre, 1}};
}

bool isKeyed(const RigNode& node) {
  return std::ranges::any_of(node.channels, [](const RigChannel& channel) {
    return std::ranges::adjacent_find(channel.values, [](const glm::vec4& a, const glm::vec4& b) {
             return glm::distance(a, b) > 1e-4F * (1 + glm::length(a));
           }) != channel.values.end();
  });
}

class BallSearch {
 public:
  BallSearch(const Rig& rig, const BallChoice& choice, const Progress& progress)
      : rig_(rig), choice_(choice), budget_("error.rig_budget", "", progress), children_(rig.nodes.size()) {
    for (std::size_t i = 0; i < rig.nodes.size(); ++i) {
      if (const auto parent = rig.nodes[i].parent) children_[*parent].push_back(i);
    }
  }

  FoundBall named() {
    std::vector<std::size_t> nodes;
    // An exact name wins over one in another case, and a mesh over a helper of the same name.
    for (const bool exact : {true, false}) {
      for (std::size_t i = 0; i < rig_.nodes.size(); ++i) {
        const std::string& name = rig_.nodes[i].name;
        if (exact ? name == choice_.name : lowercase(name) == lowercase(choice_.name)) nodes.push_back(i);
      }
    }
    if (nodes.empty()) {
      const std::vector<std::string> names = objectNames(rig_);
      throw NoBall({"error.rig_name",
                    {excerpt(choice_.name), names.empty() ? "" : nearestName(excerpt(choice_.name), names)}});
    }
    for (const std::size_t node : nodes) {
      if (const auto shape = shapeOfNode(node)) return moving(node, *shape);
    }
    if (!choice_.radiusM) throw NoBall({"error.rig_not_round", {excerpt(choice_.name)}});
    return moving(nodes.front(), BallShape(1));
  }

  FoundBall any() {
    std::vector<FoundBall> found;
    std::string still;
    std::vector<bool> inBall(rig_.nodes.size());
    for (std::size_t node = 0; node < rig_.nodes.size(); ++node) {
      const RigNode& one = rig_.nodes[node];
      // Skip unanimated children of a ball, such as an eye or a marker: they are not balls of their own.
      inBall[node] = one.parent && inBall[*one.parent] && !isKeyed(one);
      const auto shape = inBall[node] ? std::nullopt : shapeOfNode(node);
      if (!shape) continue;
      inBall[node] = true;
      if (auto ball = tracked(node, *shape)) {
        found.push_back(std::move(*ball));
      } else {
        still = one.name;
      }
    }
    if (found.empty())
      throw NoBall({still.empty() ? "error.rig_no_ball" : "error.rig_still", {excerpt(still)}});
    const auto best = std::ranges::min_element(found, {}, [](const FoundBall& ball) {
      return std::pair(ball.floor.kind == FloorKind::Assumed,
                       slipFraction(stepsOf(ball.floor.motion.frames)));
    });
    for (const FoundBall& ball : found) {
      if (&ball != &*best) best->others.push_back(ball.name);
    }
    return *best;
  }

 private:
  void gatherFixedParts(std::size_t node, const glm::dmat4& ballFromNode, std::vector<glm::dvec3>& corners,
                        std::size_t& parts) {
    budget_.spend(static_cast<double>(rig_.nodes[node].triangles.size()) / 16 + 1);
    for (const glm::vec3& corner : rig_.nodes[node].triangles)
      corners.emplace_back(ballFromNode * glm::dvec4(corner, 1));
    parts += rig_.nodes[node].triangles.empty() ? 0U : 1U;
    for (const std::size_t child : children_[node]) {
      if (!isKeyed(rig_.nodes[child]))
        gatherFixedParts(child, ballFromNode * parentFromNode(rig_.nodes[child], 0), corners, parts);
    }
  }

  std::optional<BallShape> shapeOfNode(std::size_t node) {
    if (rig_.radiusM) return shapeOf({.radiusM = *rig_.radiusM});
    std::vector<glm::dvec3> corners(rig_.nodes[node].triangles.begin(), rig_.nodes[node].triangles.end());
    budget_.spend(static_cast<double>(corners.size()) / 16 + 1);
    if (corners.empty() && isKeyed(rig_.nodes[node])) {
      // A ball may be several meshes under one empty node, like a beach ball. A lone mesh has its own node.
      std::size_t parts = 0;
      gatherFixedParts(node, glm::dmat4(1), corners, parts);
      if (parts < 2 && choice_.name.empty()) return std::nullopt;
      const auto isBall = [&](std::size_t child) {
        return !isKeyed(rig_.nodes[child]) && shapeOfNode(child);
      };
      if (choice_.name.empty() && std::ranges::any_of(children_[node], isBall)) return std::nullopt;
    }
    if (const auto sphere = sphereOfMesh(corners)) return shapeOf(*sphere);
    // Try again with the node's scale applied, since the mesh may be a sphere only once scaled.
    const glm::dmat3 stretch = glm::dmat3(worldFromNode(rig_, node, 0));
    if (corners.empty() || !std::isnormal(glm::determinant(stretch))) return std::nullopt;
    for (glm::dvec3& corner : corners) corner = stretch * corner;
    const auto sphere = sphereOfMesh(corners);
    return sphere ? std::optional(glm::dmat4(glm::inverse(stretch)) * shapeOf(*sphere)) : std::nullopt;
  }

  std::optional<FoundBall> tracked(std::size_t node, const BallShape& shape) {
    const std::size_t depth = lineageOf(rig_, node).size();
    std::vector<BallSample> samples;
    for (const double timeS : keyTimesS(rig_, node)) {
      budget_.spend(static_cast<double>(depth) / 4 + 1);
      const glm::dmat4 matrix = worldFromNode(rig_, node, timeS) * shape;
      // Skip frames in which the ball is scaled to zero, as before it pops into view.
      const bool seen = std::isnormal(static_cast<float>(glm::determinant(glm::dmat3(matrix))));
      if (seen && glm::length(matrix[3]) < 1e12) samples.push_back({timeS, matrix[3], glm::dmat3(matrix)});
    }
    if (samples.size() < 2) return std::nullopt;
    if (choice_.radiusM) {
      const double factor = *choice_.radiusM / samples[0].reachM(kUp);
      for (BallSample& sample : samples) sample.axesM *= factor;
    }
    FoundBall ball{rig_.nodes[node].name, findFloor(rig_, node, samples, budget_), {}, rig_.curvesLost};
    const std::vector<BallFrame>& frames = ball.floor.motion.frames;
    return pathLengthM(stepsOf(frames)) > kLeastPathRadii * frames[0].radiusM ? std::optional(ball)
                                                                              : std::nullopt;
  }

  FoundBall moving(std::size_t node, const BallShape& shape) {
    std::optional<FoundBall> ball = tracked(node, shape);
    if (!ball) throw NoBall({"error.rig_still", {excerpt(rig_.nodes[node].name)}});
    return *ball;
  }

  const Rig& rig_;
  const BallChoice& choice_;
  StepBudget budget_;
  std::vector<std::vector<std::size_t>> children_;
};

}  // namespace

FoundBall findBall(const Rig& rig, const BallChoice& choice, const Progress& progress) {
  BallSearch search(rig, choice, progress);
  return choice.name.empty() ? search.any() : search.named();
}

std::vector<Message> remarksOn(const FoundBall& ball) {
  std::vector<Message> remarks;
  if (!ball.others.empty()) remarks.push_back({"rig.several", {ball.name, excerpt(listed(ball.others))}});
  if (ball.floor.kind == FloorKind::Uneven) remarks.push_back({"rig.uneven"});
  if (ball.floor.kind == FloorKind::Assumed) remarks.push_back({"rig.assumed"});
  return remarks;
}

std::vector<std::string> objectNames(const Rig& rig) {
  std::vector<std::string> names;
  for (const RigNode& node : rig.nodes) {
    if (!node.name.empty() && (!node.triangles.empty() || isKeyed(node))) names.push_back(node.name);
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

}  // namespace ballrig
