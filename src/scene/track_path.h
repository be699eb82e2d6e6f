#pragma once

#include <set>
#include <string>
#include <vector>

#include "math/track.h"
#include "scene/scene.h"

namespace ballrig {

using Selection = std::set<KeyRef>;

/// A position track as a line on the floor.
class TrackPath {
 public:
  TrackPath(std::string parameter, Track track);

  [[nodiscard]] const std::vector<glm::dvec3>& points() const { return points_; }

  /// The way already gone in a solid line, the rest dashed, and the keys as dots that can be dragged.
  void addTo(Scene& scene, double timeS, const Selection& selection) const;

 private:
  std::string parameter_;
  Track track_;
  std::vector<double> timesS_;
  std::vector<glm::dvec3> points_;
};

}  // namespace ballrig
