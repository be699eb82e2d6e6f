#pragma once

#include "base/files/lines.h"
#include "motion/clips/clip.h"

namespace ballrig {

// What the readers of motion capture have in common. Each throws InputError, naming the line.

glm::dvec3 readVector(Lines& lines);

/// From `Frames: 12`.
std::size_t readFrameCount(Lines& lines);
/// From `Frame Time: 0.04`.
double readFrameTime(Lines& lines);

/// Whether the line starts with a label, in any case and spacing, and perhaps a colon. If so, it moves past.
/// `label` is in small letters, with no blanks.
bool takeLabel(Lines& lines, std::string_view label);

/// Adds the rest of the line, which is so many numbers. False, adding nothing, if the file is cut short in
/// it.
bool readRow(Lines& lines, std::size_t count, std::vector<double>& values);

/// Adds a channel named as `Xrotation` and `Xposition` are, or as `rx` and `tx`. False for any other name.
bool addChannel(const Lines& lines, std::string_view name, std::size_t column, Joint& joint);

InputError tooDeep(const Lines& lines);

}  // namespace ballrig
