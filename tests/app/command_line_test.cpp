#include "app/command_line.h"

#include <sstream>

#include "formats/images/image_file.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

struct Outcome {
  int status;
  std::string out;
  std::string errors;
};

Outcome run(const std::vector<std::string>& words) {
  std::ostringstream out;
  std::ostringstream errors;
  const int status = runCommandLine(words, out, errors);
  return {status, out.str(), errors.str()};
}

}  // namespace

TEST(CommandLine, BakesTheColumnsAtTheTimesAsked) {
  const Outcome outcome = run({"bake", "corner", "--at", "2,0", "--set", "radius=2", "--fps=10"});
  EXPECT_THAT(outcome.out,
              testing::StartsWith(
                  "frame,t,x,y,z,radius,qw,qx,qy,qz,euler_qw,euler_qx,euler_qy,euler_qz,euler_x,euler_y,"
                  "euler_z,error_deg,euler_slip,lock_deg\n20,2,1.5707963267949,0,2,2,0.923879532511287,0,"));
  EXPECT_THAT(outcome.out, HasSubstr("\n0,0,0,0,2,2,1,0,0,0,"));
  EXPECT_EQ(std::ranges::count(run({"bake", "corner", "--fps", "2.6"}).out, '\n'), 1 + 11);
}

TEST(CommandLine, EveryPresetIsListedAndBakesTheSameOnceSaved) {
  Scratch scratch;
  for (const std::string& name : presetNames()) {
    EXPECT_THAT(run({"presets"}).out,
                HasSubstr(name + "\t" + lessonOf(presetTake(name)->document()).schema.lesson + "\t"));
    ASSERT_EQ(run({"bake", name, "-o", scratch / "saved.JSON"}).status, 0);
    ASSERT_EQ(run({"bake", scratch / "saved.JSON", "-o", scratch / "saved.csv"}).status, 0);
    EXPECT_EQ(readFile(scratch / "saved.csv"), run({"bake", name}).out);
  }
}

TEST(CommandLine, BadInputIsStatusTwoAndLeavesTheOutputAlone) {
  Scratch scratch;
  const std::string kept = scratch.write("kept.csv", "earlier work");
  const std::initializer_list<std::pair<std::vector<std::string>, const char*>> cases{
      {{"bake"}, "needs a preset's name"},
      {{"bak", "circle"}, "nearest one is \"bake\""},
      {{"bake", "cirle"}, "nearest preset is \"circle\""},
      {{"bake", "none.json"}, "none.json: Cannot read"},
      {{"bake", "circle", "extra"}, "one word too many"},
      {{"bake", "circle", "--wat"}, "--wat"},
      {{"bake", "circle", "--at", "4.1"}, "--at: 4.1 s is outside"},
      {{"bake", "circle", "--at", "-1"}, "outside"},
      {{"bake", "circle", "--at", "1,,2"}, "not a time"},
      {{"bake", "circle", "--set", "radius"}, "KEY=VALUE"},
      {{"bake", "circle", "--set", "radius=0,5"}, "--set: radius: Expected a number, such as 0.5"},
      {{"bake", "circle", "--set", "texture=gone.png"}, "texture: "},
      {{"bake", "circle", "--set", "expression_z=1/(t-0.01)", "--at", "0,0.01"}, "circle: expression_z"},
      {{"bake", "circle", "--view", "top"}, "both, left, right"},
      {{"bake", "circle", "--size", "8193x10"}, "8192"},
      {{"bake", "circle", "--caption", "Look"}, "--caption: A caption is only for"},
      {{"bake", "circle", "--to", "1"}, "--to: A range is only for"},
      {{"render", "circle", "--from", "soon"}, "--from: \"soon\" is not a time"},
      {{"render", "circle", "--caption", std::string(401, 'a')}, "401 characters"},
      {{"render", "circle"}, "render writes .png"},
      {{"check", ".", "--step", "2"}, "check takes only"},
      {{"check", ".", "--theme", "light"}, "check takes only"},
      {{"circle"}, "The window writes no file"}};
  for (const auto& one : cases) {
    std::vector<std::string> words = one.first;
    words.insert(words.end(), {"-o", kept});
    const Outcome outcome = run(words);
    EXPECT_EQ(outcome.status, 2) << one.second;
    EXPECT_THAT(outcome.errors, HasSubstr(one.second));
    EXPECT_EQ(readFile(kept), "earlier work");
  }
}

TEST(CommandLine, AScriptFileIsRunNamedInItsFaultsAndNeverReplaced) {
  Scratch scratch;
  const std::string good = scratch.write("good.csv", "quat 90 z_axis");
  EXPECT_THAT(run({"bake", "corner", "--script", good, "--at", "0"}).out, HasSubstr(",-90,"));
  EXPECT_EQ(run({"bake", "corner", "--script", good, "-o", good}).status, 2);
  EXPECT_EQ(readFile(good), "quat 90 z_axis");
  EXPECT_THAT(run({"bake", "corner", "--script", scratch.write("bad.ms", "\nquad 1")}).errors,
              HasSubstr("bad.ms: line 2: Unknown name"));
}

TEST(CommandLine, AFileThatCannotBeWrittenIsStatusOne) {
  Scratch scratch;
  const Outcome outcome = run({"bake", "circle", "-o", scratch / "no/such/folder.csv"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("folder.csv: Cannot write"));
}

TEST(CommandLine, HelpListsEverySceneKey) {
  const std::string help = run({"bake", "--help"}).out;
  for (const Parameter& parameter : lessons()[0]->schema.parameters)
    EXPECT_THAT(help, HasSubstr("  " + parameter.key));
  EXPECT_THAT(help, testing::Not(HasSubstr("parameter.")));
  EXPECT_THAT(run({"--version"}).out, testing::AllOf(testing::StartsWith("ballrig "), HasSubstr("(commit "),
                                                     HasSubstr("\nRenderer: ")));
}

#ifdef _WIN32
TEST(CommandLine, TheWindowsProgramCarriesItsNotices) {
  EXPECT_THAT(run({"--help"}).out, HasSubstr("--licences"));
  const Outcome outcome = run({"--licences"});
  EXPECT_EQ(outcome.status, 0);
  for (const char* holder : {"Omar Cornut", "Camilla", "Open Font License", "winpthreads"})
    EXPECT_THAT(outcome.out, HasSubstr(holder));
}
#endif

TEST(CommandLine, RendersBothPanesAlikeWithTheUsersTexture) {
  Scratch scratch;
  const std::string texture = "texture=" + scratch.writePng("red.png", rgba(0xFF0000));
  const auto picture = [&](const char* view, const char* size) {
    EXPECT_EQ(run({"render", "diagonal", "--at", "2", "--set", texture, "--set",
                   R"(view={"overlays": {"rings": false, "slip": false}})", "--view", view, "--size", size,
                   "-o", scratch / "a.png"})
                  .status,
              0);
    return decodeImage(readFile(scratch / "a.png"));
  };
  const Image both = picture("both", "802x451");
  EXPECT_TRUE(both.width == 802 && both.height == 451);
  const Patch left = patchOf(both, 0, {{0, 0}, {401, 380}});
  const Patch right = patchOf(both, 0, {{401, 0}, {401, 380}});
  EXPECT_GT(left.areaPx, 4000);
  EXPECT_LT(glm::distance(right.centre - left.centre, {401, 0}), 1);
  EXPECT_NEAR(patchOf(picture("right", "802x451"), 0, {{0, 0}, {802, 380}}).centre.x, 401, 40);
  EXPECT_EQ(picture("both", "1x1").width, 1);
}

}  // namespace ballrig
