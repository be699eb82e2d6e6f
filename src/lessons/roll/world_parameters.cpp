#include "lessons/roll/world_parameters.h"

#include "base/limits.h"
#include "document/document.h"
#include "motion/surfaces/height_field.h"

namespace ballrig {

namespace {

/// A keyed ball that is given a driver starts from where its keys had it, unless a start has been set.
Document startingInPlace(const Document& document, const Value& /*driver*/) {
  const bool unset = document.text("driver") == "keys" && document.point("start") == glm::dvec3(0);
  return unset ? document.with("start", document.track("position").valueAt(0)) : document;
}

}  // namespace

std::vector<Parameter> worldParameters() {
  return {
      {.key = "surface",
       .kind = ParameterKind::Expression,
       .initial = "0",
       .group = "floor",
       .unit = "m",
       .names = HeightField::variables(),
       .examples = {{"level", "0"},
                    {"ramp", "0.25*x"},
                    {"hills", "0.4*sin(1.3*x)*cos(1.3*y)"},
                    {"bowl", "0.12*(x^2 + y^2)"},
                    {"saddle", "0.1*(x^2 - y^2)"}}},
      {.key = "plane_position",
       .kind = ParameterKind::Track,
       .initial = Track(),
       .group = "floor",
       .unit = "m",
       .components = 3,
       .allowed = kAnywhereM,
       .minor = true},
      {.key = "plane_rotation",
       .kind = ParameterKind::Track,
       .initial = Track(),
       .group = "floor",
       .unit = "°",
       .components = 3,
       .allowed = kAnyAngleDeg,
       .minor = true},
      {.key = "driver",
       .kind = ParameterKind::Choice,
       .initial = "keys",
       .group = "driver",
       .names = {"keys", "spring", "follower", "free"},
       .onChange = startingInPlace},
      {.key = "start",
       .kind = ParameterKind::Point,
       .initial = glm::dvec3(0),
       .group = "start",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM},
      {.key = "velocity",
       .kind = ParameterKind::Point,
       .initial = glm::dvec3(0),
       .group = "start",
       .unit = "m/s",
       .components = 2,
       .allowed = kAnywhereM},
      {.key = "mass",
       .initial = 1.0,
       .group = "spring",
       .unit = "kg",
       .allowed = {1e-6, 1e9},
       .slider = {0.1, 10}},
      {.key = "stiffness",
       .initial = 20.0,
       .group = "spring",
       .unit = "N/m",
       .allowed = {0, 1e12},
       .slider = {1, 5000}},
      {.key = "damping",
       .initial = 2.0,
       .group = "spring",
       .unit = "N·s/m",
       .allowed = {0, 1e12},
       .slider = {0.1, 100}},
      {.key = "compare_damping", .kind = ParameterKind::Switch, .initial = false, .group = "spring"},
      {.key = "speed",
       .initial = 2.0,
       .group = "follower",
       .unit = "m/s",
       .allowed = {0, limits::kCoordinateM},
       .slider = {0.2, 10}},
      {.key = "inertia", .initial = 0.9, .group = "follower", .allowed = {1e-6, 1}, .slider = {0.5, 1}},
      {.key = "gravity",
       .initial = 9.81,
       .group = "free",
       .unit = "m/s²",
       .allowed = {0, 1e6},
       .slider = {0.5, 30}},
      {.key = "drag",
       .initial = 0.0,
       .group = "free",
       .unit = "1/s",
       .allowed = {0, 1e6},
       .slider = {0.02, 5}},
      {.key = "walls",
       .kind = ParameterKind::WallList,
       .initial = Walls(),
       .group = "walls",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM},
  };
}

}  // namespace ballrig
