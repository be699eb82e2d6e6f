#include <cstdlib>

#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Start : public WithOpenScene {
 protected:
  std::string noticeWith(const ShellEnvironment& environment) {
    ImGuiSession session;
    Shell shell(editor, session, environment);
    session.scaleFonts(1, 1);
    shell.frame({1280, 720}, 0);
    return shell.notice().text();
  }

  Scratch home;
};

TEST_P(Start, WithNoHomeFolderItSaysThatNothingIsKept) {
  EXPECT_THAT(noticeWith({}), HasSubstr("no home folder"));
}

TEST_P(Start, DamagedSettingsAreNamed) {
  EXPECT_EQ(noticeWith({home.path(), home.path()}), "");
  home.write("settings.json", R"({"theme": "li)");
  EXPECT_THAT(noticeWith({home.path(), home.path()}), HasSubstr("settings.json"));
}

TEST_P(Start, WithNoFontItSaysWhatToInstall) {
  setVariable("BALLRIG_FONT", "/none");
  EXPECT_THAT(noticeWith({home.path(), home.path()}), HasSubstr("fonts-inter"));
  setVariable("BALLRIG_FONT", "");
}

ON_BOTH_BACK_ENDS(Start);

}  // namespace ballrig
