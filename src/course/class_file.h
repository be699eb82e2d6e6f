#pragma once

#include "course/course.h"
#include "importers/open.h"

namespace ballrig {

/// Reads the steps and their scenes, and bakes none. Throws InputError, naming the step. It takes whatever
/// formatClass() writes, half-made work included: checkedCaptions() finds the faults in that.
Course parseClass(const ClassText& source, Assets& assets, const Progress& progress = {});

/// Each image goes inside the text, once. The paths of clips and meshes start from `folder`. Throws
/// InputError if the text would be too large to open.
std::string formatClass(const Course& course, const SceneFolder& folder);

/// The files that the steps' scenes read.
std::vector<Path> inputsOf(const Course& course, const FileSystem& files);

/// The file `assets/classes/NAME.json`, where `name` is "class" or that of a lesson with guided steps.
Course builtInClass(const std::string& name, Assets& assets);
bool hasGuidedSteps(const std::string& lesson);

/// The same error, said to be in step `index`, counted from 0.
InputError inStep(const InputError& error, std::size_t index);

}  // namespace ballrig
