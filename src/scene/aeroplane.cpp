#include <cmath>
#include <functional>

#include "math/points.h"
#include "scene/models.h"

namespace ballrig {

namespace {

constexpr Rgba kPale = rgba(0xFBDF9B);
constexpr Rgba kDark = rgba(0x46568C);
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

/// Circular cross-sections at `stations` + 1 places. `at` is given a fraction, and returns (x, radius, z of
/// the centre).
std::vector<Loop> roundLoops(int stations, const std::function<glm::dvec3(double)>& at) {
  constexpr int kSides = 24;
  std::vector<Loop> loops;
  for (int j = 0; j <= stations; ++j) {
    const glm::dvec3 station = at(static_cast<double>(j) / stations);
    Loop& loop = loops.emplace_back();
    for (int i = 0; i < kSides; ++i) {
      const double angleRad = 2 * kPi * i / kSides;
      loop.emplace_back(station.x, station.y * std::cos(angleRad),
                        station.z + station.y * std::sin(angleRad));
    }
  }
  return loops;
}

/// A body that is round in front and tapers behind, from `nose` to `tail`.
std::vector<Loop> teardrop(int stations, const glm::dvec3& nose, const glm::dvec3& tail, double radius) {
  return roundLoops(stations, [=](double fraction) {
    const double back = (1 - std::cos(kPi * fraction)) / 2;
    const glm::dvec3 centre = glm::mix(nose, tail, back);
    return glm::dvec3(centre.x, radius * std::sin(kPi * fraction) * (1.35 - 0.85 * back),
                      glm::mix(nose.z, tail.z, back * back));
  });
}

/// The sections of a wing with a rounded tip. Its chord is along X, and `root` and `tip` are in the middle of
/// it.
std::vector<Loop> wing(const glm::dvec3& root, const glm::dvec3& tip, double rootChord, double tipChord,
                       const glm::dvec3& thick) {
  constexpr int kSides = 14;
  std::vector<Loop> loops;
  for (const double out : {0.0, 0.4, 0.74, 0.86, 0.94, 0.985, 1.0}) {
    const double chord = glm::mix(rootChord, tipChord, out) * std::sqrt(1.02 - std::pow(out, 14));
    Loop& loop = loops.emplace_back();
    for (int i = 0; i < kSides; ++i) {
      const double ahead = std::cos(2 * kPi * i / kSides);
      const double above = std::sin(2 * kPi * i / kSides) * (0.075 + 0.03 * ahead);
      loop.push_back(glm::mix(root, tip, out) + chord * (0.5 * ahead * unitAxis(0) + above * thick));
    }
  }
  return loops;
}

Mesh build() {
  const auto plain = [](const glm::dvec3& outwards) { return outwards.z < 0 ? kDark : kPale; };
  const auto redTipped = [&](std::size_t band, const glm::dvec3& outwards) {
    return band >= 2 && outwards.z > 0 ? kRed : plain(outwards);
  };
  std::vector<Triangle> triangles;
  addSkin(triangles, teardrop(18, {1, 0, 0}, {-0.92, 0, 0}, 0.18),
          [&](std::size_t band, const glm::dvec3& outwards) { return band < 5 ? kRed : plain(outwards); });
  addSkin(triangles, teardrop(10, {0.56, 0, 0.14}, {-0.1, 0, 0.14}, 0.115),
          [](std::size_t, const glm::dvec3&) { return kGlass; });
  for (const double side : {-1.0, 1.0}) {
    addSkin(triangles, wing({0.12, 0, -0.04}, {-0.1, 0.97 * side, 0.035}, 0.6, 0.27, kUp), redTipped);
    addSkin(triangles, wing({-0.68, 0, 0.02}, {-0.8, 0.42 * side, 0.04}, 0.32, 0.18, kUp), redTipped);
  }
  addSkin(triangles, wing({-0.64, 0, 0.02}, {-0.8, 0, 0.46}, 0.46, 0.2, unitAxis(1)),
          [](std::size_t, const glm::dvec3&) { return kRed; });
  return Mesh(triangles);
}

}  // namespace

std::shared_ptr<const Mesh> aeroplane() {
  static const auto mesh = std::make_shared<const Mesh>(build());
  return mesh;
}

}  // namespace ballrig
