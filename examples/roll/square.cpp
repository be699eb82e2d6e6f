#include <roll/rotation.h>
#include <roll/two_methods.h>
#include <iostream>

int main() {
  using namespace ballrig;
  glm::dquat ball = kNoRotation;
  for (const glm::dvec3 side : {glm::dvec3(1, 0, 0), {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}})
    ball = rollStep(ball, side * kPi / 2.0, 1.0);
  std::cout << "Home, and turned by " << glm::degrees(toAxisAngle(ball).angleRad) << " degrees\n";
}
