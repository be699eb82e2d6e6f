#include <cstdlib>

#include "base/system/system.h"
#include "support/checks.h"

namespace ballrig {

TEST(Texts, TheSystemsLanguageIsFoundAsGettextFindsIt) {
  const auto with = [](const char* lang, const char* all, const char* list) {
    setenv("LANG", lang, 1);
    setenv("LC_ALL", all, 1);
    setenv("LANGUAGE", list, 1);
    unsetenv("LC_MESSAGES");
    return systemLanguage(languageCodes());
  };
  EXPECT_EQ(with("es_MX.UTF-8", "", ""), "es");
  EXPECT_EQ(with("es_ES.UTF-8", "en_GB.UTF-8", ""), "en");
  EXPECT_EQ(with("ca_ES.UTF-8", "", "ca:es:en"), "es");
  EXPECT_EQ(with("et_EE.UTF-8", "", ""), "en");
  EXPECT_EQ(with("C", "", "es"), "en");
}

}  // namespace ballrig
