#pragma once

#include <set>
#include <string>
#include <vector>

#include "math/timing.h"
#include "math/track.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

using Selection = std::set<KeyRef>;

/// A position track as a line on the floor.
class TrackPath {
 public:
  TrackPath(std::string parameter, Track track, const Colour& colour = palette::kPath,
            std::size_t piecesPerKey = 48);

  [[nodiscard]] const std::vector<glm::dvec3>& points() const { return points_; }

  /// The way already gone in a solid line, the rest dashed, and the keys as dots that can be dragged.
  /// A selected key has handles for its slopes.
  void addTo(Scene& scene, double timeS, const Selection& selection, const Camera& camera) const;
  /// The lines alone, for a path whose keys are nobody's to edit.
  void addLines(Scene& scene, double timeS, const Camera& camera) const;
  /// A tick for each frame near the playhead: the further apart, the faster.
  void addTicks(Scene& scene, double timeS, const Timing& timing) const;

  /// When the path passes nearest to a pixel, if that is within `reachPx`.
  [[nodiscard]] std::optional<double> timeNear(const Projection& projection, const glm::dvec2& pixel,
                                               double reachPx) const;

 private:
  /// Enough of the points to follow the path to within `gapM`.
  struct Outline {
    double gapM;
    std::vector<std::size_t> indices;
  };

  void addSlopeHandles(Scene& scene, std::size_t index, const Camera& camera) const;

  std::string parameter_;
  Track track_;
  Colour colour_;
  std::vector<double> timesS_;
  std::vector<glm::dvec3> points_;
  std::vector<Outline>
      outlines_;  ///< Ever coarser, so that a long track is drawn with the points that can be seen.
};

}  // namespace ballrig
