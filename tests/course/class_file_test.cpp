#include "course/class_file.h"

#include <sstream>

#include "base/limits.h"
#include "course/handout.h"
#include "course/step_loading.h"
#include "formats/web_text.h"
#include "importers/link.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

class ClassFiles : public testing::Test {
 protected:
  Course classWith(const std::string& steps) {
    return parseClass({scratch / "week.json", R"({"class": "Week <3>", "steps": [)" + steps + "]}"}, assets);
  }
  std::string textOf(const Course& course) { return formatClass(course, {diskFiles(), scratch.path()}); }
  Course savedAndOpened(const Course& course) {
    return parseClass({scratch / "week.json", textOf(course)}, assets);
  }
  std::string captionFor(const std::string& caption, const std::string& code = "en") {
    return checkedCaptions(
               classWith(R"({"scene": "one-axis", "set": {"radius": 0.25}, "caption": ")" + caption + "\"}"),
               assets, Language(code), {})
        .at(0);
  }
  std::string faultIn(const std::string& step) {
    return refusalOf(
        [&] { checkedCaptions(classWith(R"({"scene": "circle"}, )" + step), assets, english(), {}); });
  }

  Scratch scratch;
  Assets assets;
};

TEST_F(ClassFiles, ACaptionIsTextButForItsPlaceholders) {
  EXPECT_EQ(captionFor("%s %n {{0}} <b>{radius} { radius : .3f } {radius:.0%}"),
            "%s %n {0} <b>0.25 0.250 25%");
  EXPECT_EQ(captionFor("1.5: {radius}", "es"), "1.5: 0,25");
}

TEST_F(ClassFiles, AnEmptiedCaptionIsWrittenAsNone) {
  const Course plain = classWith(R"({"scene": "circle"})");
  Course emptied = plain;
  emptied.steps[0].caption.byLanguage["es"] = "";
  EXPECT_EQ(formatClass(emptied, {diskFiles()}), formatClass(plain, {diskFiles()}));
}

TEST_F(ClassFiles, APercentSignIsNeverDoubled) {
  EXPECT_EQ(captionFor("{radius:.0%} % of {radius:.0%}%, {radius} %"), "25% of 25%, 0.25 %");
  EXPECT_EQ(captionFor("{radius:.0%} %.", "es"), captionFor("{radius:.0%}.", "es"));
}

TEST_F(ClassFiles, AMistakeNamesItsStepAndTheNearestName) {
  for (const auto& [step, words] :
       {std::pair(R"({"scene": "diagonl"})", "\"diagonal\""),
        {R"({"scene": "circle", "captoin": ""})", "\"caption\""},
        {R"({"scene": "circle", "set": {"radios": 1}})", "\"radius\""},
        {R"({"scene": "circle", "caption": {"es": "{eror_deg}", "en": ""}})", "\"error_deg\""},
        {R"({"scene": "circle", "caption": "a { b"})", "no partner"},
        {R"({"scene": "circle", "caption": "{x:999999f}"})", "no format"},
        {R"({"scene": "circle", "caption": "{left_compare_deg}"})", "cannot be measured"},
        {R"({"scene": "circle", "at": 99})", "at: 99"},
        {R"({"scene": "circle", "show": ["skids"]})", "\"skid\""},
        {R"({"scene": "circle", "at": 1, "play_to": 0.5})", "play_to: 0.5"},
        {R"({"scene": "circle", "set": {"texture": {"image": "1"}}})", "no image \"1\""},
        {R"({"scene": "circle", "choices": ["a", "b"], "correct": 1.9})", "whole number"},
        {R"({"caption": "x"})", "needs a preset"},
        {"3", "Expected an object"}})
    EXPECT_THAT(faultIn(step), testing::AllOf(HasSubstr("step 2"), HasSubstr(words)));
}

TEST_F(ClassFiles, EachBuiltInOneIsSavedAndOpensAsItWas) {
  std::vector<std::string> names{"class"};
  for (const Lesson* lesson : lessons()) {
    if (hasGuidedSteps(lesson->schema.lesson)) names.push_back(lesson->schema.lesson);
  }
  for (const std::string& name : names) {
    const Course course = builtInClass(name, assets);
    EXPECT_TRUE(parseClass({.text = formatClass(course, {diskFiles()})}, assets) == course) << name;
    EXPECT_EQ(checkedCaptions(course, assets, english(), {}).size(), course.steps.size());
  }
  EXPECT_EQ(names.size(), 11U);
}

TEST_F(ClassFiles, TheNumberKeysKeepTheirScenesAndTheShortFormEndsInTheSummary) {
  const Course course = builtInClass("class", assets);
  EXPECT_EQ(course.titleOf(course.parts().at(8), english()), "7 · The script");
  EXPECT_LE(3 * course.shortForm().steps.size(), course.steps.size());
  EXPECT_EQ(course.shortForm().steps.back().part.title.in(english()), "Summary");
}

TEST_F(ClassFiles, ASavedOneHoldsItsImagesAndGoesIntoAPageAsText) {
  scratch.writePng("ball.png", {0.1, 0.2, 0.3, 1});
  const Course course =
      classWith(R"({"scene": "circle", "set": {"texture": "ball.png"}, "caption": "</script>"})");
  EXPECT_THAT(formatClass(course, {diskFiles()}), HasSubstr("data:image/png"));
  const std::string start = R"(<script type="text/plain" id="class">)";
  const std::string page = pageWithClass(start + "old</script>", course, diskFiles());
  const LinkedScene linked =
      loadLink("#scene=" + page.substr(start.size(), page.find("</") - start.size()), assets);
  EXPECT_EQ(parseClass(std::get<ClassText>(linked.opened), assets).steps.at(0).caption.in(english()),
            "</script>");
  EXPECT_THAT(refusalOf([&] { pageWithClass("<html>", course, diskFiles()); }),
              HasSubstr("not Ball Rig's web page"));
}

TEST_F(ClassFiles, APhotoIsWrittenOnceAndItsStepsShareOneCopy) {
  const std::string uri = imageUri(readFile(scratch.writePng("ball.png", {0.1, 0.2, 0.3, 1})));
  scratch.writePng("other.png", {0.9, 0.2, 0.3, 1});
  const auto step = [](const std::string& texture) {
    return R"({"scene": "circle", "set": {"texture": ")" + texture + "\"}}";
  };
  const auto textureOf = [](const Course& course, std::size_t i) {
    return &course.steps.at(i).document.text("texture");
  };
  // Version 1 has the whole URI in each step.
  const Course course =
      classWith(step(uri) + "," + step(uri) + "," + step("ball.png") + "," + step("other.png"));
  EXPECT_EQ(textureOf(course, 0), textureOf(course, 1));
  const std::string text = textOf(course);
  EXPECT_EQ(text.find(uri), text.rfind(uri));
  const Course again = savedAndOpened(course);
  EXPECT_EQ(*textureOf(again, 2), uri);
  EXPECT_EQ(*textureOf(again, 3), imageUri(readFile(scratch / "other.png")));
  EXPECT_EQ(textureOf(again, 0), textureOf(again, 2));
  EXPECT_EQ(textureOf(Course(again), 0), textureOf(again, 0));
  EXPECT_EQ(textOf(again), text);
}

TEST_F(ClassFiles, CommentsFollowTheirStepsAndStayOutOfTheStudentsPage) {
  Course course = parseClass({.text = R"(// top
{"class": "Week", // title
 "steps": [
  // above first
  {"scene": "circle",
   /* above
      caption */
   "caption": "first", // beside caption
   "set": {"radius": 2 /* inside */}, "speed": 1 // of a default
  },
  {"scene": "diagonal", "caption": "second"} // beside second
  // after steps
 ]} // end)"},
                             assets);
  std::swap(course.steps[0], course.steps[1]);
  const std::string text = textOf(course);
  std::size_t at = 0;
  for (const char* piece : {"// top", "\"Week\",  // title", "// after steps", "// beside second",
                            "\"second\"", "// above first", "/* above\n      caption */",
                            "\"first\",  // beside caption", "/* inside */", "// of a default", "// end"})
    ASSERT_NE(at = text.find(piece, at), std::string::npos) << piece << '\n' << text;
  const Course again = savedAndOpened(course);
  EXPECT_EQ(again.steps[1].comments.size(), 5U);
  EXPECT_EQ(textOf(savedAndOpened(again)), textOf(again));
  EXPECT_THAT(pageWithClass(R"(<script type="text/plain" id="class"></script>)", course, diskFiles()),
              testing::Not(testing::AnyOf(HasSubstr("above"), HasSubstr("title"))));
}

TEST_F(ClassFiles, AQuestionDoesNotSayWhichBallSlips) {
  const Course course = parseClass({.text = R"({"class": "A", "steps": [
      {"scene": "diagonal", "at": 2, "choices": ["Left", "Right"]}, {"scene": "diagonal", "at": 2}]})"},
                                   assets);
  for (const std::size_t step : {0U, 1U}) {
    const Source source = loadStep(course, step, assets);
    EXPECT_EQ(source.take->at(2)->draw(Side::Left, source.view, {}).verdict.has_value(), step == 1);
  }
}

TEST_F(ClassFiles, AMissingFileCostsOnlyItsSteps) {
  scratch.write("kick.amc", readFile(BALLRIG_SOURCE_DIR "/tests/samples/kick.amc"));
  const Course course = savedAndOpened(classWith(R"(
      {"scene": {"lesson": "mocap", "clip": "bow.bvh", "keep_every": 2}, "at": 0.01, "caption": "{t}"},
      {"scene": "circle", "set": {"texture": "gone.png"}}, {"scene": "circle", "caption": "{t}"},
      {"scene": {"lesson": "mocap", "clip": "kick.amc"}},
      {"scene": {"lesson": "morph", "target_1": "gone.obj"}})"));
  std::vector<std::string> missing;
  for (const InputError& error : missingFilesOf(course, diskFiles())) missing.emplace_back(error.what());
  const auto names = [](const char* step, const char* file) {
    return testing::AllOf(HasSubstr(step), HasSubstr(file));
  };
  EXPECT_THAT(missing, testing::ElementsAre(names("step 1", "bow.bvh"), names("step 2", "gone.png"),
                                            names("step 4", "kick.asf"), names("step 5", "gone.obj")));
  EXPECT_THAT(refusalOf([&] { loadStep(course, 0, assets); }), names("step 1", "bow.bvh"));
  EXPECT_NE(loadStep(course, 2, assets).take, nullptr);
  EXPECT_THAT(checkedCaptions(course, assets, english(), {}), testing::ElementsAre("{t}", "", "0", "", ""));

  scratch.write("bow.bvh", readFile(BALLRIG_SOURCE_DIR "/tests/samples/bow.bvh"));
  const Course mended = savedAndOpened(course);
  EXPECT_EQ(loadStep(mended, 0, assets).take->document().number("keep_every"), 2);
  EXPECT_EQ(checkedCaptions(mended, assets, english(), {}).at(0), "0.01");
}

TEST_F(ClassFiles, GoalsAndReasonsAreSavedInTheLowestVersionThatHoldsThem) {
  const Course course = classWith(R"(
      {"scene": "circle", "goal": {"do": "roll", "through": [[1, 2], [0.5, -3]], "done": {"es": "Bien"}}},
      {"scene": "circle", "goal": {"do": "scrub", "to": 1.5}},
      {"scene": "circle", "goal": {"do": "pose", "turn": -45}},
      {"scene": "circle", "choices": ["a", "b"], "reasons": ["", "because"]})");
  EXPECT_EQ(course.steps[0].goal->throughM, (std::vector<glm::dvec3>{{1, 2, 0}, {0.5, -3, 0}}));
  EXPECT_EQ(course.steps[3].choices[1].reason.in(english()), "because");
  EXPECT_TRUE(savedAndOpened(course) == course) << textOf(course);
  EXPECT_THAT(textOf(course), HasSubstr(R"("version": 3)"));
  EXPECT_THAT(textOf(classWith(R"({"scene": "circle", "choices": ["a", "b"]})")),
              HasSubstr(R"("version": 1)"));
  const Course tour = builtInClass("tour", assets);
  EXPECT_TRUE(savedAndOpened(tour).alone);
}

TEST_F(ClassFiles, AGoalThatCannotBeMetIsRefused) {
  for (const auto& [step, words] :
       {std::pair(R"({"scene": "circle", "gaol": {}})", R"("goal")"),
        {R"({"scene": "circle", "goal": "lock"})", "Expected an object"},
        {R"({"scene": "circle", "goal": {"do": "scrubb"}})", "scrub,"},
        {R"({"scene": "circle", "goal": {"do": "roll", "thru": []}})", "through"},
        {R"({"scene": "circle", "goal": {"do": "roll"}})", "needs a place"},
        {R"({"scene": "circle", "goal": {"do": "roll", "through": [1, 2]}})", "such as [2, 0]"},
        {R"({"scene": "circle", "goal": {"do": "lock", "turn": 5}})", R"(for the goal "pose")"},
        {R"({"scene": "circle", "goal": {"do": "scrub", "to": 99}})", "99"},
        {R"({"scene": "one-axis", "goal": {"do": "scrub"}})", "never differ"},
        {R"({"scene": "spring", "goal": {"do": "roll", "through": [[1, 2]]}})", "driver"},
        {R"({"scene": "hills", "goal": {"do": "pose"}})", "level floor"},
        {R"({"scene": "snow", "goal": {"do": "lock"}})", "rings"},
        {R"({"scene": "circle", "choices": ["a", "b"], "reasons": ["c"]})", "each of the 2"}})
    EXPECT_THAT(faultIn(step), testing::AllOf(HasSubstr("step 2"), HasSubstr(words)));
}

TEST_F(ClassFiles, HalfMadeWorkOpensAgain) {
  EXPECT_TRUE(savedAndOpened({}) == Course());
  const std::vector<std::function<void(ClassStep&)>> edits{
      [](ClassStep& step) {
        step.caption = {{{"es", "Error de {err"}}};
      },
      [](ClassStep& step) {
        step.document = step.document.with("left_method", "script").with("script", "if ((");
      },
      [](ClassStep& step) { step.choices = {Choice()}; },
      [](ClassStep& step) { step.goal = Goal(); },
      [](ClassStep& step) { step.document = step.document.with("duration", 0.25); },
      [](ClassStep& step) { step.document = step.document.with("duration", 3600.0).with("fps", 1000.0); },
      [](ClassStep& step) { step.playToS = 0; }};
  const Course whole = classWith(R"({"scene": "circle", "at": 0.5, "play_to": 1})");
  for (const auto& edit : edits) {
    Course course = whole;
    edit(course.steps[0]);
    EXPECT_TRUE(savedAndOpened(course) == course) << textOf(course);
  }
  Course stale = whole;
  stale.steps[0].correct = 2;
  stale.steps[0].panels = {"clip"};
  EXPECT_TRUE(savedAndOpened(stale) == whole);
  stale.title = {{{"", "A\xC3"}}};
  EXPECT_EQ(savedAndOpened(stale).title.in(english()), "A\xEF\xBF\xBD");
}

TEST_F(ClassFiles, OneTooLargeToOpenIsNotWrittenNorIsItsScene) {
  Course course = classWith(R"({"scene": "circle"})");
  const std::string note = "/*" + std::string(limits::kFileBytes, ' ') + "*/";
  EXPECT_THAT(refusalOf([&] {
                formatScene({course.steps[0].document, {}, {{{note}}}}, {diskFiles()});
              }),
              HasSubstr("256 MB"));
  course.steps[0].document = course.steps[0].document.with("texture", "data:," + note);
  EXPECT_THAT(refusalOf([&] { textOf(course); }), HasSubstr("256 MB"));
  course.steps.assign(limits::kClassSteps + 1, classWith(R"({"scene": "circle"})").steps[0]);
  EXPECT_THAT(refusalOf([&] { textOf(course); }), HasSubstr("1000 steps"));
}

TEST_F(ClassFiles, OneFromALinkMayNameNoFile) {
  EXPECT_THAT(refusalOf([&] {
                parseClass(
                    {.text = R"({"class": "", "steps": [{"scene": {"texture": "/a.png"}}]})", .linked = true},
                    assets);
              }),
              HasSubstr("a.png"));
}

TEST_F(ClassFiles, TheHandoutHasTheScriptsAndCurvesOfItsPanels) {
  const Course course =
      classWith(R"({"scene": "script", "at": 1, "set": {"script_wrong_side": true}, "panels": ["script"]},
      {"scene": "diagonal", "set": {"expression_z": "t<1"}, "panels": ["euler"]},
      {"scene": "closed-square", "set": {"fps": 1000}, "at": 2, "panels": ["plot"]})");
  EXPECT_TRUE(savedAndOpened(course) == course);
  std::ostringstream page;
  std::vector<Exhibit> drawn;
  writeHandout(page, course, assets, english(),
               [&](const PictureRequest& picture) {
                 std::ranges::copy(picture.exhibits, std::back_inserter(drawn));
                 return Image{1, 1, {0, 0, 0, 255}};
               },
               {});
  EXPECT_THAT(page.str(), testing::AllOf(HasSubstr("    axis = up.cross(direction)"),
                                         HasSubstr("return rotation @ turn<td>✗"),
                                         HasSubstr("degToRad(posX/(2*pi*radius))*360"), HasSubstr("t&lt;1")));
  ASSERT_EQ(drawn.size(), 1U);
  const auto& chart = std::get<CurveChart>(drawn[0]);
  EXPECT_EQ(chart.timeS, 2);
  EXPECT_LE(chart.curves.at(0).points.size(), 600U);
  EXPECT_NEAR(chart.curves.at(0).points.front().y, 0, 1e-3);
  EXPECT_NEAR(chart.curves.at(0).points.back().y, 120, 1e-3) << "a closed square's leftover turn";
}

TEST_F(ClassFiles, TheHandoutHasAPictureAndACaptionForEachStep) {
  std::ostringstream page;
  int pictures = 0;
  writeHandout(
      page,
      classWith(R"({"scene": "circle", "caption": "<i>{radius}", "choices": ["a&b"]}, {"scene": "belt"})"),
      assets, english(),
      [&](const PictureRequest& /*picture*/) {
        ++pictures;
        return Image{1, 1, {0, 0, 0, 255}};
      },
      {});
  EXPECT_EQ(pictures, 2);
  EXPECT_THAT(page.str(), testing::AllOf(HasSubstr("Week &lt;3&gt;"), HasSubstr("&lt;i&gt;1"),
                                         HasSubstr("A) a&amp;b"), HasSubstr("data:image/jpeg")));
}

}  // namespace ballrig
