#include "base/text.h"

#include <gmock/gmock.h>
#include <regex>
#include <set>

#include "base/error.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

TEST(Texts, AUsersTextIsNeverAFormat) {
  EXPECT_EQ(english()({"ui.saved", {"{0} {} %s %n"}}), "Saved {0} {} %s %n");
}

TEST(Texts, EveryIdThatTheSourceSpellsOutHasAText) {
  const std::regex id(
      R"re("((error|ui|roll|rings|key|cli|unsaved|changed|command|group|mode|export|recovery|track|slopes|gimbal|pivot|script|converter|matrix|cause|class|overlay|parameter|plot|menu|mouse|keys|transport|chooser|spring|follower|free|shortcut|blend|bounce|walls|spin|mocap|ik|skin|morph|particles|knob|readout|mark|marks|advice|rig|package)\.[a-z_.0-9]*[a-z0-9])")re");
  int found = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(BALLRIG_SOURCE_DIR "/src")) {
    if (entry.path().extension() != ".cpp") continue;
    const std::string code = readFile(entry.path().string());
    for (auto match = std::sregex_iterator(code.begin(), code.end(), id); match != std::sregex_iterator();
         ++match, ++found) {
      const std::string name = match->str(1);
      EXPECT_TRUE(name == "command.export" || name.starts_with("class.caption") ||
                  name == "converter.remark" || name == "chooser.entry" || name == "marks.row" ||
                  name == "class.row" || name == "class.number" || name == "class.json" ||
                  name == "marks.object" || name.starts_with("package.copied") ||
                  name.starts_with("command.copy") || english().has(name) || english().has(name + ".help") ||
                  english().has(name + ".title"))
          << name;
    }
  }
  EXPECT_GT(found, 100);
}

TEST(Texts, EverythingInTheCatalogueHasALabelAndHelp) {
  std::vector<std::string> ids;
  for (const Lesson* lesson : lessons()) {
    for (const Parameter& parameter : lesson->schema.parameters) ids.push_back(parameter.textId());
    for (const ParameterGroup& group : lesson->groups) ids.push_back("group." + group.id);
    for (const Overlay& overlay : lesson->overlays) ids.push_back("overlay." + std::string(overlay.id));
    for (const std::string& preset : lesson->allPresets()) ids.push_back("preset." + preset);
    for (const ToolControl& control : lesson->toolSettings)
      ids.push_back("knob." + std::string(control.setting.id));
    for (const LessonAction& action : lesson->actions) ids.push_back("action." + action.id);
    for (const DerivedRow& row : lesson->derivedRows) ids.push_back("derived." + row.id);
    for (const BakedCurves& curves : lesson->curves) ids.push_back("curves." + curves.id);
    const auto take = presetTake(lesson->presets.front());
    for (const Plot& plot : take->plots({})) ids.push_back("plot." + plot.id);
    ids.push_back("readout." + take->at(0)->difference().id);
    for (const Readout& readout : take->at(0)->numbers(Side::Left)) ids.push_back("readout." + readout.id);
  }
  for (const std::string& id : ids) EXPECT_TRUE(english().has(id) && english().has(id + ".help")) << id;
}

TEST(Texts, EachLanguageHasEveryTextOfTheWindowWithTheSameBlanks) {
  const std::regex blank(R"(\{\d\})");
  const auto blanksOf = [&](const std::string& text) {
    return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), blank), {});
  };
  auto wanted = english().texts();
  std::erase_if(wanted, [](const auto& text) {
    return text.first.starts_with("cli.") || text.first.ends_with(".about");
  });
  const std::vector<Argument> values(10, "x");
  for (const std::string& code : languageCodes()) {
    const Language language(code);
    auto texts = language.texts();
    for (const auto& text : wanted) {
      ASSERT_TRUE(texts.contains(text.first)) << code << " lacks " << text.first;
      EXPECT_EQ(blanksOf(texts[text.first]), blanksOf(text.second)) << code << ' ' << text.first;
      EXPECT_FALSE(language({text.first, values}).empty());
    }
    EXPECT_TRUE(code == "en" || texts.size() == wanted.size()) << code << " has a text that English lacks";
  }
}

TEST(Texts, AQuotedErrorIsInTheLanguageOfTheOneThatQuotesIt) {
  const Error inner({"error.file_read", {causeOf(std::make_error_code(std::errc::permission_denied))}});
  EXPECT_THAT(Language("es")({"error.save_broken", {inner.asArgument()}}),
              testing::HasSubstr("leer el archivo: permiso denegado"));
}

}  // namespace ballrig
