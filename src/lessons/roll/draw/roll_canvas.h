#pragma once

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

/// The context passed to each function that draws part of a roll pane. Coordinates are in the floor's frame.
struct RollCanvas {
  Scene& scene;
  Scene& flat;  ///< Marks on the floor: drawn at height 0, then draped over its surface.
  const RollTake& take;
  const RollInstant& instant;
  Side side;
  const View& view;
  Camera camera;

  [[nodiscard]] Sphere ball() const { return instant.pose.ball(side); }
  /// Whether this pane draws what belongs to `owner`. A single pane draws for both sides.
  [[nodiscard]] bool drawsFor(Side owner) const { return side == owner || view.panes != Panes::Both; }
  /// The approximate centre of a ball of the current radius resting at `place`.
  [[nodiscard]] glm::dvec3 centreOver(const glm::dvec3& place) const {
    return place +
           (take.floor().mapAt({}, instant.pose.radiusM).heightAt(place) + instant.pose.radiusM) * kUp;
  }
};

}  // namespace ballrig
