#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/class_facts.h"
#include "lessons/source.h"

namespace ballrig {

enum class StepKind { Question, Motion, Answer };

/// One press of the presenter's remote.
struct ClassStep {
  std::string id;
  StepKind kind;
  std::string preset;
  std::vector<std::string> overlays;  ///< These are on, and all others off.
  double fromS = 0;
  std::optional<double> toS{};  ///< If set, it plays once to there.
  /// The caption's numbers, worked out from the scene as it now is.
  Facts (*facts)(const Evidence&) = nullptr;
  std::vector<Override> overrides{};
  double speed = 1;
  std::vector<std::string> groups{};  ///< Of the inspector, to show beside the panes.
  std::string lit{};
};

/// Its title is the text `class.ID`.
struct ClassScene {
  std::string id;
  std::vector<ClassStep> steps;
  Panes panes = Panes::Both;
};

/// The opening, and then the nine scenes, each at the index of its key.
std::span<const ClassScene> classScenes();

/// The step's scene. One camera frames all the neighbouring steps that share its preset, so it never jumps.
Source loadStep(const ClassScene& scene, std::size_t index, Assets& assets);

std::string captionId(const ClassScene& scene, const ClassStep& step);

/// From `take`, which is the step's scene with whatever the teacher has done to it.
Message captionOf(const ClassScene& scene, std::size_t index, const Take& take, Assets& assets);

}  // namespace ballrig
