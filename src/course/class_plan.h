#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/class_facts.h"
#include "lessons/source.h"

namespace ballrig {

/// A numbered part of the class, or one lesson's guided steps. Its title is the text `class.ID`.
struct ClassScene {
  std::string id;
  std::vector<ClassStep> steps;
  Panes panes = Panes::Both;
  bool wholeRoute = false;  ///< Its point needs the whole route in view, however small that makes the ball.
};

/// The opening, then the nine scenes. A scene's index is the number key that selects it.
std::span<const ClassScene> classScenes();

/// classScenes(), then one scene for each lesson that has guided steps, named after the lesson.
std::span<const ClassScene> guidedScenes();

/// Loads a step's preset. Neighbouring steps that share a preset get one camera, so the view does not jump.
/// Where the whole route would make the ball too small for a classroom, the camera follows the ball instead.
Source loadStep(const ClassScene& scene, std::size_t index, Assets& assets);

std::string captionId(const ClassScene& scene, const ClassStep& step);

/// The caption's numbers come from `take`: the step's scene, including the teacher's edits.
Message captionOf(const ClassScene& scene, std::size_t index, const Take& take, Assets& assets);

}  // namespace ballrig
