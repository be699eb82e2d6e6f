#pragma once

#include <functional>

#include "base/files/output_file.h"
#include "base/tasks/progress.h"
#include "scene/image.h"

namespace ballrig {

struct Video {
  std::size_t frames;
  double fps;
  /// All of one size. It may be asked for the same frame twice.
  std::function<Image(std::size_t frame)> picture;
};

/// Through ffmpeg, which need not be installed until one is called. Each throws Error, and leaves the file as
/// it was.
void saveGif(const Video& video, const OutputFile& output, const Progress& progress);
/// H.264 needs even sides, so an odd one gains a pixel.
void saveMp4(const Video& video, const OutputFile& output, const Progress& progress);

}  // namespace ballrig
