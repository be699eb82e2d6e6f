#pragma once

#include "formats/images/video.h"
#include "web/page.h"

namespace ballrig {

/// A SaveVideo for the page. The browser's recorder works in real time, so this takes as long as the video
/// lasts, and leaves out the frames that the machine is too slow to draw.
void recordVideo(Page& page, const Video& video, const OutputFile& output, const Progress& progress);

}  // namespace ballrig
