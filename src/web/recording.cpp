#include <algorithm>
#include <chrono>
#include <ostream>

#include "web/page.h"

namespace ballrig {

namespace {

void playInRealTime(Page& page, const Video& video, const Progress& progress) {
  using Clock = std::chrono::steady_clock;
  page.record(video.picture(0));
  const Clock::time_point start = Clock::now();
  for (std::size_t shown = 0, due = 0; due < video.frames || shown + 1 < video.frames;) {
    if (due > shown) {
      shown = std::min(due, video.frames - 1);
      page.record(video.picture(shown));
    }
    progress.report(static_cast<double>(shown) / static_cast<double>(video.frames));
    due = static_cast<std::size_t>(std::chrono::duration<double>(Clock::now() - start).count() * video.fps);
  }
}

}  // namespace

void recordVideo(Page& page, const Video& video, const OutputFile& output, const Progress& progress) {
  std::exception_ptr failure;
  try {
    playInRealTime(page, video, progress);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  page.stopRecording();
  if (failure) std::rethrow_exception(failure);
  std::optional<std::string> bytes;
  while (!(bytes = page.takeRecording())) progress.check();
  if (bytes->empty()) throw Error({"error.recorder"});
  output.write([&](std::ostream& out) { out << *bytes; });
}

}  // namespace ballrig
