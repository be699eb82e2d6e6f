#pragma once

#include <gtest/gtest.h>
#include <optional>

#include "support/child.h"
#include "support/scratch.h"

namespace ballrig {

/// Tests of the built program, from outside.
class WithProgram : public testing::Test {
 protected:
  /// Runs a line of bash in the scratch folder, in which `ballrig` is the program and there is no display
  /// but one that startDisplay() has made. Returns its status, and leaves what it printed in `printed`.
  int shell(const std::string& line);
  /// False if there is no Xvfb or no xdotool. Its screen is the file `Xvfb_screen0`.
  bool startDisplay();

  Scratch scratch;
  std::string printed;
  std::string display;  ///< As DISPLAY has it.

 private:
  std::optional<Child> server_;
};

}  // namespace ballrig
