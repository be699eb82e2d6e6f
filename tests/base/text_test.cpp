#include "base/text.h"

#include <regex>

#include "base/files.h"
#include "lessons/catalogue.h"
#include "support/checks.h"

namespace ballrig {

TEST(Texts, AUsersTextIsNeverAFormat) {
  EXPECT_EQ(english()({"ui.saved", {"{0} {} %s %n"}}), "Saved {0} {} %s %n");
}

TEST(Texts, EveryIdThatTheSourceSpellsOutHasAText) {
  const std::regex id(
      R"re("((error|ui|roll|rings|key|cli|unsaved|command|group|mode|export|recovery|track|slopes)\.[a-z_.0-9]*[a-z0-9])")re");
  int found = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(BALLRIG_SOURCE_DIR "/src")) {
    if (entry.path().extension() != ".cpp") continue;
    const std::string code = readFile(entry.path());
    for (auto match = std::sregex_iterator(code.begin(), code.end(), id); match != std::sregex_iterator();
         ++match, ++found) {
      const std::string name = match->str(1);
      EXPECT_TRUE(name == "command.export" || english().has(name) || english().has(name + ".help")) << name;
    }
  }
  EXPECT_GT(found, 100);
}

TEST(Texts, EverythingInTheCatalogueHasALabelAndHelp) {
  std::vector<std::string> ids;
  for (const Lesson* lesson : lessons()) {
    for (const Parameter& parameter : lesson->schema.parameters) ids.push_back("parameter." + parameter.key);
    for (const ParameterGroup& group : lesson->groups) ids.push_back("group." + group.id);
    for (const Overlay& overlay : lesson->overlays) ids.push_back("overlay." + std::string(overlay.id));
    for (const std::string& preset : lesson->presets) ids.push_back("preset." + preset);
  }
  for (const std::string& id : ids) EXPECT_TRUE(english().has(id) && english().has(id + ".help")) << id;
}

}  // namespace ballrig
