#include <cmath>
#include <functional>

#include "math/points.h"
#include "scene/models.h"

namespace ballrig {

namespace {

constexpr Rgba kPale = rgba(0xF6F1E4);
constexpr Rgba kDark = rgba(0x3D4A75);
constexpr Rgba kRed = rgba(0xE0342F);
constexpr Rgba kGlass = rgba(0x63C5F5);

using Loop = std::vector<glm::dvec3>;
/// Gives a face's colour from its band (the index of the loop where the band starts) and its outward normal.
using Paint = std::function<Rgba(std::size_t band, const glm::dvec3& outwards)>;

/// Lofts a capped surface over convex loops that all have the same number of points.
void addSkin(std::vector<Triangle>& triangles, std::vector<Loop> loops, const Paint& paint) {
  const std::size_t count = loops.front().size();
  const std::size_t bands = loops.size() - 1;
  const glm::dvec3 along = centroidOf(loops.back()) - centroidOf(loops.front());
  const Loop& some = loops[loops.size() / 2];
  const bool reversed = glm::dot(glm::cross(some[1] - some[0], some[2] - some[1]), along) < 0;
  loops.insert(loops.begin(), Loop(count, centroidOf(loops.front())));
  loops.emplace_back(count, centroidOf(loops.back()));
  for (std::size_t band = 0; band + 1 < loops.size(); ++band) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t from = reversed ? (i + 1) % count : i;
      const std::size_t to = reversed ? i : (i + 1) % count;
      const std::array quad{loops[band][from], loops[band][to], loops[band + 1][to], loops[band + 1][from]};
      const Rgba colour = paint(std::clamp<std::size_t>(band, 1, bands) - 1,
                                glm::cross(quad[2] - quad[0], quad[3] - quad[1]));
      addQuad(triangles, quad, colour);
    }
  }
}

/// Circular cross-sections. Each station is (x, radius, z of the centre).
std::vector<Loop> roundLoops(std::initializer_list<glm::dvec3> stations) {
  constexpr int kSides = 16;
  std::vector<Loop> loops;
  for (const glm::dvec3& station : stations) {
    Loop& loop = loops.emplace_back();
    for (int i = 0; i < kSides; ++i) {
      const double angleRad = 2 * kPi * i / kSides;
      loop.emplace_back(station.x, station.y * std::cos(angleRad),
                        station.z + station.y * std::sin(angleRad));
    }
  }
  return loops;
}

/// A wing's section, from its leading edge back along -X.
Loop aerofoil(const glm::dvec3& lead, double chord, const glm::dvec3& thick) {
  const auto at = [&](double fraction, double side) {
    return lead + (side * 0.065 * thick - fraction * unitAxis(0)) * chord;
  };
  return {at(0, 0), at(0.3, 1), at(1, 0), at(0.3, -1)};
}

Mesh build() {
  const auto plain = [](const glm::dvec3& outwards) { return outwards.z < -1e-9 ? kDark : kPale; };
  std::vector<Triangle> triangles;
  addSkin(triangles,
          roundLoops({{1, 0, 0},
                      {0.93, 0.06, 0},
                      {0.82, 0.11, 0},
                      {0.66, 0.15, 0},
                      {0.4, 0.175, 0},
                      {0, 0.17, 0},
                      {-0.45, 0.115, 0.015},
                      {-0.9, 0.04, 0.04}}),
          [&](std::size_t band, const glm::dvec3& outwards) { return band < 3 ? kRed : plain(outwards); });
  addSkin(triangles,
          roundLoops({{0.58, 0.01, 0.15},
                      {0.5, 0.07, 0.15},
                      {0.37, 0.11, 0.15},
                      {0.2, 0.1, 0.15},
                      {-0.08, 0.01, 0.155}}),
          [](std::size_t, const glm::dvec3&) { return kGlass; });
  for (const double side : {-1.0, 1.0}) {
    addSkin(triangles,
            {aerofoil({0.38, 0, -0.04}, 0.62, kUp), aerofoil({0.06, 0.78 * side, 0.02}, 0.3, kUp),
             aerofoil({-0.02, 0.96 * side, 0.035}, 0.22, kUp)},
            [&](std::size_t band, const glm::dvec3& outwards) {
              return band == 1 && outwards.z > 0 ? kRed : plain(outwards);
            });
    addSkin(triangles,
            {aerofoil({-0.56, 0, 0.04}, 0.3, kUp), aerofoil({-0.77, 0.38 * side, 0.05}, 0.14, kUp)},
            [&](std::size_t, const glm::dvec3& outwards) { return plain(outwards); });
  }
  addSkin(triangles,
          {aerofoil({-0.42, 0, 0.05}, 0.44, unitAxis(1)), aerofoil({-0.72, 0, 0.46}, 0.16, unitAxis(1))},
          [](std::size_t, const glm::dvec3&) { return kRed; });
  return Mesh(triangles);
}

}  // namespace

std::shared_ptr<const Mesh> aeroplane() {
  static const auto mesh = std::make_shared<const Mesh>(build());
  return mesh;
}

}  // namespace ballrig
