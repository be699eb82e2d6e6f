#pragma once

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

/// What each part of a pane's drawing is lent. All is in the floor's frame.
struct RollCanvas {
  Scene& scene;
  Scene& flat;  ///< For what lies on the floor, drawn as if that were level.
  const RollTake& take;
  const RollInstant& instant;
  Side side;
  const View& view;
  Camera camera;

  [[nodiscard]] Sphere ball() const { return instant.pose.ball(side); }
  /// Whether something that belongs to one side is drawn here: so it is in the only pane, if there is one.
  [[nodiscard]] bool hosts(Side owner) const { return side == owner || view.panes != Panes::Both; }
  /// The centre of a ball of this one's radius, roughly at rest at a place.
  [[nodiscard]] glm::dvec3 centreOver(const glm::dvec3& place) const {
    return place +
           (take.floor().mapAt({}, instant.pose.radiusM).heightAt(place) + instant.pose.radiusM) * kUp;
  }
};

}  // namespace ballrig
