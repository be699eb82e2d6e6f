#include <fmt/format.h>
#include <sstream>

#include "base/system/helper_process.h"
#include "homework/package_script.h"
#include "lessons/catalogue.h"
#include "lessons/roll/model/roll_take.h"
#include "support/made_rig.h"
#include "support/program.h"
#include "support/takes.h"

namespace ballrig {

using Check = WithProgram;

TEST_F(Check, ADamagedFileGetsItsRowAndTheStatusIsStillZero) {
  scratch.write("a.fbx", "Kaydara FBX Binary  ");
  scratch.write("b.gltf", MadeRig().gltf());
  scratch.write("c.fbx", readFile(BALLRIG_SOURCE_DIR "/tests/samples/slide.fbx"));
  EXPECT_EQ(shell("ballrig check a.fbx b.gltf c.fbx"), 0);
  EXPECT_THAT(printed, testing::AllOf(HasSubstr("a.fbx,,,,,unreadable"), HasSubstr(",rolls,"),
                                      HasSubstr("c.fbx,Ball,0."), HasSubstr(",no_rotation,")));
  EXPECT_EQ(shell("ballrig check missing"), 2);
  EXPECT_EQ(shell("ballrig check b.gltf -o b.txt"), 2);
  EXPECT_EQ(shell("ballrig check . -o marks.html --language es"), 0);
  EXPECT_THAT(readFile(scratch / "marks.html"), HasSubstr("No gira"));
}

/// Blender is large, so only `./run soak blender` installs it.
class InBlender : public WithProgram {
 protected:
  void SetUp() override {
    if (shell("test -x /usr/bin/blender") != 0) GTEST_SKIP() << "Blender is not installed";
  }
  int blender(const std::string& script) {
    // Debian's glTF add-on uses a name that its NumPy has dropped.
    return shell(
        "PATH=/usr/bin:/bin blender --background --factory-startup --python-exit-code 1 "
        "--python-expr 'import numpy; numpy.bool = bool' --python '" +
        script + "'");
  }
  /// Runs `script`, and holds the object `ball` to the scene's true roll at every frame.
  void expectRoll(const Take& take, const std::string& script) {
    ASSERT_EQ(blender(scratch.write("roll.py", script + R"(
with open("poses.txt", "w") as out:
    for frame in range(bpy.context.scene.frame_end + 1):
        bpy.context.scene.frame_set(frame)
        print(*ball.matrix_world.to_translation(), *ball.matrix_world.to_quaternion(), file=out)
)")),
              0)
        << printed;
    std::istringstream poses(readFile(scratch / "poses.txt"));
    for (std::size_t frame = 0; frame <= take.timing().lastFrame(); ++frame) {
      const std::vector<double> row = take.row(take.timing().timeOf(frame));
      glm::dvec3 centreM;
      glm::dquat rotation;
      ASSERT_TRUE(poses >> centreM.x >> centreM.y >> centreM.z >> rotation.w >> rotation.x >> rotation.y >>
                  rotation.z);
      ASSERT_TRUE(near(centreM, {row[0], row[1], row[2]}, 1e-4)) << frame;
      ASSERT_TRUE(sameRotation(glm::normalize(rotation), {row[4], row[5], row[6], row[7]}, 0.1)) << frame;
    }
  }
  static std::string scriptFor(const Take& take, ScriptScope scope) {
    return packageScript(take.document(), Package::Blender, scope, Language("es"));
  }
};

TEST_F(InBlender, TheCopiedScriptRollsAsWeDo) {
  for (const char* preset :
       {"opening", "closed-square", "growing-radius", "moving-floor", "figure-of-eight"}) {
    SCOPED_TRACE(preset);
    const auto take = presetTake(preset, {{"fps", "29.97"}});
    expectRoll(*take, scriptFor(*take, ScriptScope::WholeScene));
  }
}

TEST_F(InBlender, TheSecondFormRollsTheSelectedObject) {
  const auto take = presetTake("opening");
  std::string unrolled = scriptFor(*take, ScriptScope::WholeScene);
  unrolled.erase(unrolled.rfind("roll(ball)"));
  expectRoll(*take, unrolled + scriptFor(*take, ScriptScope::SelectedObject));
}

TEST_F(InBlender, WhatItExportsGetsTheVerdictInItsName) {
  ASSERT_EQ(blender(BALLRIG_SOURCE_DIR "/tests/blender/make_rigs.py"), 0) << printed;
  ASSERT_EQ(shell("ballrig check *.fbx *.glb 2>progress.txt | tail -n +2"), 0);
  std::istringstream rows(printed);
  int count = 0;
  for (std::string row; std::getline(rows, row); ++count) {
    const std::size_t start = row.find('.') + 1;
    EXPECT_THAT(row, HasSubstr("," + row.substr(start, row.find('.', start) - start) + ","));
  }
  EXPECT_EQ(count, 40);
}

TEST_F(Check, AHelperThatDiesGivesNoAnswerAndIsStartedAgain) {
  if (shell("test -x /bin/true") != 0) GTEST_SKIP();
  HelperProcess helper({"true"});
  EXPECT_EQ(helper.ask(std::string(1U << 20U, 'x'), {}), "");
  EXPECT_EQ(helper.ask("x", {}), "");
}

TEST_F(InBlender, SkinsAndMorphTargetsPlayWithThePanesVolumes) {
  for (const std::string preset : {"waving-arm", "candy-wrapper", "mixed-targets", "turning-fish"}) {
    ASSERT_EQ(
        shell("for ending in glb csv; do ballrig bake " + preset + " --fps 24 -o deformed.$ending; done"), 0)
        << printed;
    EXPECT_EQ(blender(BALLRIG_SOURCE_DIR "/tests/blender/play_deformed.py"), 0) << preset << printed;
  }
}

}  // namespace ballrig
