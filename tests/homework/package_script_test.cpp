#include "homework/package_script.h"

#include "lessons/roll/model/roll_take.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

TEST(PackageScript, TheMaxControllerRollsInOurOwnInterpreter) {
  for (const ScriptScope scope : {ScriptScope::WholeScene, ScriptScope::SelectedObject}) {
    for (const char* preset : {"closed-square", "corner-rest", "growing-radius"}) {
      const Document scene = presetTake(preset)->document().with("stepping", "per-frame");
      const std::string script = packageScript(scene, Package::Max, scope, Language("es"));
      const std::size_t start = script.find("\"-- ") + 1;
      const auto take = bakedRoll(scene.with("left_method", "script")
                                      .with("script", script.substr(start, script.find('"', start) - start)));
      for (const double timeS : {0.0, 1.0, take->timing().durationS})
        EXPECT_LT(take->at(timeS)->difference().values.at(0), 1e-6) << preset;
    }
  }
}

TEST(PackageScript, WhatItCannotBuildIsRefusedWithTheWayRound) {
  EXPECT_THAT(refusalOf([] {
                packageScript(presetTake("hills")->document(), Package::Blender, ScriptScope::WholeScene,
                              english());
              }),
              HasSubstr(".glb"));
}

}  // namespace ballrig
