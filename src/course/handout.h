#pragma once

#include <iosfwd>

#include "course/course.h"
#include "exports/export.h"
#include "lessons/assets.h"

namespace ballrig {

/// The choices of a question, each after its letter.
std::vector<std::string> letteredChoices(const ClassStep& step, const Language& language);

/// One page to print, with each step's picture and caption. A question's answer is left out.
void writeHandout(std::ostream& out, const Course& course, Assets& assets, const Language& language,
                  const RenderPicture& renderPicture, const Progress& progress);

/// A copy of the web program, `page`, that opens on this class. Throws InputError if `page` is something
/// else, a step needs a clip or a mesh, or the class is too large to open.
std::string pageWithClass(std::string page, const Course& course, const FileSystem& files);

/// The web program that came with this one, if any.
std::optional<Path> installedPage(const FileSystem& files);

}  // namespace ballrig
