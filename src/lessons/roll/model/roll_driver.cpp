#include "lessons/roll/model/rolled_route.h"
#include "lessons/roll/roll_lesson.h"
#include "math/track_edits.h"
#include "motion/surfaces/surface_roll.h"

namespace ballrig {

Spring springOf(const Document& document) {
  return {document[roll_keys::kMass], document[roll_keys::kStiffness], document[roll_keys::kDamping]};
}

DriverState startOf(const Document& document) {
  return {0, document[roll_keys::kStart], document[roll_keys::kVelocity]};
}

std::optional<Driver> driverOf(const Document& document) {
  const std::string& name = document[roll_keys::kDriver];
  if (name == "keys") return std::nullopt;
  Driver driver{springOf(document), document[roll_keys::kPosition], document[roll_keys::kRadius],
                wallsOf(document[roll_keys::kWalls])};
  const Track& shape = document[roll_keys::kShape];
  const bool round = SurfacePath::isRound(shape);
  if (round && shape != Track(glm::dvec3(1))) driver.radiusM = productOf(driver.radiusM, shape);
  if (name == "follower") driver.law = Follower{document[roll_keys::kSpeed], document[roll_keys::kInertia]};
  if (name != "free") return driver;
  if (!round) throw InputError({"error.free_shape"}, {.key = roll_keys::kShape});
  driver.law = Coasting{document[roll_keys::kGravity], document[roll_keys::kDrag],
                        document[roll_keys::kPlaneRotation], HeightField(document[roll_keys::kSurface])};
  return driver;
}

}  // namespace ballrig
