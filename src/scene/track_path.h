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

  /// Draws the path solid up to `timeS` and dashed after it, with the keys as draggable dots.
  /// A selected key has handles for its slopes.
  void addTo(Scene& scene, double timeS, const Selection& selection, const Camera& camera) const;
  /// Draws only the lines, for a path whose keys cannot be edited.
  void addLines(Scene& scene, double timeS, const Camera& camera) const;
  /// Draws a tick for each frame near the playhead, so that their spacing shows the speed.
  void addTicks(Scene& scene, double timeS, const Timing& timing) const;

  /// The time at which the path is nearest to a pixel, if it comes within `reachPx`.
  [[nodiscard]] std::optional<double> timeNear(const Projection& projection, const glm::dvec2& pixel,
                                               double reachPx) const;

 private:
  /// A subset of the points that follows the path to within `gapM`.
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
  /// Levels of detail, fine to coarse, so that a long track draws only what can be seen.
  std::vector<Outline> outlines_;
};

}  // namespace ballrig
