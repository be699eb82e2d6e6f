#include "lessons/roll/model/roll_driver.h"

#include "math/track_edits.h"
#include "motion/surfaces/surface_roll.h"

namespace ballrig {

Spring springOf(const Document& document) {
  return {document.number("mass"), document.number("stiffness"), document.number("damping")};
}

DriverState startOf(const Document& document) {
  return {0, document.point("start"), document.point("velocity")};
}

std::optional<Driver> driverOf(const Document& document) {
  const std::string& name = document.text("driver");
  if (name == "keys") return std::nullopt;
  Driver driver{springOf(document), document.track("position"), document.track("radius"),
                document.walls("walls")};
  const Track& shape = document.track("shape");
  const bool round = SurfacePath::isRound(shape);
  if (round && shape != Track(glm::dvec3(1))) driver.radiusM = productOf(driver.radiusM, shape);
  if (name == "follower") driver.law = Follower{document.number("speed"), document.number("inertia")};
  if (name != "free") return driver;
  if (!round) throw InputError({"error.free_shape"}, {.key = "shape"});
  driver.law = Coasting{document.number("gravity"), document.number("drag"), document.track("plane_rotation"),
                        HeightField(document.text("surface"))};
  return driver;
}

}  // namespace ballrig
