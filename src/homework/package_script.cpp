#include "homework/package_script.h"

#include <fmt/args.h>
#include <algorithm>
#include <cmath>

#include "base/embedded.h"
#include "base/error.h"
#include "lessons/roll/model/rolled_route.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

/// With more keys the script would be unreadable, and a .glb export is the better tool.
constexpr std::size_t kMostKeys = 2000;

using Blanks = fmt::dynamic_format_arg_store<fmt::format_context>;

std::string filled(const std::string& name, Package package, const Blanks& blanks) {
  return fmt::vformat(embeddedFile("assets/scripts/" + name + (package == Package::Max ? ".ms" : ".py")),
                      blanks);
}

/// Writes one component of a track as a list of (frame, value, slope arriving, slope leaving).
struct KeyWriter {
  Package package;
  double fps;

  [[nodiscard]] std::string operator()(const Track& track, int axis, double unit = 1) const {
    const bool max = package == Package::Max;
    const std::span<const Keyframe> keys = track.keys();
    if (keys.size() > kMostKeys) throw InputError({"error.package_keys", {kMostKeys}});
    std::string list;
    const auto add = [&](double timeS, double arrivingPerS, double leavingPerS) {
      // Adding 0 turns -0 into 0.
      list += fmt::format("{}{}({:.9g}, {:.9g}, {:.9g}, {:.9g})", list.empty() ? "" : ",\n    ",
                          max ? "#" : "", timeS * fps, track.valueAt(timeS)[axis] * unit + 0,
                          arrivingPerS * unit / fps + 0, leavingPerS * unit / fps + 0);
    };
    if (keys.empty()) add(0, 0, 0);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const double timeS = keys[i].timeS;
      add(timeS, i == 0 ? 0 : track.spanAt(keys[i - 1].timeS).rateAt(timeS)[axis],
          i + 1 == keys.size() ? 0 : track.rateAt(timeS)[axis]);
    }
    return max ? "#(" + list + ")" : "[" + list + "]";
  }
};

std::string floorLines(const Document& document, const KeyWriter& write) {
  std::string lines;
  for (const bool turns : {false, true}) {
    const Track& track = document[turns ? roll_keys::kPlaneRotation : roll_keys::kPlanePosition];
    for (int axis = 0; axis < 3 && track != Track(); ++axis) {
      // 3ds Max's keys hold angles in radians, as Blender's do.
      const std::string keys = write(track, axis, turns ? glm::radians(1.0) : 1);
      lines += write.package == Package::Max
                   ? fmt::format("ground.{}.controller[{}].controller = keyed {} {}\n",
                                 turns ? "rotation" : "pos", axis + 1, keys, turns ? "1" : "metre")
                   : fmt::format("animate(floor, \"{}\", {}, {})\n", turns ? "rotation_euler" : "location",
                                 axis, keys);
    }
  }
  return lines;
}

/// The ball's path as keys. A driver's path has far more keys than frames, so it is resampled.
Track pathOf(const Document& document, const RolledRoute& route) {
  if (!route.driver()) return document[roll_keys::kPosition];
  const Timing timing = document.timing();
  std::vector<Keyframe> keys;
  for (std::size_t frame = 0; frame <= timing.lastFrame(); ++frame)
    keys.push_back(
        {timing.timeOf(frame), route.path().positionM.valueAt(timing.timeOf(frame)), Interpolation::Linear});
  return Track(keys);
}

void addScene(Blanks& blanks, const Document& document, Package package) {
  const RolledRoute route(document.with(roll_keys::kLeftMethod, "expressions"), roll_keys::kPosition,
                          palette::kPath, {});
  if (!route.isSphereOnLevelFloor()) throw InputError({"error.package_world"});
  const Timing timing = document.timing();
  const double wholeFps = std::max(1.0, std::round(timing.fps));
  // 3ds Max has whole frame rates only.
  const KeyWriter write{package, package == Package::Max ? wholeFps : timing.fps};
  const Track path = pathOf(document, route);
  const Track& radius = document[roll_keys::kRadius];
  double reachM = 0;
  for (std::size_t frame = 0; frame <= timing.lastFrame(); ++frame) {
    const glm::dvec3 positionM = glm::abs(path.valueAt(timing.timeOf(frame)));
    reachM =
        std::max(reachM, std::max(positionM.x, positionM.y) + 2 * radius.valueAt(timing.timeOf(frame)).x);
  }
  blanks.push_back(fmt::arg("rate", wholeFps));
  blanks.push_back(fmt::arg("base", wholeFps / timing.fps));
  blanks.push_back(
      fmt::arg("last", std::max(1L, std::lround(timing.timeOf(timing.lastFrame()) * write.fps))));
  blanks.push_back(fmt::arg("side", fmt::format("{:.3g}", 2 * reachM)));
  blanks.push_back(fmt::arg("radius", write(radius, 0)));
  blanks.push_back(fmt::arg("x", write(path, 0)));
  blanks.push_back(fmt::arg("y", write(path, 1)));
  const glm::dquat start = startRotationOf(document);
  const glm::dvec3 startRad = glm::radians(document[roll_keys::kStartRotation]);
  // 3ds Max's quaternions turn the other way. Subtracting from 0 leaves no -0.
  blanks.push_back(
      fmt::arg("start", package == Package::Max
                            ? fmt::format("quat ({:.9f}) ({:.9f}) ({:.9f}) ({:.9f})", 0 - start.x,
                                          0 - start.y, 0 - start.z, start.w)
                            : fmt::format("{:.9g}, {:.9g}, {:.9g}", startRad.x, startRad.y, startRad.z)));
  blanks.push_back(fmt::arg("floor", floorLines(document, write)));
}

}  // namespace

std::string packageScript(const Document& document, Package package, ScriptScope scope,
                          const Language& language) {
  Blanks blanks;
  for (const char* text :
       {"whole", "selected", "select", "steps", "roll", "turn", "keys", "curve", "controller"})
    blanks.push_back(fmt::arg(text, language("package." + std::string(text))));
  blanks.push_back(fmt::arg("rig", filled("roll", package, blanks)));
  if (scope == ScriptScope::SelectedObject) return filled("selected", package, blanks);
  addScene(blanks, document, package);
  return filled("scene", package, blanks);
}

}  // namespace ballrig
