#include "homework/exercise.h"

#include <fmt/format.h>

namespace ballrig {

std::vector<std::string> exampleScriptNames() {
  return {"rule", "wrong_side", "cross_reversed", "degrees", "end_radius", "no_guard"};
}

std::string exampleScript(const std::string& name, const Language& language) {
  const auto choose = [&](const char* mistake, const char* wrong, const char* right) {
    return name == mistake ? wrong : right;
  };
  return fmt::format(R"(-- {}
fn poseAt now = (
  if now <= 0f then return quat 0 0 0 1
  rot0 = poseAt (now - 1f)
  p0 = at time (now - 1f) $Ball.pos
  p1 = at time now $Ball.pos
  dif = (p1 - p0) * [1, 1, 0]
  len = length dif
{}  vec = dif / len
  rotax = {}
  r0 = at time (now - 1f) $Ball.radius
  r1 = at time now $Ball.radius
  angle = 360 * len / ({} * pi)
  rotdif = quat {} rotax
  rot1 = {}
)
poseAt currentTime
)",
                     language("example." + name), choose("no_guard", "", "  if len == 0 then return rot0\n"),
                     choose("cross_reversed", "cross z_axis vec", "cross vec z_axis"),
                     choose("end_radius", "2 * r1", "(r0 + r1)"),
                     choose("degrees", "(radToDeg angle)", "angle"),
                     choose("wrong_side", "rotdif * rot0", "rot0 * rotdif"));
}

}  // namespace ballrig
