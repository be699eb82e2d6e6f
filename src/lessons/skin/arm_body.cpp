#include "lessons/skin/arm_body.h"

#include "math/placement.h"
#include "scene/models.h"

namespace ballrig {

namespace {

// In the arm's rest pose, where it runs along X at a height of 1 m, from the chest at -1.4 to the knuckles
// at 1.4.
constexpr glm::dvec3 kHeadM{-1.72, 0, 1.78};
constexpr glm::dvec3 kWaistM{-1.72, 0, 0.36};

std::vector<Limb> bustLimbs() {
  return {{{-2.15, 0, 1}, {-1.4, 0, 1}, 0.28, 0.32},
          {{-1.72, 0, 0.88}, kWaistM, 0.44, 0.36},
          {{-1.72, 0, 1.2}, {-1.72, 0, 1.55}, 0.14, 0.12},
          {kHeadM - 0.08 * kUp, kHeadM + 0.06 * kUp, 0.22, 0.25},
          {kHeadM + glm::dvec3(0, -0.2, 0.02), kHeadM + glm::dvec3(0, -0.25, -0.06), 0.03, 0.045}};
}

std::vector<Limb> fingerLimbs() {
  std::vector<Limb> limbs{{{1, -0.1, 1}, {1.27, -0.33, 0.98}, 0.062, 0.042}};
  const std::array lengthsM{0.37, 0.42, 0.38, 0.29};
  for (std::size_t i = 0; i < lengthsM.size(); ++i) {
    const double acrossM = 0.082 * (static_cast<double>(i) - 1.5);
    limbs.push_back({{1.27, acrossM, 1}, {1.3 + lengthsM.at(i), 1.75 * acrossM, 0.98}, 0.046, 0.034});
  }
  return limbs;
}

}  // namespace

ArmBody::ArmBody(const Rgba& trunkColour, const Rgba& handColour)
    : bust(limbsMesh(bustLimbs(), trunkColour, glm::dvec3(0), Detail::Smooth)),
      fingers(limbsMesh(fingerLimbs(), handColour, glm::dvec3(0), Detail::Fine)) {}

void ArmBody::addTo(Scene& scene, const Pose& hand) const {
  scene.nodes.push_back({"Bust", 0, glm::dmat4(1), MeshShape{bust}});
  scene.nodes.push_back(
      {"Fingers", 0, placedAt(glm::mat3_cast(hand.rotation), hand * glm::dvec3(0)), MeshShape{fingers}});
}

std::vector<Sphere> bustExtent() {
  return {{kHeadM, 0.3}, {kWaistM, 0.4}, {{-2.15, 0, 1}, 0.3}};
}

}  // namespace ballrig
