#include <iostream>

#include "app/command_line.h"
#include "base/limits.h"
#include "base/system/desktop.h"
#include "base/system/helper_process.h"
#include "base/system/system.h"

namespace ballrig {

namespace {

/// Makes the program the helper that reads FBX files for another instance of itself.
constexpr const char* kHelperFlag = "--fbx-helper";

int serveFbx() {
  try {
    confineProcess(limits::kImporterBytes);
    serveRequests(convertFbx, std::chrono::seconds(limits::kImporterS));
    return 0;
  } catch (const std::exception&) {
    return 1;  // The parent process treats a missing answer as a damaged file.
  }
}

}  // namespace

}  // namespace ballrig

int main(int argc, char** argv) {
  using namespace ballrig;
  prepareStandardOutput();
  const std::vector<std::string> words = commandLineWords(argc, argv);
  if (words == std::vector<std::string>{kHelperFlag}) return serveFbx();
  HelperProcess helper({programFile().value_or(argv[0]).text(), kHelperFlag});
  return runCommandLine(words, std::cout, std::cerr, [&](std::string_view fbx, const Progress& progress) {
    return helper.ask(fbx, progress);
  });
}
