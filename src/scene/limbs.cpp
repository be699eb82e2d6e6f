#include "scene/figures.h"
#include "scene/models.h"

namespace ballrig {

std::shared_ptr<const Mesh> limbsMesh(std::span<const Limb> limbs, const Rgba& colour,
                                      const glm::dvec3& front, Detail detail) {
  const std::uint32_t sides = std::array{4U, 14U, 24U}.at(static_cast<std::size_t>(detail));
  // The latitudes of the vertex rings on each hemispherical cap, measured from its equator.
  const std::vector<double> latitudesRad =
      std::array<std::vector<double>, 3>{{{0}, {0, 0.52, 1.05}, {0, 0.32, 0.64, 0.96, 1.28}}}.at(
          static_cast<std::size_t>(detail));
  const auto rings = static_cast<std::uint32_t>(2 * latitudesRad.size());
  const std::vector<Face> pattern = tubeFaces(rings, sides);
  std::vector<glm::dvec3> positions;
  std::vector<Rgba> colours;
  std::vector<Face> faces;
  for (const Limb& limb : limbs) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    for (const Face& face : pattern) faces.push_back({first + face[0], first + face[1], first + face[2]});
    const bool ball = glm::distance(limb.from, limb.to) < 1e-3 * limb.fromRadius;
    const glm::dvec3 along = ball ? kUp : glm::normalize(limb.to - limb.from);
    const glm::dvec3 across = front - along * glm::dot(front, along);
    const glm::dvec3 u =
        glm::length(across) > 0.4 ? glm::normalize(across) : glm::cross(perpendicularTo(along), along);
    const glm::dvec3 v = glm::cross(along, u);
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
      const bool far = ring >= rings / 2;
      const double latitudeRad =
          far ? latitudesRad[ring - rings / 2] + 0.01 : -latitudesRad[rings / 2 - 1 - ring];
      for (std::uint32_t side = 0; side < sides; ++side) {
        const double turnRad = 2 * kPi * side / sides;
        const glm::dvec3 out = std::cos(latitudeRad) * (std::cos(turnRad) * u + std::sin(turnRad) * v) +
                               std::sin(latitudeRad) * along;
        positions.push_back(far ? limb.to + limb.toRadius * out : limb.from + limb.fromRadius * out);
        colours.push_back(glm::mix(colour, rgba(0xFAF8F2),
                                   std::cos(turnRad) > 0.6 && front != glm::dvec3(0) ? 0.75F : 0.0F));
      }
    }
    positions.insert(positions.end(), {limb.from - limb.fromRadius * along, limb.to + limb.toRadius * along});
    colours.insert(colours.end(), 2, colour);
  }
  if (faces.empty()) return nullptr;
  return std::make_shared<const Mesh>(Topology(std::move(faces), positions.size()), positions, colours);
}

}  // namespace ballrig
