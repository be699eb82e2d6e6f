#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace ballrig {

inline double elapsedMs(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The mean, after shaders have been compiled. `draw` is given the fraction of the run that has gone.
inline double frameMs(const auto& draw) {
  constexpr int kFrames = 100;
  for (int i = 0; i < 10; ++i) draw(0.1 * i);
  return elapsedMs([&] {
           for (int i = 0; i < kFrames; ++i) draw(static_cast<double>(i) / kFrames);
         }) /
         kFrames;
}

/// Prints a time, and the process's peak memory in megabytes, as Linux gives it. Tidying up is not timed.
[[noreturn]] inline void reportAndExit(double ms) {
  std::ifstream status("/proc/self/status");
  double kilobytes = 0;
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  status >> kilobytes;
  std::printf("%.6f %.3f\n", ms, kilobytes / 1024);
  std::fflush(stdout);
  std::_Exit(0);
}

}  // namespace ballrig
