#include <array>

#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

namespace fs = std::filesystem;

TEST(Files, AWriteGoesThroughALinkAndKeepsPermissions) {
  Scratch scratch;
  const std::string real = scratch.write("real.txt", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, scratch / "link.txt");
  onDisk(scratch / "link.txt").write([](std::ostream& out) { out << "new"; });
  EXPECT_EQ(readFile(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, AnOutputIsRefusedIfItIsAnInputUnderAnyName) {
  Scratch scratch;
  const std::array<Path, 2> inputs{"", scratch.write("data/ball.csv", "measured")};
  fs::create_symlink(inputs[1].text(), scratch / "soft.csv");
  fs::create_hard_link(inputs[1].text(), scratch / "hard.csv");
  fs::create_directory_symlink(scratch / "data", scratch / "alias");
  const auto refusal = [&](const char* name) {
    return refusalOf([&] { return OutputFile(diskFiles(), scratch / name, inputs); });
  };
  for (const char* name :
       {"data/ball.csv", "data/../data/./ball.csv", "soft.csv", "hard.csv", "alias/ball.csv"})
    EXPECT_THAT(refusal(name), HasSubstr("The scene reads this file")) << name;
  EXPECT_EQ(refusal("ball.csv"), "accepted");
}

}  // namespace ballrig
