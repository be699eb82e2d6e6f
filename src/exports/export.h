#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/files/output_file.h"
#include "base/tasks/progress.h"
#include "lessons/take.h"

namespace ballrig {

/// A kind of file that can be written, known by its ending. Its texts are `command.export` and that ending.
struct ExportFormat {
  std::string_view extension;
  bool pictures;  ///< It needs the renderer, a size and a view.
};

std::span<const ExportFormat> exportFormats();

/// One picture to draw. The view has a camera.
struct PictureRequest {
  std::shared_ptr<const Snapshot> snapshot;
  View view;
  glm::ivec2 sizePx;
};

using RenderPicture = std::function<Image(const PictureRequest&)>;

struct ExportRequest {
  std::shared_ptr<const Take> take;
  View view;
  OutputFile output;             ///< With the ending of one of exportFormats().
  std::vector<double> timesS{};  ///< Every frame if there are none; for a PNG, time 0.
  glm::ivec2 sizePx{1280, 720};
  std::shared_ptr<const Snapshot> still{};  ///< What a PNG shows in place of that, such as a dragged pose.
};

/// Throws InputError, naming the kinds that it can be, if the take cannot be written as that kind of file.
void checkExportable(const Take& take, std::string_view extension);

/// For the window and the command line alike. Throws Error or Cancelled, and then leaves the file as it was.
void exportTake(const ExportRequest& request, const RenderPicture& renderPicture, const Progress& progress);

}  // namespace ballrig
