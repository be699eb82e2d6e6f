#pragma once

#include <functional>

#include "base/files/output_file.h"
#include "base/tasks/progress.h"
#include "scene/image.h"

namespace ballrig {

struct Video {
  std::size_t frames;
  double fps;
  /// Renders a frame. All frames must have the same size, and a frame may be requested twice.
  std::function<Image(std::size_t frame)> picture;
};

/// saveGif() and saveMp4() run ffmpeg, which is needed only when they are called. On failure they throw Error
/// and leave the file unchanged.
void saveGif(const Video& video, const OutputFile& output, const Progress& progress);
/// H.264 needs an even width and height, so an odd side is padded by one pixel.
void saveMp4(const Video& video, const OutputFile& output, const Progress& progress);

}  // namespace ballrig
