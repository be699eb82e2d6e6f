#include "base/limits.h"
#include "document/document.h"
#include "lessons/roll/roll_lesson.h"
#include "motion/surfaces/height_field.h"

namespace ballrig {

namespace {

/// When a keyframed ball is given a driver, it starts at its position at time 0, unless `start` is set.
Document startingInPlace(const Document& document, const Value& /*driver*/) {
  const bool unset = document[roll_keys::kDriver] == "keys" && document[roll_keys::kStart] == glm::dvec3(0);
  return unset ? document.with(roll_keys::kStart, document[roll_keys::kPosition].valueAt(0)) : document;
}

Table wallFromDrag(const glm::dvec3& fromM, const glm::dvec3& toM) {
  return tableOf({Wall{fromM, toM}});
}

}  // namespace

std::vector<Parameter> worldParameters() {
  return {
      declare(roll_keys::kSurface, {.initial = "0",
                                    .group = "floor",
                                    .unit = "m",
                                    .names = HeightField::variables(),
                                    .examples = {{"level", "0"},
                                                 {"ramp", "0.25*x"},
                                                 {"hills", "0.4*sin(1.3*x)*cos(1.3*y)"},
                                                 {"bowl", "0.12*(x^2 + y^2)"},
                                                 {"saddle", "0.1*(x^2 - y^2)"}}}),
      declare(roll_keys::kPlanePosition, {.initial = Track(),
                                          .group = "floor",
                                          .unit = "m",
                                          .components = 3,
                                          .allowed = kAnywhereM,
                                          .minor = true}),
      declare(roll_keys::kPlaneRotation, {.initial = Track(),
                                          .group = "floor",
                                          .unit = "°",
                                          .components = 3,
                                          .allowed = kAnyAngleDeg,
                                          .minor = true}),
      declare(roll_keys::kDriver, {.initial = "keys",
                                   .group = "driver",
                                   .names = {"keys", "spring", "follower", "free"},
                                   .onChange = startingInPlace}),
      declare(
          roll_keys::kStart,
          {.initial = glm::dvec3(0), .group = "start", .unit = "m", .components = 2, .allowed = kAnywhereM}),
      declare(roll_keys::kVelocity, {.initial = glm::dvec3(0),
                                     .group = "start",
                                     .unit = "m/s",
                                     .components = 2,
                                     .allowed = kAnywhereM}),
      declare(roll_keys::kMass,
              {.initial = 1.0, .group = "spring", .unit = "kg", .allowed = {1e-6, 1e9}, .slider = {0.1, 10}}),
      declare(roll_keys::kStiffness,
              {.initial = 20.0, .group = "spring", .unit = "N/m", .allowed = {0, 1e12}, .slider = {1, 5000}}),
      declare(
          roll_keys::kDamping,
          {.initial = 2.0, .group = "spring", .unit = "N·s/m", .allowed = {0, 1e12}, .slider = {0.1, 100}}),
      declare(roll_keys::kCompareDamping, {.initial = false, .group = "spring"}),
      declare(roll_keys::kSpeed, {.initial = 2.0,
                                  .group = "follower",
                                  .unit = "m/s",
                                  .allowed = {0, limits::kCoordinateM},
                                  .slider = {0.2, 10}}),
      declare(roll_keys::kInertia,
              {.initial = 0.9, .group = "follower", .allowed = {1e-6, 1}, .slider = {0.5, 1}}),
      declare(roll_keys::kGravity,
              {.initial = 9.81, .group = "free", .unit = "m/s²", .allowed = {0, 1e6}, .slider = {0.5, 30}}),
      declare(roll_keys::kDrag,
              {.initial = 0.0, .group = "free", .unit = "1/s", .allowed = {0, 1e6}, .slider = {0.02, 5}}),
      declare(roll_keys::kWalls, {.initial = Table(),
                                  .group = "walls",
                                  .unit = "m",
                                  .allowed = {0, limits::kWalls},
                                  .fields = {{.name = "from", .allowed = kAnywhereM, .components = 2},
                                             {.name = "to", .allowed = kAnywhereM, .components = 2},
                                             {.name = "bounce",
                                              .allowed = {0, 1},
                                              .ifLeftOut = Wall::kDefaultBounce,
                                              .unitless = true}},
                                  .rowFromDrag = wallFromDrag}),
  };
}

Walls wallsOf(const Table& table) {
  Walls walls;
  for (std::size_t i = 0; i < table.size(); i += 5)
    walls.push_back({{table[i], table[i + 1]}, {table[i + 2], table[i + 3]}, table[i + 4]});
  return walls;
}

Table tableOf(const Walls& walls) {
  Table table;
  for (const Wall& wall : walls)
    table.insert(table.end(), {wall.fromM.x, wall.fromM.y, wall.toM.x, wall.toM.y, wall.bounce});
  return table;
}

}  // namespace ballrig
