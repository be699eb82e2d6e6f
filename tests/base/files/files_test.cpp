#include "base/files/files.h"

#include "base/limits.h"
#include "base/strings.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

namespace fs = std::filesystem;

TEST(Files, AFailedWriteLeavesTheOldFileAndNoOther) {
  Scratch scratch;
  const std::string path = scratch.write("work.txt", "earlier");
  const auto failHalfway = [](std::ostream& out) { out.write("half", 4).setstate(std::ios::badbit); };
  EXPECT_THROW(writeAtomically(path, failHalfway), Error);
  EXPECT_EQ(readFile(path), "earlier");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, AWriteGoesThroughALinkAndKeepsPermissions) {
  Scratch scratch;
  const std::string real = scratch.write("real.txt", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, scratch / "link.txt");
  writeAtomically(scratch / "link.txt", [](std::ostream& out) { out << "new"; });
  EXPECT_EQ(readFile(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, ReadingNamesTheCause) {
  Scratch scratch;
  EXPECT_THAT(refusalOf([&] { readFile(scratch / "none"); }), HasSubstr("No such file"));
  EXPECT_THAT(refusalOf([&] { readFile(scratch.path()); }), HasSubstr("folder"));
  fs::resize_file(scratch.write("huge", ""), limits::kFileBytes + 1);
  EXPECT_THAT(refusalOf([&] { readFile(scratch / "huge"); }), HasSubstr("256 MB"));
}

TEST(Strings, TheNearestNameForgivesSlips) {
  const std::vector<std::string> names{"fps", "radius", "euler_order", "texture"};
  EXPECT_EQ(nearestName("raduis", names), "radius");
  EXPECT_EQ(nearestName("radio", names), "radius");
  EXPECT_EQ(nearestName("FPS", names), "fps");
  EXPECT_EQ(nearestName("order", names), "euler_order");
}

TEST(Strings, NumbersAreWholeAndFinite) {
  EXPECT_EQ(parseNumber(" +1.5e1 "), 15);
  for (const char* text : {"", "1x", "nan", "inf", "1e999", "1 2"}) EXPECT_FALSE(parseNumber(text)) << text;
  EXPECT_EQ(fixed(-0.004, 2), "0.00");
}

}  // namespace ballrig
