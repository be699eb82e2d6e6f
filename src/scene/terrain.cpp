#include "scene/terrain.h"

namespace ballrig {

namespace {

constexpr std::uint32_t kSide = 145;

}  // namespace

Terrain::Terrain(const std::function<std::optional<double>(const glm::dvec2&)>& heightM,
                 const glm::dvec2& centreM, double reachM)
    : originM(centreM, heightM(centreM).value_or(0)) {
  const double cellM = 2 * reachM / (kSide - 1);
  const auto offsetOf = [&](std::uint32_t index) {
    return glm::dvec2(glm::uvec2(index % kSide, index / kSide)) * cellM - reachM;
  };
  std::vector<std::optional<double>> heightsM;
  for (std::uint32_t i = 0; i < kSide * kSide; ++i) heightsM.push_back(heightM(centreM + offsetOf(i)));

  for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
    const double hereM = heightsM[i].value_or(originM.z);
    const auto slope = [&](std::uint32_t along, std::uint32_t stride) {
      const auto before = along > 0 ? heightsM[i - stride] : std::nullopt;
      const auto after = along + 1 < kSide ? heightsM[i + stride] : std::nullopt;
      return (after.value_or(hereM) - before.value_or(hereM)) / (before && after ? 2 * cellM : cellM);
    };
    vertices.push_back({{offsetOf(i), hereM - originM.z},
                        glm::normalize(glm::dvec3(-slope(i % kSide, 1), -slope(i / kSide, kSide), 1))});
    const std::uint32_t north = i + kSide;
    if (i % kSide + 1 < kSide && i / kSide + 1 < kSide && heightsM[i] && heightsM[i + 1] && heightsM[north] &&
        heightsM[north + 1])
      corners.insert(corners.end(), {i, i + 1, north + 1, i, north + 1, north});
  }
}

}  // namespace ballrig
