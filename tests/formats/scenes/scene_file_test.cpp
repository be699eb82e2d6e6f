#include "formats/scenes/scene_file.h"

#include "formats/images/image_file.h"
#include "formats/scenes/json.h"
#include "lessons/catalogue.h"
#include "lessons/roll/roll_lesson.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

SceneFile parsed(const std::string& text, const Path& folder = "",
                 const std::vector<Override>& overrides = {}) {
  return parseScene(text, {diskFiles(), folder}, std::vector{&rollLesson().schema}, overrides);
}

}  // namespace

TEST(SceneFile, TakesAMarkCarriageReturnsAndComments) {
  EXPECT_EQ(parsed("\xEF\xBB\xBF// homework\r\n{\r\n/* big */ \"radius\": 2\r\n}\r\n").document,
            parsed(R"({"radius": 2})").document);
}

TEST(SceneFile, RandomScenesAreSavedExactlyAndStably) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const SceneFile scene{parsed(R"({"euler_order": "ZXY", "expression_z": "t/3"})")
                              .document.with("position", randomPath(random, 1 + round % 5, 1e3))
                              .with("fps", random.between(1, 99)),
                          {Panes::Right, Camera{random.vector(9), 1, 0.5, 7}, true, {{"ghost", true}}}};
    const std::string text = formatScene(scene, {diskFiles(), "."});
    EXPECT_EQ(parsed(text).document, scene.document);
    EXPECT_EQ(formatScene(parsed(text), {diskFiles(), "."}), text);
  }
}

TEST(SceneFile, EveryPresetIsSavedExactly) {
  for (const std::string& name : presetNames()) {
    const Document document = presetTake(name)->document();
    EXPECT_EQ(sourceOf(formatScene({document}, {diskFiles(), "."})).take->document(), document) << name;
  }
}

TEST(SceneFile, TheFirstVersionStillOpensWhole) {
  const SceneFile scene =
      parsed(readFile(BALLRIG_SOURCE_DIR "/tests/formats/version_1_roll.json"), "/scenes");
  const Document& document = scene.document;
  EXPECT_EQ(document.timing().lastFrame(), 72U);
  EXPECT_TRUE(near(document.track("position").valueAt(0.5), {1, 0.5, 0}));
  EXPECT_TRUE(near(document.track("position").rateAt(1), {0, 3, 0}));
  EXPECT_TRUE(near(document.track("position").rateAt(2.5), {-1, 0, 0}));
  EXPECT_EQ(document.track("radius").valueAt(1).x, 0.75);
  EXPECT_EQ(document.text("texture"), diskFiles().resolved("/scenes/maps/pelota.png").text());
  EXPECT_EQ(document.text("euler_order") + document.text("expression_z") + document.text("stepping"),
            "ZXYt/3per-frame");
  EXPECT_EQ(scene.view.panes, Panes::Left);
  EXPECT_TRUE(scene.view.follow && scene.view.shows({"ghost"}));
  EXPECT_EQ(scene.view.camera, (Camera{{1, 2, 0.5}, glm::radians(10.0), glm::radians(45.0), 12}));
}

TEST(SceneFile, ATextureIsFoundFromTheSceneAndSavedFromItsNewFolder) {
  Scratch scratch;
  const std::string texture = scratch.writePng("a/maps/año 1.png", rgba(0));
  const SceneFile scene = parsed(R"({"texture": "maps\\año 1.png"})", scratch / "a");
  EXPECT_EQ(scene.document.text("texture"), texture);
  EXPECT_THAT(formatScene(scene, {diskFiles(), scratch / "b"}), HasSubstr(R"("../a/maps/año 1.png")"));
}

TEST(SceneFile, AnOverrideIsJsonOrTextAndCanMendABadValue) {
  const Document document =
      parsed(R"({"radius": -1})", "/scenes",
             {{"radius", "9"}, {"radius", "2"}, {"expression_z", "t/2"}, {"texture", "a.png"}})
          .document;
  EXPECT_EQ(document.track("radius").valueAt(0).x, 2);
  EXPECT_EQ(document.text("expression_z"), "t/2");
  EXPECT_EQ(document.text("texture"), (std::filesystem::current_path() / "a.png").string());
}

TEST(SceneFile, AViewNeverStopsASceneOpening) {
  const View view =
      parsed(R"({"view": {"future": [1], "panes": 3, "camera": {"yaw": "x"}, "overlays": {"rings": 1}}})")
          .view;
  EXPECT_TRUE(view.panes == Panes::Both && !view.camera && view.overlays.empty());
}

TEST(SceneFile, BadInputNamesThePlaceAndWhatWouldBeRight) {
  const std::initializer_list<std::pair<std::string, const char*>> cases{
      {"", "scene.json: The file is empty"},
      {"[1]", "one JSON object"},
      {"{\n\"radius\": 1,\n\"fps\" 30}", "line 3: Expected ':'"},
      {"{\r\"radius\": 1,\r}", "line 3: Remove the comma"},
      {"{\"radius\": 1", "ends too soon"},
      {"{\n\"radius\": 1e999}", "line 2: A number here is too large"},
      {R"({"texture": "C:\Users\a.png"})", "backslash"},
      {std::string("\xFF\xFE{\0}\0", 6), "UTF-8"},
      {R"({"radius": 1, "radius": 2})", "given twice"},
      {R"({"raduis": 2})", "raduis: Unknown key. The nearest one is \"radius\""},
      {R"({"radius": 0})", "radius: 0 is out of range; it must be from 0.001 to 1000 m"},
      {R"({"radius": "big"})", "radius: Expected a number"},
      {R"({"radius": true})", "radius: Expected a number"},
      {R"({"version": 2, "new_key": 1})", "version: The scene is of version 2"},
      {R"({"lesson": "juggle"})", "the lessons are: roll"},
      {R"({"euler_order": "XXZ"})", "XYZ, XZY"},
      {R"({"position": [1, 2, 3]})", "position: Expected a list of 2 numbers"},
      {R"({"position": []})", "position: The list is empty"},
      {R"({"position": [{"t": 0}]})", "position[0]: Expected a key"},
      {R"({"position": [{"t": 0, "value": [0, 0], "intrep": "linear"}]})",
       "position[0].intrep: A key has no such field. The nearest is \"interp\""},
      {R"({"radius": [{"t": 0, "value": 0.1, "out": -9}, {"t": 1, "value": 0.1}]})",
       "radius: Between t = 0 s and 1 s"},
      {R"({"radius": [{"t": 0, "value": 1, "out": 1e308}, {"t": 9, "value": 1}]})", "radius: Between"},
      {R"({"radius": [{"t": 4000, "value": 1}]})", "duration: The last key is at 4000 s"},
      {R"({"duration": 3600, "fps": 1000})", "more than 1000000 frames"},
      {R"json({"expression_y": "1/(t-1)"})json",
       "expression_y: The result is not a finite number at t = 1 s"},
      {"{\"view\":" + std::string(64, '['), "view: Brackets are nested more than 64 deep"}};
  for (const auto& one : cases)
    EXPECT_THAT(refusalOf([&] { sourceOf(one.first); }), HasSubstr(one.second)) << one.first;
}

TEST(SceneFile, ValuesAtTheLimitsAreTaken) {
  const auto take =
      sourceOf(
          R"({"fps": 0.1, "duration": 3600, "radius": [{"t": 0, "value": 1000}, {"t": 7, "value": 0.001}],
      "position": [{"t": 9, "value": [-1e6, 1e6]}, {"t": 99, "value": [1e6, -1e6]}]})")
          .take;
  for (const double value : take->row(50)) EXPECT_TRUE(std::isfinite(value));
}

TEST(ImageFile, RefusesOtherFormatsDamageAndHugeSizes) {
  Scratch scratch;
  EXPECT_THAT(refusalOf([] { decodeImage("GIF89a"); }), HasSubstr("not a PNG or a JPEG"));
  EXPECT_THAT(refusalOf([&] { decodeImage(readFile(scratch.writePng("a.png", rgba(0))).substr(0, 45)); }),
              HasSubstr("damaged"));

  EXPECT_THAT(refusalOf([&] { decodeImage(encodePng(Image::blank(8193, 1))); }), HasSubstr("8193 by 1"));
}

TEST(SceneFile, EveryKeyOfTheOtherVersion1FilesSurvivesOpeningAndSaving) {
  for (const std::string name : {"gimbal", "pivot", "script", "mocap", "ik", "skin", "morph", "particles"}) {
    const std::string text = readFile(BALLRIG_SOURCE_DIR "/tests/formats/version_1_" + name + ".json");
    const Source source = sourceOf(text);
    const nlohmann::json saved =
        parseJson(formatScene({source.take->document(), source.view}, {diskFiles(), "/"}));
    const nlohmann::json original = parseJson(text);
    for (const auto& item : original.items())
      EXPECT_EQ(saved.at(item.key()), item.value()) << name << ' ' << item.key();
  }
}

}  // namespace ballrig
