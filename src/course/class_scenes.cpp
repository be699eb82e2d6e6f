#include "course/class_plan.h"

namespace ballrig {

namespace {

using Names = std::vector<std::string>;

ClassScene opening() {
  const Names shown{"path", "rings", "skid"};
  return {"opening",
          {{"question", kAsk, "opening", shown},
           {"motion", kShow, "opening", shown, 0, 2.6},
           {"answer", kTell, "opening", {"path", "skid", "verdict", "contact"}, 2.6, kPaused, facts::skid}}};
}

ClassScene oneAxis() {
  const Names shown{"path", "odometer"};
  return {"one_axis",
          {{"question", kAsk, "one-axis", shown, 0, kPaused, facts::wholeTurn},
           {"motion", kShow, "one-axis", shown, 0, 4},
           {"answer", kTell, "one-axis", shown, 4, kPaused, facts::wholeTurn},
           {"doubled", kTell, "one-axis", shown, 0, 4, facts::wholeTurn, {{"radius", "2"}}}}};
}

ClassScene diagonal() {
  const Names shown{"path", "slip", "skid"};
  return {"diagonal",
          {{"question", kAsk, "diagonal", shown},
           {"motion", kShow, "diagonal", shown, 0, 2, nullptr, {}, 0.35},
           {"answer", kTell, "diagonal", {"path", "skid", "verdict", "vectors"}, 2, kPaused, facts::skid}}};
}

ClassScene gimbal() {
  const Names shown{"rings", "lock_marks"};
  ClassScene scene{"gimbal",
                   {{"question", kAsk, "gimbal-lock", shown},
                    {"free", kShow, "gimbal-lock", shown, 0, 4},
                    {"raised", kShow, "gimbal-lock", shown, 4, 6, facts::lock, {}, 0.6},
                    {"answer", kTell, "gimbal-lock", shown, 6, 10, facts::lock, {}, 0.7},
                    {"near", kTell, "gimbal-lock", shown, 5.8, kPaused, facts::lock}},
                   Panes::Left};
  for (ClassStep& step : scene.steps) step.groups = {"rings"};
  return scene;
}

ClassScene isItTheLock() {
  const Names shown{"path", "rings", "lock_lines", "skid"};
  const std::vector<Override> neverLocks{{"euler_order", "XZY"}};
  return {"lock",
          {{"question", kAsk, "diagonal", shown},
           {"motion", kShow, "diagonal", shown, 0, 4},
           {"order", kShow, "diagonal", shown, 0, 4, nullptr, neverLocks},
           {"answer",
            kTell,
            "diagonal",
            {"path", "lock_lines", "slip", "skid", "verdict"},
            2.0 / 3,
            kPaused,
            facts::bothOrders,
            neverLocks},
           {"map",
            kTell,
            "backwards",
            {"path", "lock_lines", "slip", "slip_map", "heading", "verdict"},
            2.5,
            4.5,
            facts::backwards,
            {},
            0.5}}};
}

ClassScene twoRoutes() {
  const Names shown{"path"};
  return {"routes",
          {{"question", kAsk, "two-routes", shown},
           {"motion", kShow, "two-routes", shown, 0, 4, nullptr, {}, 0.75},
           {"answer", kTell, "two-routes", {"path", "aside"}, 4, kPaused, facts::routes}},
          Panes::Both,
          true};
}

ClassScene closedSquare() {
  const Names shown{"path", "first_pose", "aside"};
  const Names measured{"path", "first_pose", "aside", "leftover"};
  return {"square",
          {{"question", kAsk, "three-laps", shown},
           {"motion", kShow, "three-laps", shown, 0, 4},
           {"answer", kTell, "three-laps", measured, 4, kPaused, facts::laps},
           {"more", kShow, "three-laps", measured, 4, 12},
           {"home", kTell, "three-laps", measured, 12, kPaused, facts::laps}},
          Panes::Both,
          true};
}

ClassScene theScript() {
  const Names shown{"path", "slip", "skid", "verdict"};
  const Names unjudged{"path"};
  const Names listing{"script"};
  const auto mistake = [&](std::string id, std::string preset, const std::string& key, double toS,
                           double speed) {
    return ClassStep{std::move(id),
                     kTell,
                     std::move(preset),
                     shown,
                     0,
                     toS,
                     facts::mistake,
                     {{"left_method", "script"}, {key, "true"}},
                     speed,
                     {"script", "mistakes"}};
  };
  ClassStep endRadius = mistake("end_radius", "script", "script_end_radius", 4, 1);
  endRadius.overrides.push_back({"radius", R"([{"t": 0, "value": 0.4}, {"t": 4, "value": 1}])"});
  ClassStep noGuard = mistake("no_guard", "growing-radius", "script_no_guard", 2.4, 0.75);
  noGuard.facts = facts::brokenFrame;
  return {"script",
          {{"question", kAsk, "script", unjudged, 0, kPaused, nullptr, {}, 1, listing},
           {"frames", kShow, "script", unjudged, 0, 0.4, nullptr, {}, 0.05, listing, "rotax"},
           {"answer", kTell, "script", shown, 0.4, 4, facts::frameRates, {}, 1, {"frame_rate"}},
           mistake("hidden", "diagonal", "script_wrong_side", 4, 1),
           mistake("wrong_side", "script", "script_wrong_side", 1.5, 0.5),
           mistake("cross", "script", "script_cross_reversed", 0.6, 0.25),
           mistake("degrees", "script", "script_degrees", 0.6, 0.25),
           endRadius,
           noGuard,
           {"max", kTell, "script", {"path", "max"}, 0, 1.2, facts::mistake, {}, 0.5, listing}}};
}

ClassScene radius() {
  const Names shown{"path", "odometer", "slip", "axes", "skid"};
  return {"radius",
          {{"question", kAsk, "growing-radius", shown, 2.5},
           {"motion", kShow, "growing-radius", shown, 2.5, 4.5, nullptr, {}, 0.5},
           {"answer", kTell, "growing-radius", shown, 4.5, kPaused, facts::growth},
           {"squash", kTell, "squash", {"path", "slip", "skid", "verdict"}, 0, 5, facts::squash, {}, 0.8}}};
}

ClassScene betweenPoses() {
  const Names shown{"nose_trail"};
  return {"poses",
          {{"question", kAsk, "between-poses", {}},
           {"motion", kShow, "between-poses", shown, 0, 4, nullptr, {}, 0.75},
           {"answer", kTell, "between-poses", shown, 4, kPaused, facts::detour},
           {"matrix", kTell, "shrinking-matrix", shown, 0, 2, facts::squeeze, {}, 0.6}}};
}

}  // namespace

std::span<const ClassScene> classScenes() {
  static const std::vector scenes{opening(),   oneAxis(),      diagonal(),  gimbal(), isItTheLock(),
                                  twoRoutes(), closedSquare(), theScript(), radius(), betweenPoses()};
  return scenes;
}

}  // namespace ballrig
