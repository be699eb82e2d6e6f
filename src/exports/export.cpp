#include "exports/export.h"

#include <array>

#include "exports/take_csv.h"
#include "exports/take_glb.h"
#include "formats/images/image_file.h"

namespace ballrig {

namespace {

/// GIF frame delays are in hundredths of a second, and players slow down any frame shorter than 0.02 s.
constexpr double kFastestGifFps = 50;

}  // namespace

std::span<const ExportFormat> exportFormats() {
  static constexpr std::array<ExportFormat, 5> kFormats{
      {{".csv", false}, {".glb", false}, {".png", true}, {".gif", true}, {".mp4", true}}};
  return kFormats;
}

void checkExportable(const Take& take, std::string_view extension) {
  if (extension == ".glb" && dynamic_cast<const RigidTake*>(&take) == nullptr)
    throw InputError({"error.no_glb", {take.document().schema().lesson}});
}

void exportTake(const ExportRequest& request, const RenderPicture& renderPicture, const Progress& progress) {
  const Take& take = *request.take;
  const std::string extension = request.output.path().extension();
  checkExportable(take, extension);
  if (extension == ".csv")
    return request.output.write(
        [&](std::ostream& out) { writeTakeCsv(out, take, request.timesS, progress); });
  if (extension == ".glb")
    return request.output.write([&](std::ostream& out) {
      writeTakeGlb(out, dynamic_cast<const RigidTake&>(take), request.view.panes, progress);
    });

  Timing timing = take.timing();
  if (extension == ".gif") timing.fps = std::min(timing.fps, kFastestGifFps);
  const auto snapshotOf = [&](std::size_t frame) {
    return take.at(request.timesS.empty() ? timing.timeOf(frame) : request.timesS.at(frame));
  };
  // Frame the scene once, so that the camera's distance stays constant through a video.
  View view = request.view;
  if (!view.camera) view.camera = cameraFor(view, take, snapshotOf(0)->subject());
  const auto draw = [&](const PictureRequest& wanted) {
    Image image;
    progress.callOnMainThread([&] { image = renderPicture(wanted); });
    return image;
  };
  const auto picture = [&](std::size_t frame) {
    PictureRequest wanted{snapshotOf(frame), view, request.sizePx};
    wanted.view.camera = cameraFor(view, take, wanted.snapshot->subject());
    return draw(wanted);
  };

  if (extension == ".png") {
    const std::string png =
        encodePng(request.still ? draw({request.still, view, request.sizePx}) : picture(0));
    progress.report(1);
    return request.output.write([&](std::ostream& out) { out << png; });
  }
  const Video video{request.timesS.empty() ? timing.lastFrame() + 1 : request.timesS.size(), timing.fps,
                    picture};
  request.saveVideo(video, request.output, progress);
}

}  // namespace ballrig
