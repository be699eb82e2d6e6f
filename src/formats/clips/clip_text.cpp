#include "formats/clips/clip_text.h"

#include <cmath>

#include "base/limits.h"
#include "base/strings.h"

namespace ballrig {

glm::dvec3 readVector(Lines& lines) {
  glm::dvec3 vector(0);
  for (int axis = 0; axis < 3; ++axis) vector[axis] = lines.number();
  return vector;
}

bool takeLabel(Lines& lines, std::string_view label) {
  const std::string_view text = lines.rest();
  std::size_t at = 0;
  for (const char letter : label) {
    at = text.find_first_not_of(" \t_", at);
    if (at == std::string_view::npos || !isWord(text.substr(at++, 1), {&letter, 1})) return false;
  }
  const std::size_t after = text.find_first_not_of(" \t", at);
  lines.skip(after != std::string_view::npos && text[after] == ':' ? after + 1 : at);
  return true;
}

std::size_t readFrameCount(Lines& lines) {
  if (!takeLabel(lines, "frames"))
    throw lines.fault({"error.clip_expected", {"Frames:", excerpt(lines.rest())}});
  const double count = parseNumber(lines.rest()).value_or(-1);
  if (count < 0 || count > limits::kFrames || count != std::round(count))
    throw lines.fault({"error.clip_frames", {excerpt(lines.rest()), limits::kFrames}});
  return static_cast<std::size_t>(count);
}

double readFrameTime(Lines& lines) {
  if (!takeLabel(lines, "frametime"))
    throw lines.fault({"error.clip_expected", {"Frame Time:", excerpt(lines.rest())}});
  const double frameS = lines.number();
  if (frameS < 1e-9) throw lines.fault({"error.clip_frame_time", {frameS}});
  return frameS;
}

bool readRow(Lines& lines, std::size_t count, std::vector<double>& values) {
  if (lines.breaksOff()) return false;
  const std::size_t before = values.size();
  lines.readNumbers(values);
  const std::size_t found = values.size() - before;
  if (found == count) return true;
  if (found > count || !lines.isLast()) throw lines.fault({"error.clip_row", {found, count}});
  values.resize(before);
  return false;
}

void holdLostValues(const Lines& lines, Clip& clip) {
  if (lines.firstLostLine() == 0) return;
  for (std::size_t column = 0; column < clip.width; ++column) {
    std::size_t known = column;
    while (known < clip.values.size() && std::isnan(clip.values[known])) known += clip.width;
    double held = known < clip.values.size() ? clip.values[known] : 0;
    for (std::size_t i = column; i < clip.values.size(); i += clip.width)
      clip.values[i] = held = std::isnan(clip.values[i]) ? held : clip.values[i];
  }
  clip.remarks.push_back(InputError({"clip.lost"}, {.line = lines.firstLostLine()}));
}

bool addChannel(const Lines& lines, std::string_view name, std::size_t column, Joint& joint) {
  const std::string small = lowercase(name);
  for (int axis = 0; axis < 3; ++axis) {
    const std::string letter = axisLetter(axis, 'x');
    const bool turns = small == letter + "rotation" || small == std::string("r").append(letter);
    if (!turns && small != letter + "position" && small != std::string("t").append(letter)) continue;
    std::vector<Channel>& channels = turns ? joint.turns : joint.shifts;
    if (channels.size() == 3) throw lines.fault({"error.clip_channels"});
    channels.push_back({axis, column});
    return true;
  }
  return false;
}

InputError tooDeep(const Lines& lines) {
  return lines.fault({"error.clip_depth", {limits::kSkeletonDepth}});
}

}  // namespace ballrig
