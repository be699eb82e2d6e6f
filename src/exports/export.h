#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <span>
#include <vector>

#include "base/files/output_file.h"
#include "base/tasks/progress.h"
#include "formats/images/video.h"
#include "lessons/take.h"
#include "scene/exhibit.h"

namespace ballrig {

/// An export format, identified by its extension. Its text ids start with `command.export` + extension.
struct ExportFormat {
  std::string_view extension;
  bool pictures;  ///< An image or video format, which needs the renderer, a size and a view.
};

std::span<const ExportFormat> exportFormats();

/// One image to render. `view` must have a camera.
struct PictureRequest {
  std::shared_ptr<const Snapshot> snapshot;
  View view;
  glm::ivec2 sizePx;
  std::string caption{};            ///< Written under the panes.
  bool words = true;                ///< If false, there are no titles, labels or notes.
  std::optional<Theme> theme{};     ///< If set, replaces the window's, as paper wants a light one.
  std::vector<Exhibit> exhibits{};  ///< Shown beside the panes.
};

using RenderPicture = std::function<Image(const PictureRequest&)>;

struct ExportRequest {
  std::shared_ptr<const Take> take;
  View view;
  OutputFile output;             ///< Must have the extension of one of exportFormats().
  std::vector<double> timesS{};  ///< If empty: every frame, or time 0 for a PNG.
  glm::ivec2 sizePx{1280, 720};
  std::shared_ptr<const Snapshot> still{};  ///< If set, a PNG shows this, such as a dragged pose.
  SaveVideo saveVideo = saveWithFfmpeg;
  std::string caption{};
  std::optional<Range>
      rangeS{};  ///< If set and `timesS` is empty, a video has only the frames in this range.
  std::function<std::vector<Exhibit>(double timeS)> exhibitsAt{};
};

/// Throws InputError, listing the formats that would work, if the take cannot be exported in this format.
void checkExportable(const Take& take, std::string_view extension);

/// Throws InputError for a caption so long that it would crowd out the picture.
void checkCaption(const std::string& caption);

/// Throws InputError unless the range runs forwards, inside the scene.
void checkExportRange(const Timing& timing, const Range& rangeS);

/// Used by both the window and the command line. If it throws Error or Cancelled, the file is unchanged.
void exportTake(const ExportRequest& request, const RenderPicture& renderPicture, const Progress& progress);

/// Writes a row for each of `timesS`, in that order, or for every frame if `timesS` is empty.
void writeTakeCsv(std::ostream& out, const Take& take, std::span<const double> timesS,
                  const Progress& progress);

/// Writes the animated nodes of `panes`. With both panes, the left pane's nodes are shifted aside.
void writeTakeGlb(std::ostream& out, const RigidTake& take, Panes panes, const Progress& progress);

}  // namespace ballrig
