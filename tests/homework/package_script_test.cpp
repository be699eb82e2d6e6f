#include "homework/package_script.h"

#include <iomanip>
#include <sstream>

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

TEST(PackageScript, TheMaxControllerStartsInTheStartRotation) {
  const Document plain = presetTake("closed-square")->document().with("stepping", "per-frame");
  const Document turned = plain.with("start_rotation", glm::dvec3(20, -70, 135));
  // The script's last lines hold the controller, the text in it to replace, and the replacement.
  std::istringstream script(packageScript(turned, Package::Max, ScriptScope::WholeScene, english()));
  script.seekg(static_cast<std::streamoff>(script.str().find("\"-- ")));
  std::array<std::string, 3> texts;
  for (std::string& text : texts) script >> std::quoted(text);
  texts[0].replace(texts[0].find(texts[1]), texts[1].size(), texts[2]);
  const auto take = bakedRoll(plain.with("left_method", "script").with("script", texts[0]));
  for (const double timeS : {0.0, 3.0})
    EXPECT_TRUE(sameRotation(take->poseAt(timeS).floorFromBall(Side::Left),
                             bakedRoll(turned)->poseAt(timeS).floorFromBall(Side::Right), 1e-4));
}

TEST(PackageScript, WhatItCannotBuildIsRefusedWithTheWayRound) {
  EXPECT_THAT(refusalOf([] {
                packageScript(presetTake("hills")->document(), Package::Blender, ScriptScope::WholeScene,
                              english());
              }),
              HasSubstr(".glb"));
}

}  // namespace ballrig
