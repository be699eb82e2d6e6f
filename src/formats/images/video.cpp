#include "formats/images/video.h"

#include <fmt/format.h>
#include <optional>

#include "base/error.h"
#include "base/strings.h"
#include "base/system/system.h"

namespace ballrig {

namespace {

/// Makes ffmpeg treat the path as a file, even if it has colons or dashes.
std::string asFile(const Path& path) {
  return "file:" + path.text();
}

/// Runs ffmpeg with the video's raw frames as its first input, followed by the arguments in `rest`.
void encode(const Video& video, const std::vector<std::string>& rest, const Progress& progress) {
  Image picture = video.picture(0);
  const std::string size = fmt::format("{}x{}", picture.width, picture.height);
  const std::string fps = fmt::format("{:.6f}", video.fps);
  std::vector<std::string> arguments{"ffmpeg", "-v", "error", "-y", "-f", "rawvideo"};
  arguments.insert(arguments.end(),
                   {"-pixel_format", "rgba", "-video_size", size, "-framerate", fps, "-i", "pipe:0"});
  arguments.insert(arguments.end(), rest.begin(), rest.end());
  std::size_t frame = 0;
  std::optional<Subprocess> ffmpeg;
  try {
    ffmpeg.emplace(arguments,
                   [&] { progress.report(static_cast<double>(frame) / static_cast<double>(video.frames)); });
  } catch (const std::system_error& failure) {
    throw Error({"error.no_ffmpeg", {causeOf(failure.code())}});
  }
  while (ffmpeg->write(picture.rgba) && ++frame < video.frames) picture = video.picture(frame);
  // Check the error output too: ffmpeg can report a full disk and still exit with status 0.
  const bool succeeded = ffmpeg->finish() && frame == video.frames;
  const std::string& errorOutput = ffmpeg->errorOutput();
  if (succeeded && lowercase(errorOutput).find("error") == std::string::npos) return;
  if (errorOutput.find("'libx264'") != std::string::npos || errorOutput.find("'crf'") != std::string::npos)
    throw Error({"error.no_x264"});
  throw Error({"error.ffmpeg", {errorOutput.substr(0, errorOutput.find('\n'))}});
}

void encodeGif(const Video& video, FileSystem& files, const Path& file, const Progress& progress) {
  // Build the palette from a few frames first. Using every frame would keep the whole video in memory.
  const std::size_t count = std::min<std::size_t>(video.frames, 8);
  const Video sample{count, 1, [&](std::size_t i) { return video.picture(i * video.frames / count); }};
  const TemporaryFile palette(files, file);
  encode(sample, {"-vf", "palettegen", "-f", "image2", "-update", "1", "-c:v", "png", asFile(palette.path())},
         progress.part(0, 0.05));
  encode(video,
         {"-f", "png_pipe", "-i", asFile(palette.path()), "-filter_complex",
          "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle", "-f", "gif", asFile(file)},
         progress.part(0.05, 1));
}

void encodeMp4(const Video& video, const Path& file, const Progress& progress) {
  // H.264 in yuv420p is what browsers and presentation software play. Left to itself, an ffmpeg without
  // libx264 would choose another codec.
  encode(
      video,
      {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-colorspace", "bt709", "-c:v",
       "libx264", "-pix_fmt", "yuv420p", "-crf", "18", "-movflags", "+faststart", "-f", "mp4", asFile(file)},
      progress);
}

}  // namespace

void saveWithFfmpeg(const Video& video, const OutputFile& output, const Progress& progress) {
  output.fill([&](const Path& temporary) {
    if (output.path().extension() == ".gif") return encodeGif(video, output.files(), temporary, progress);
    encodeMp4(video, temporary, progress);
  });
}

}  // namespace ballrig
