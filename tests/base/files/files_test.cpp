
#include <fstream>

#include "base/files/memory_files.h"
#include "base/limits.h"
#include "importers/open.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

namespace fs = std::filesystem;

TEST(Files, AFailedWriteLeavesTheOldFileAndNoOther) {
  Scratch scratch;
  const std::string path = scratch.write("work.txt", "earlier");
  const auto failHalfway = [](std::ostream& out) { out.write("half", 4).setstate(std::ios::badbit); };
  EXPECT_THROW(onDisk(path).write(failHalfway), Error);
  EXPECT_EQ(readFile(path), "earlier");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, TheHashIsFnv1aOnEverySystem) {
  EXPECT_EQ(contentHashOf(""), 0xCBF29CE484222325U);
  EXPECT_EQ(contentHashOf("foobar"), 0x85944171F73967E8U);
}

TEST(Files, AWriteLeavesAloneTheTemporaryFileOfAnother) {
  Scratch scratch;
  onDisk(scratch / "slow.txt").write([&](std::ostream& out) {
    out << "begun, " << std::flush;
    onDisk(scratch / "quick.txt").write([](std::ostream& other) { other << "quick"; });
    out << "ended";
  });
  EXPECT_EQ(readFile(scratch / "slow.txt"), "begun, ended");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, AWriteRemovesTheLeftoversInItsFolderAndNothingElse) {
  Scratch scratch;
  for (const char* name :
       {".ballrig-0123abcd.tmp", ".ballrig-0123abcd.lock", ".ballrig-89abcdef.tmp", ".ballrig-notes.tmp"})
    std::ofstream(fs::path(scratch.path()) / name) << "left";
  onDisk(scratch / "work.txt").write([](std::ostream& out) { out << "work"; });
  EXPECT_TRUE(diskFiles().exists(scratch / ".ballrig-notes.tmp"));
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, ReadingNamesTheCause) {
  Scratch scratch;
  EXPECT_THAT(refusalOf([&] { readFile(scratch / "none"); }), HasSubstr("No such file"));
  EXPECT_THAT(refusalOf([&] { readFile(scratch.path()); }), HasSubstr("folder"));
  fs::resize_file(scratch.write("huge", ""), limits::kFileBytes + 1);
  EXPECT_THAT(refusalOf([&] { readFile(scratch / "huge"); }), HasSubstr("256 MB"));
}

/// What a caller can see of a file system after the same work.
std::vector<std::string> transcriptOf(FileSystem& files, const Path& root) {
  std::vector<std::string> seen;
  const auto note = [&](const std::function<void()>& step) {
    try {
      step();
      seen.emplace_back("done");
    } catch (const std::exception& failure) {
      seen.push_back(english()({"plain", {causeOf(failure)}}));
    }
  };
  const auto put = [&](const Path& name, const char* text) {
    note([&] { OutputFile(files, root / name, {}).write([&](std::ostream& out) { out << text; }); });
  };
  files.makeFolders(root / "Diseño/3D");
  put("Diseño/año.txt", "one");
  put("Diseño/3D/../año.txt", "three");
  put("absent/a.txt", "lost");
  put("Diseño/3D", "a folder");
  note([&] { files.makeFolders(root / "Diseño/año.txt/below"); });
  for (const char* name : {"Diseño/año.txt", "Diseño", "absent"}) {
    note([&] { seen.push_back(files.read(root / name)); });
    seen.push_back(std::to_string(files.status(root / name).bytes));
    note([&] {
      std::vector<FolderEntry> entries = files.list(root / name);
      std::ranges::sort(entries, {}, &FolderEntry::name);
      for (const FolderEntry& entry : entries) seen.push_back(entry.name + (entry.isFolder ? "/" : ""));
    });
  }
  FileLock lock = files.tryLock(root / "lock");
  seen.emplace_back(lock && !files.tryLock(root / "lock") ? "held" : "free");
  lock.reset();
  seen.emplace_back(files.tryLock(root / "lock") ? "released" : "stuck");
  files.remove(root / "Diseño");
  seen.emplace_back(files.exists(root / "Diseño/año.txt") ? "left" : "gone");
  return seen;
}

TEST(Files, MemoryBehavesAsTheDiskDoes) {
  Scratch scratch;
  MemoryFiles memory;
  const std::vector<std::string> inMemory = transcriptOf(memory, scratch.path());
  EXPECT_TRUE(fs::is_empty(scratch.path()));
  EXPECT_EQ(inMemory, transcriptOf(diskFiles(), scratch.path()));
  EXPECT_THAT(inMemory, testing::IsSupersetOf({"three", "3D/", "año.txt", "held", "released", "gone"}));
}

TEST(Files, ASceneWithAClipAndItsSkeletonOpensAndSavesInMemory) {
  MemoryFiles memory;
  memory.makeFolders("/clips");
  for (const std::string name : {"kick.amc", "kick.asf"})
    OutputFile(memory, "/clips/" + name, {}).write([&](std::ostream& out) {
      out << readFile(BALLRIG_SOURCE_DIR "/tests/samples/" + name);
    });
  Assets assets(memory);
  const Source opened = loadSource({.file = "clips/kick.amc"}, {}, assets);
  EXPECT_THAT(inputsOf(opened.origin, opened.take->document(), memory),
              testing::Contains(Path("/clips/kick.asf").normal()));
  saveScene({opened.take->document()}, {memory, "kick.json", {}});
  EXPECT_THAT(memory.read("/kick.json"), HasSubstr("\"clips/kick.amc\""));
  EXPECT_EQ(loadSource({.file = "kick.json"}, {}, assets).take->row(0), opened.take->row(0));
}

TEST(DiskFiles, RemovingAFolderEndsEvenIfAFileInItIsLocked) {
  Scratch folder;
  const std::string free = folder.write("slot/inner/free", "x");
  const FileLock lock = diskFiles().tryLock(folder / "slot/lock");
  diskFiles().remove(folder / "slot");
  EXPECT_TRUE(lock && !diskFiles().exists(free));
}

}  // namespace ballrig
