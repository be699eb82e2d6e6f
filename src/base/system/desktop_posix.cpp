
#include "base/system/desktop.h"

namespace ballrig {

std::vector<std::string> commandLineWords(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

bool leaveOwnConsole() {
  return false;
}

void showErrorBox(const std::string& /*text*/) {}

SystemFileDialog systemFileDialog() {
  return {};
}

}  // namespace ballrig
