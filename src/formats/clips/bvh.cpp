#include <algorithm>

#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/clips/biovision.h"
#include "formats/clips/clip_text.h"

namespace ballrig {

namespace {

void expectWord(Lines& lines, std::string_view wanted) {
  const std::string_view word = lines.anyWord();
  if (word.empty()) throw lines.fault({"error.clip_unfinished"});
  if (!isWord(word, lowercase(wanted))) throw lines.fault({"error.clip_expected", {wanted, excerpt(word)}});
}

/// Reads a name, which may contain spaces, and then the opening brace.
std::string readName(Lines& lines) {
  const std::string_view name = lines.rest().substr(0, lines.rest().find('{'));
  lines.skip(name.size());
  expectWord(lines, "{");
  return std::string(trimmed(name));
}

void readChannels(Lines& lines, Joint& joint, std::size_t& width) {
  const double count = lines.number();
  if (count < 0 || count > 9 || count != std::round(count)) throw lines.fault({"error.clip_channels"});
  for (int i = 0; i < static_cast<int>(count); ++i, ++width) {
    const std::string_view name = lines.word();
    const bool scales = !name.empty() && isWord(name.substr(1), "scale");
    if (!scales && !addChannel(lines, name, width, joint))
      throw lines.fault({"error.clip_expected", {"Xposition, Xrotation…", excerpt(name)}});
  }
}

glm::dvec3 readEndSite(Lines& lines) {
  readName(lines);
  expectWord(lines, "OFFSET");
  const glm::dvec3 end = readVector(lines);
  expectWord(lines, "}");
  return end;
}

/// Reads up to and including the word MOTION.
void readHierarchy(Lines& lines, Clip& clip) {
  expectWord(lines, "HIERARCHY");
  std::vector<std::size_t> open;
  for (std::string_view word = lines.anyWord();
       !open.empty() || clip.joints.empty() || !isWord(word, "motion"); word = lines.anyWord()) {
    if (word.empty()) throw lines.fault({"error.clip_unfinished"});
    if (isWord(word, open.empty() ? "root" : "joint")) {
      if (open.size() == limits::kSkeletonDepth) throw tooDeep(lines);
      clip.joints.push_back({readName(lines), open.empty() ? std::nullopt : std::optional(open.back())});
      open.push_back(clip.joints.size() - 1);
    } else if (open.empty()) {
      throw lines.fault({"error.clip_expected", {clip.joints.empty() ? "ROOT" : "MOTION", excerpt(word)}});
    } else if (isWord(word, "offset")) {
      clip.joints[open.back()].offset = readVector(lines);
    } else if (isWord(word, "channels")) {
      readChannels(lines, clip.joints[open.back()], clip.width);
    } else if (isWord(word, "end") || isWord(word, "endsite")) {
      clip.joints[open.back()].ends.push_back(readEndSite(lines));
    } else if (word == "}") {
      open.pop_back();
    } else {
      throw lines.fault({"error.clip_expected", {"OFFSET, CHANNELS, JOINT, End Site, }", excerpt(word)}});
    }
  }
}

void readMotion(Lines& lines, std::size_t bytes, Clip& clip) {
  lines.next();
  const std::size_t declared = readFrameCount(lines);
  lines.next();
  clip.frameS = readFrameTime(lines);
  clip.values.reserve(std::min(declared * clip.width, bytes / 2));
  bool whole = true;
  while (whole && lines.next()) {
    if (clip.frames == limits::kFrames)
      throw lines.fault({"error.clip_frames", {clip.frames + 1, limits::kFrames}});
    whole = readRow(lines, clip.width, clip.values);
    if (whole) ++clip.frames;
  }
  if (clip.width == 0) clip.frames = declared;
  if (clip.frames == 0) throw lines.fault({"error.clip_empty"});
  if (clip.frames != declared || !whole)
    clip.remarks.push_back(
        lines.fault({clip.frames > declared ? "clip.longer" : "clip.cut_short", {clip.frames, declared}}));
}

/// Whether translation channels add to the offsets: MakeHuman leaves them near zero below the root.
bool shiftsAreExtra(const Clip& clip) {
  double offsets = 0;
  double shifts = 0;
  for (const Joint& joint : clip.joints) {
    for (const Channel& shift : joint.shifts) {
      if (!joint.parent) continue;
      offsets += std::abs(joint.offset[shift.axis]);
      shifts += std::abs(clip.frame(0)[shift.column]);
    }
  }
  return shifts < 0.1 * offsets;
}

}  // namespace

Clip parseBvh(std::string_view bytes) {
  const std::string text = decodeWords(bytes);
  Lines lines(text);
  Clip clip;
  readHierarchy(lines, clip);
  readMotion(lines, text.size(), clip);
  holdLostValues(lines, clip);
  clip.shiftsAreGuessed = true;
  clip.shiftsAdd = shiftsAreExtra(clip);
  return clip;
}

}  // namespace ballrig
