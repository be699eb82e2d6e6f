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

/// Each track is read at a particle's birth. A variation is a share, either way.
struct Emitter {
  Track positionM;
  Track aimDeg;   ///< XYZ Euler angles. Unturned, it fires up.
  Track coneDeg;  ///< From the axis to the edge.
  Track speedMPerS;
  Track lifeS;
  Track sizeM;
  double widthM = 0;  ///< Of the disc that they start from.
  double speedVariation = 0;
  double lifeVariation = 0;
  double sizeVariation = 0;
  std::uint64_t seed = 0;

  /// Its chance depends on the seed and its number alone.
  [[nodiscard]] InitialState launch(std::uint64_t number, double timeS) const;
  [[nodiscard]] double longestLifeS() const;
};

/// The greatest value of a track's first component.
double peakOf(const Track& track);

/// ParticleState n is born when the rate has added up to n + ½, counting from time 0.
class BirthSchedule {
 public:
  BirthSchedule(const Track& ratePerS, double endS);

  [[nodiscard]] std::uint64_t countUpTo(double timeS) const;
  /// Of a particle that is born by the end.
  [[nodiscard]] double timeOf(std::uint64_t number) const;

 private:
  struct Piece {
    double startS;
    double lengthS;
    double before;    ///< The sum up to its start.
    glm::dvec4 rate;  ///< A cubic in the share of the piece, from its constant term up.

    [[nodiscard]] double sumAt(double share) const;
  };

  std::vector<Piece> pieces_;
};

}  // namespace ballrig
