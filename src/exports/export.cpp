#include "exports/export.h"

#include <array>

#include "base/strings.h"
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

void checkCaption(const std::string& caption) {
  constexpr std::size_t kMostCharacters = 400;
  std::size_t characters = 0;
  for (std::size_t i = 0; i < caption.size(); ++i) characters += continuesCharacter(caption, i) ? 0U : 1U;
  if (characters > kMostCharacters) throw InputError({"error.caption_long", {characters, kMostCharacters}});
}

void checkExportRange(const Timing& timing, const Range& rangeS) {
  // The tolerance accepts the scene's end time after it has been rounded for a text field.
  for (const double timeS : {rangeS.low, rangeS.high}) {
    if (timeS < 0 || timeS > timing.endS() + 0.005)
      throw InputError({"error.time_outside", {timeS, timing.endS()}});
  }
  if (rangeS.low > rangeS.high) throw InputError({"error.range_order", {rangeS.low, rangeS.high}});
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
  const Range rangeS = request.rangeS.value_or(Range{0, timing.endS()});
  const std::size_t first = timing.frameAt(timing.snapped(rangeS.low));
  const std::size_t last = timing.frameAt(timing.snapped(rangeS.high));
  const auto timeOf = [&](std::size_t frame) {
    return request.timesS.empty() ? timing.timeOf(first + frame) : request.timesS.at(frame);
  };
  // Frame the scene once, so that the camera's distance stays constant through a video.
  View view = request.view;
  if (!view.camera) view.camera = cameraFor(view, take, take.at(timeOf(0))->subject());
  const auto draw = [&](const PictureRequest& wanted) {
    Image image;
    progress.callOnMainThread([&] { image = renderPicture(wanted); });
    return image;
  };
  const auto picture = [&](std::size_t frame) {
    PictureRequest wanted{take.at(timeOf(frame)), view, request.sizePx, request.caption};
    if (request.exhibitsAt) wanted.exhibits = request.exhibitsAt(timeOf(frame));
    wanted.view.camera = cameraFor(view, take, wanted.snapshot->subject());
    return draw(wanted);
  };

  if (extension == ".png") {
    const std::string png =
        encodePng(request.still ? draw({request.still, view, request.sizePx, request.caption}) : picture(0));
    progress.report(1);
    return request.output.write([&](std::ostream& out) { out << png; });
  }
  const Video video{request.timesS.empty() ? last - first + 1 : request.timesS.size(), timing.fps, picture};
  request.saveVideo(video, request.output, progress);
}

}  // namespace ballrig
