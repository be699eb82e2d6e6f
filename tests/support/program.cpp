#include "support/program.h"

#include "base/strings.h"

namespace ballrig {

int WithProgram::shell(const std::string& line) {
  const std::string setUp =
      R"(cd "$1" && export HOME=$1 PATH=${2%/*}:$PATH DISPLAY=$3; unset XDG_CONFIG_HOME XDG_STATE_HOME WAYLAND_DISPLAY; )";
  const int status = Child({"bash", "-c", setUp + line, "bash", scratch.path(), BALLRIG_EXECUTABLE, display},
                           scratch / "printed", true)
                         .wait();
  printed = readFile(scratch / "printed");
  return status;
}

bool WithProgram::startDisplay() {
  if (shell("command -v Xvfb && command -v xdotool") != 0) return false;
  server_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24",
                                           "-nolisten", "tcp", "-noreset", "-fbdir", scratch.path()},
                  scratch / "display");
  EXPECT_TRUE(eventually([&] { return readFile(scratch / "display").ends_with('\n'); }));
  display = std::string(":").append(trimmed(readFile(scratch / "display")));
  return true;
}

}  // namespace ballrig
