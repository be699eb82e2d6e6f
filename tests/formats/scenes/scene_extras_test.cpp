
#include "formats/scenes/json.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

namespace {

SceneFile reopened(const std::string& text) {
  return parseScene(text, {diskFiles()}, lessonSchemas());
}

std::string savedText(const SceneFile& scene) {
  return formatScene(scene, {diskFiles(), "."});
}

constexpr const char* kCommented = R"(// Week 3
{
  // A football.
  "radius": 0.11,  // metres
  "position": [
    {"t": 0, "value": [0, 0]},
    /* Ask the class
       what happens here. */
    {"value": [3, 1], "t": 2.0}  // the corner
  ],
  "texture": null,  // none yet
  "view": {"plot": "http://not/*a comment"}
}
// The end.)";

}  // namespace

TEST(SceneExtras, CommentsStayWithTheirKeyAndKeyframeThroughAnEdit) {
  SceneFile scene = reopened(kCommented);
  scene.document = scene.document.with("position", linearPath({{0, 0}, {1, 1}, {3, 1}}));
  const std::string text = savedText(scene);
  EXPECT_THAT(text, testing::StartsWith("// Week 3\n{\n"));
  EXPECT_THAT(text, HasSubstr("  // A football.\n  \"radius\": 0.11,  // metres\n"));
  EXPECT_THAT(
      text,
      HasSubstr("here. */\n    {\"t\": 2, \"value\": [3, 1], \"interp\": \"linear\"}  // the corner\n"));
  EXPECT_THAT(text, testing::EndsWith("  // none yet\n  // The end.\n}\n"));
  EXPECT_EQ(savedText(reopened(text)), text);
}

TEST(SceneExtras, ACommentAtTheEndOfAKeyframeOrATrackStaysWithThat) {
  const std::string text = savedText(reopened(R"({"position": [
      {"t": 2,
       "value": [3, 1]}, // corner
      {"t": 4, "value": [3, 3]}
      // end of track
    ], // my path
    "radius": 1})"));
  EXPECT_THAT(text, HasSubstr("  // end of track\n  \"position\": [  // my path\n    {\"t\": 2, \"value\": "
                              "[3, 1], \"interp\": \"smooth\"},  // corner\n"));
}

TEST(SceneExtras, ACommentWhoseKeyframeIsDeletedMovesToItsKey) {
  SceneFile scene = reopened(kCommented);
  scene.document = scene.document.with("position", Track(glm::dvec3(1, 2, 0)));
  EXPECT_THAT(savedText(scene), HasSubstr("here. */\n  \"position\": [1, 2],  // the corner\n"));
}

TEST(SceneExtras, CommentsBetweenAnyTokensAreAllKeptAndChangeNoValue) {
  const std::vector<std::string> tokens{"{",          "\"walls\"", ":",         "[",     "]",
                                        ",",          "\"start\"", ":",         "[",     "1",
                                        ",",          "2",         "]",         ",",     "\"position\"",
                                        ":",          "[",         "{",         "\"t\"", ":",
                                        "1",          ",",         "\"value\"", ":",     "[",
                                        "0",          ",",         "3",         "]",     "}",
                                        "]",          ",",         "\"view\"",  ":",     "{",
                                        R"("a\"//")", ":",         "{",         "}",     "}",
                                        "}",          ""};
  const std::vector<std::string> forms{
      "", "", "\r\n", "// <{}> \" /*\n", "/* <{}> // \n */", "/*<{}>**/", "//<{}> a\xF1o\r"};
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    std::string text = round % 2 == 0 ? "\xEF\xBB\xBF" : "";
    std::vector<std::string> marks;
    for (const std::string& token : tokens) {
      std::string form = random.oneOf(forms);
      if (const std::size_t at = form.find("<{}>"); at != std::string::npos)
        form.replace(at, 4, marks.emplace_back("<" + std::to_string(marks.size()) + ">"));
      text += form + token;
    }
    const SceneFile scene = reopened(text);
    const std::string saved = savedText(scene);
    for (const std::string& mark : marks) ASSERT_THAT(saved, HasSubstr(mark)) << text;
    ASSERT_EQ(reopened(saved).extras.comments.size(), marks.size()) << text;
    ASSERT_EQ(parseJson(saved),
              parseJson(savedText({scene.document, scene.view, {{}, scene.extras.unknownView}})))
        << text;
  }
}

TEST(SceneExtras, UnknownViewKeysAreKeptAtAnyDepthAndKnownOnesStillChange) {
  SceneFile scene = reopened(
      R"({"view": {"la\"ter": {"a": [1, null]}, "range": [0, 1], "overlays": {"skid": 0.5, "rings": true},
      "camera": {"target": [0, 0, 0], "yaw": 10, "pitch": 20, "distance": 5, "fov": 40}}})");
  scene.view.playRangeS.reset();
  scene.view.overlays["rings"] = false;
  scene.view.camera->distanceM = 9;
  EXPECT_EQ(parseJson(savedText(scene))["view"],
            parseJson(R"({"panes": "both", "follow": false, "la\"ter": {"a": [1, null]},
      "overlays": {"skid": 0.5, "rings": false}, "camera": {"target": [0, 0, 0], "yaw": 10, "pitch": 20, "distance": 9, "fov": 40}})"));
}

}  // namespace ballrig
