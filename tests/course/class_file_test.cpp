#include "course/class_file.h"

#include <sstream>

#include "course/handout.h"
#include "course/step_loading.h"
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
  EXPECT_EQ(names.size(), 9U);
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

TEST_F(ClassFiles, OneFromALinkMayNameNoFile) {
  EXPECT_THAT(refusalOf([&] {
                parseClass(
                    {.text = R"({"class": "", "steps": [{"scene": {"texture": "/a.png"}}]})", .linked = true},
                    assets);
              }),
              HasSubstr("a.png"));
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
