#pragma once

#include <vector>

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

/// The context passed to each function that draws part of a roll pane. Coordinates are in the floor's frame.
struct RollCanvas {
  Scene& scene;
  Scene& flat;  ///< Lines on the floor: drawn at height 0, then draped over its surface.
  const RollTake& take;
  const RollInstant& instant;
  Side side;
  const View& view;
  Camera camera;  ///< In the floor's frame, unlike the view's.

  [[nodiscard]] Sphere ball() const { return instant.pose.ball(side); }
  /// Whether this pane draws what belongs to `owner`. A single pane draws for both sides.
  [[nodiscard]] bool drawsFor(Side owner) const { return side == owner || view.panes != Panes::Both; }
  /// The approximate centre of a ball of the current radius resting at `position`.
  [[nodiscard]] glm::dvec3 centreOver(const glm::dvec3& position) const {
    return position +
           (take.floor().mapAt({}, instant.pose.radiusM).heightAt(position) + instant.pose.radiusM) * kUp;
  }
};

/// Draws the driver's target and its handle, with the spring's coil and forces or the follower's heading.
void addDriver(const RollCanvas& canvas);

/// Draws a ghost moved by the naive per-frame update, beside the spring's or the follower's true motion.
void addShortcut(const RollCanvas& canvas);

/// A handle at each end of each wall, and one in its middle.
void addWallHandles(const RollCanvas& canvas);

/// Draws the bounce nearest in time, with its velocities resolved in the wall's frame.
void addBounce(const RollCanvas& canvas);

/// The bounce nearest to `timeS`, as three matrices and their product. Empty if the ball never bounces.
std::vector<MatrixTerm> bounceFormula(const RollTake& take, double timeS);

/// Two positions closer than this many ball radii count as the same.
constexpr double kSameSpotRadii = 0.02;

/// Draws translucent balls to compare with: the true pose, the first pose and the second route's pose. Also
/// draws the net rotation after a closed path.
void addGhosts(const RollCanvas& canvas, const Selection& selection);

/// The bounds of the view's ghosts, for framing the camera.
std::vector<Sphere> ghostBounds(const RollTake& take, const View& view);

}  // namespace ballrig
