#pragma once

#include "course/course.h"
#include "lessons/source.h"

namespace ballrig {

/// Bakes a step's scene. If the step has no camera, it shares one with its neighbours that show the same
/// preset, so that the view does not jump; and where the whole route would make the ball too small for a
/// classroom, the camera follows the ball. Throws InputError, naming the step.
Source loadStep(const Course& course, std::size_t index, Assets& assets, const Progress& progress = {});

/// The numbers come from `take`, which is the step's scene with any changes made in class. Throws InputError.
std::string captionOf(const ClassStep& step, const Take& take, Assets& assets, const Language& language);

/// The error of a step whose scene reads a file that is not there, naming the step and the file.
std::optional<InputError> missingFileOf(const Course& course, std::size_t index, const FileSystem& files);
/// One for each such step.
std::vector<InputError> missingFilesOf(const Course& course, const FileSystem& files);

/// Each step's caption. Throws InputError, naming the step, if there is no step, or one has a time outside
/// its scene, or cannot be baked or captioned in every language. A step that lacks a file is no error here:
/// its caption comes back as it was typed. So does that of a broken step among a student's answers.
std::vector<std::string> checkedCaptions(const Course& course, Assets& assets, const Language& language,
                                         const Progress& progress);

}  // namespace ballrig
