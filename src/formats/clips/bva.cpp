#include <algorithm>

#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/clips/biovision.h"
#include "formats/clips/clip_text.h"

namespace ballrig {

namespace {

constexpr std::size_t kSegmentColumns = 9;
constexpr std::size_t kKept = 6;

struct Segment {
  std::string name;
  std::size_t declared = 0;
  double frameS = 0;
  std::vector<double> values{};

  [[nodiscard]] std::size_t frames() const { return values.size() / kSegmentColumns; }
};

/// Reads a segment, and stops on the first line of the next. Returns whether there is a next segment.
bool readSegment(Lines& lines, Segment& segment) {
  if (!lines.next()) return false;
  segment.declared = readFrameCount(lines);
  if (!lines.next()) return false;
  segment.frameS = readFrameTime(lines);
  for (int headings = 0; lines.next();) {
    if (takeLabel(lines, "segment")) return true;
    // Skip the heading rows of column names and units.
    const bool words = lines.rest().find_first_of("0123456789") == std::string_view::npos;
    if (segment.values.empty() && words && ++headings <= 2) continue;
    if (segment.frames() == limits::kFrames)
      throw lines.fault({"error.clip_frames", {segment.frames() + 1, limits::kFrames}});
    readRow(lines, kSegmentColumns, segment.values);
  }
  return false;
}

Joint jointOf(const Segment& segment, std::size_t column) {
  double length = 0;
  // With no stated length, use the largest scale. fmax ignores the NaN of a missing value.
  for (std::size_t row = 0; length == 0 && row < segment.values.size(); row += kSegmentColumns) {
    for (const double scale : std::span(segment.values).subspan(row + kKept, 3))
      length = std::fmax(length, scale);
  }
  return {.name = segment.name,
          .turns = {{2, column + 5}, {0, column + 3}, {1, column + 4}},
          .shifts = {{0, column}, {1, column + 1}, {2, column + 2}},
          .ends = {{0, length, 0}}};
}

}  // namespace

Clip parseBva(std::string_view bytes) {
  const std::string text = decodeWords(bytes);
  Lines lines(text);
  lines.next();
  if (!takeLabel(lines, "segment"))
    throw lines.fault({"error.clip_expected", {"Segment:", excerpt(lines.rest())}});
  std::vector<Segment> segments;
  for (bool more = true; more;) {
    Segment& segment = segments.emplace_back(Segment{std::string(lines.rest())});
    const std::size_t line = lines.line();
    more = readSegment(lines, segment);
    if (more && segment.frames() != segment.declared)
      throw InputError({"error.clip_segment", {segment.frames(), segment.declared}}, {.line = line});
    if (segment.frames() > 0 && std::abs(segment.frameS / segments.front().frameS - 1) > 1e-3)
      throw InputError({"error.clip_rates", {segment.frameS, segments.front().frameS}}, {.line = line});
  }

  const std::size_t declared = segments.front().declared;
  const bool lost = std::erase_if(segments, [](const Segment& segment) { return segment.frames() == 0; }) > 0;
  if (segments.empty()) throw lines.fault({"error.clip_empty"});
  Clip clip{.width = kKept * segments.size(),
            .frames = std::ranges::min(segments, {}, &Segment::frames).frames(),
            .frameS = segments.front().frameS};
  if (lost || clip.frames != declared)
    clip.remarks.push_back(
        lines.fault({clip.frames > declared ? "clip.longer" : "clip.cut_short", {clip.frames, declared}}));
  for (const Segment& segment : segments) clip.joints.push_back(jointOf(segment, kKept * clip.joints.size()));
  for (std::size_t frame = 0; frame < clip.frames; ++frame) {
    for (const Segment& segment : segments)
      std::ranges::copy(std::span(segment.values).subspan(frame * kSegmentColumns, kKept),
                        std::back_inserter(clip.values));
  }
  holdLostValues(lines, clip);
  return clip;
}

}  // namespace ballrig
