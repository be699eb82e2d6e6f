#pragma once

#include "base/files/lines.h"
#include "motion/clips/clip.h"

namespace ballrig {

// Helpers shared by the motion capture parsers. Each throws InputError, naming the line.

glm::dvec3 readVector(Lines& lines);

/// Reads a line such as `Frames: 12`.
std::size_t readFrameCount(Lines& lines);
/// Reads a line such as `Frame Time: 0.04`.
double readFrameTime(Lines& lines);

/// If the line starts with `label`, in any case and spacing, skips it and any colon, and returns true.
/// `label` must be lower case, with no spaces.
bool takeLabel(Lines& lines, std::string_view label);

/// Appends the rest of the line, which must be `count` numbers. Returns false, and appends nothing, if the
/// file is truncated in this line.
bool readRow(Lines& lines, std::size_t count, std::vector<double>& values);

/// Replaces each missing value with the previous frame's, or at the clip's start with the first known one,
/// and adds a remark.
void holdLostValues(const Lines& lines, Clip& clip);

/// Adds a channel with a name like `Xrotation`, `Xposition`, `rx` or `tx`. Returns false for any other name.
bool addChannel(const Lines& lines, std::string_view name, std::size_t column, Joint& joint);

InputError tooDeep(const Lines& lines);

}  // namespace ballrig
