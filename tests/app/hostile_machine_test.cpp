#include "support/checks.h"
#include "support/program.h"

namespace ballrig {

class HostileMachine : public WithProgram {};

TEST_F(HostileMachine, AClosedPipeGetsAMessageAndNoSignal) {
  EXPECT_EQ(shell("set -o pipefail; ballrig bake circle --fps 1000 | head -n 1"), 1);
  EXPECT_THAT(printed, HasSubstr("stopped reading"));
}

TEST_F(HostileMachine, ALocaleWithDecimalCommasChangesNoNumber) {
  if (shell("localedef -i es_ES -f UTF-8 ./es_ES.UTF-8") != 0) GTEST_SKIP() << "needs the locales package";
  const std::string bake = "ballrig bake hills --at 0.5 --set radius=0.75 --set 'expression_z=1.5*t'";
  ASSERT_EQ(shell(bake), 0);
  const std::string plain = printed;
  EXPECT_EQ(shell("export LOCPATH=$PWD; export LC_ALL=es_ES.UTF-8; env printf '%.1f\\n' 1; " + bake), 0);
  EXPECT_THAT(printed, testing::EndsWith("1,0\n" + plain));
}

TEST_F(HostileMachine, TooOldAnOpenGlIsNamed) {
  const std::string old = "LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=3.0 ";
  EXPECT_EQ(shell(old + "ballrig render circle -o a.png"), 1);
  EXPECT_THAT(printed, HasSubstr("OpenGL 3.3 is not available"));
  if (!startDisplay()) GTEST_SKIP() << "needs Xvfb and xdotool";
  EXPECT_EQ(shell(old + "ballrig"), 1);
  EXPECT_THAT(printed, HasSubstr("OpenGL 3.3 is not available"));
}

TEST_F(HostileMachine, WithNoEglAPictureComesFromAHiddenWindow) {
  if (!startDisplay()) GTEST_SKIP() << "needs Xvfb and xdotool";
  EXPECT_EQ(shell("__EGL_VENDOR_LIBRARY_FILENAMES=/none ballrig render circle --size 320x200 -o a.png"), 0)
      << printed;
  EXPECT_GT(readFile(scratch / "a.png").size(), 10'000);
}

TEST_F(HostileMachine, WithNoFontOrHomeAPictureIsStillDrawn) {
  scratch.write("broken.ttf", std::string(5000, 'x'));
  EXPECT_EQ(shell("env -u HOME BALLRIG_FONT=broken.ttf ballrig render circle --size 320x200 -o a.png"), 0);
  EXPECT_THAT(printed, HasSubstr("No font was found"));
}

TEST_F(HostileMachine, NoOutputReplacesAFileThatTheSceneReads) {
  const std::string picture = readFile(scratch.writePng("boat.png", rgba(0xFF0000)));
  scratch.write("boat.json", R"({"texture": "boat.png"})");
  for (const char* line :
       {"ballrig render boat.json -o boat.png", "ballrig render circle --set texture=boat.png -o ./boat.png",
        "ln -s boat.png link.json; ballrig bake boat.json -o link.json",
        "ln -s boat.json link.csv; ballrig bake boat.json -o link.csv"}) {
    EXPECT_EQ(shell(line), 2) << line;
    EXPECT_THAT(printed, HasSubstr("The scene reads this file"));
  }
  EXPECT_EQ(readFile(scratch / "boat.png"), picture);
  EXPECT_EQ(shell("ballrig bake boat.json --fps 12 -o boat.json"), 0) << "a scene may be saved in place";
}

TEST_F(HostileMachine, HelpAndListsSayNothingToAReaderThatHasGone) {
  for (const std::string words : {"--help", "--version", "presets"}) {
    EXPECT_EQ(shell("exec 3> >(true); wait $!; ballrig " + words + " >&3"), 0) << words;
    EXPECT_EQ(printed, "");
  }
}

}  // namespace ballrig
