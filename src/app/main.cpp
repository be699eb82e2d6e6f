#include <iostream>

#include "app/command_line.h"
#include "base/system/system.h"

int main(int argc, char** argv) {
  ballrig::prepareStandardOutput();
  return ballrig::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr);
}
