#pragma once

#include <cstdint>
#include <vector>

#include "math/track.h"
#include "motion/particles/flight.h"

namespace ballrig {

/// One particle as it is born.
struct InitialState {
  Motion motion;
  double lifeS;
  double radiusM;
  glm::dvec3 tint;  ///< Three numbers from -1 to 1, to vary its colour by.
};

/// Each track is sampled at a particle's birth. A variation v scales a value by 1 - v to 1 + v.
struct Emitter {
  Track positionM;
  Track aimDeg;   ///< XYZ Euler angles. At zero, the emitter fires up.
  Track coneDeg;  ///< The half-angle.
  Track speedMPerS;
  Track lifeS;
  Track sizeM;
  double widthM = 0;  ///< The diameter of the disc that particles start from.
  double speedVariation = 0;
  double lifeVariation = 0;
  double sizeVariation = 0;
  std::uint64_t seed = 0;

  /// A particle's random values depend only on the seed and its number.
  [[nodiscard]] InitialState launch(std::uint64_t number, double timeS) const;
  [[nodiscard]] double longestLifeS() const;
};

/// The greatest value of a track's first component.
double peakOf(const Track& track);

/// Particle n is born when the integral of the rate from time 0 reaches n + ½.
class BirthSchedule {
 public:
  BirthSchedule(const Track& ratePerS, double endS);

  [[nodiscard]] std::uint64_t countUpTo(double timeS) const;
  /// The birth time of a particle, which must be born by `endS`.
  [[nodiscard]] double timeOf(std::uint64_t number) const;

 private:
  struct Piece {
    double startS;
    double lengthS;
    double before;    ///< The integral of the rate up to `startS`.
    glm::dvec4 rate;  ///< Cubic coefficients over the piece's 0 to 1, constant term first.

    [[nodiscard]] double sumAt(double fraction) const;
  };

  std::vector<Piece> pieces_;
};

}  // namespace ballrig
