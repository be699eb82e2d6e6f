#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/class_facts.h"
#include "lessons/source.h"

namespace ballrig {

/// Its title is the text `class.ID`.
struct ClassScene {
  std::string id;
  std::vector<ClassStep> steps;
  Panes panes = Panes::Both;
};

/// The opening, and then the nine scenes, each at the index of its key.
std::span<const ClassScene> classScenes();

/// Those, and after them the steps of each lesson that has its own, as a scene with the lesson's name.
std::span<const ClassScene> guidedScenes();

/// The step's scene. One camera frames all the neighbouring steps that share its preset, so it never jumps.
Source loadStep(const ClassScene& scene, std::size_t index, Assets& assets);

std::string captionId(const ClassScene& scene, const ClassStep& step);

/// From `take`, which is the step's scene with whatever the teacher has done to it.
Message captionOf(const ClassScene& scene, std::size_t index, const Take& take, Assets& assets);

}  // namespace ballrig
