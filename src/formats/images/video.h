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

using SaveVideo = std::function<void(const Video&, const OutputFile&, const Progress&)>;

/// Writes a GIF or an MP4, by the output's extension. H.264 needs an even width and height, so an odd side is
/// padded by one pixel. On failure it throws Error and leaves the file unchanged.
void saveWithFfmpeg(const Video& video, const OutputFile& output, const Progress& progress);

}  // namespace ballrig
