#pragma once

#include <string>
#include <vector>

#include "base/tasks/progress.h"
#include "base/text.h"
#include "document/document.h"
#include "motion/rigs/ball_path.h"

namespace ballrig {

/// One rung of an exercise, tried with the student's own rig. Its texts are `challenge.ID`, and the same with
/// `.help`, `.hint1` and `.hint2`.
struct Challenge {
  static constexpr int kHints = 2;

  std::string id;
  bool open;  ///< The scene has this challenge's path.
  bool passed;
  Message advice;
  double worstS;
};

/// An animation package, to take a rig back to.
enum class Package { Max, Blender };
enum class ScriptScope { WholeScene, SelectedObject };

/// How a student rigs a lesson's left pane: with expressions, or with a script.
struct Rigging {
  ScriptKey script;
  ChoiceKey method;
  std::string scriptMethod;  ///< The value of `method` that runs the script.
  std::string expressionMethod;
  std::string expressionGroup;  ///< The inspector's group for that method.
  SwitchKey exercise;           ///< On in a scene that has challenges.
  std::string exercisePreset;
  /// Scripts to start from. Each has the text `example.ID`.
  std::vector<std::string> examples;
  std::string (*exampleText)(const std::string& example, const Language&);
  /// These change the scene to a challenge's path, or the rig to one that passes it.
  Document (*withChallenge)(const Document&, const std::string& challenge);
  Document (*withSolution)(const Document&, const std::string& challenge, const Language&);
  std::vector<Challenge> (*judge)(const Document&, const Progress&);

  /// Changes the scene to a path on which each known mistake moves in its own way.
  Document (*withTrialPath)(const Document&, std::optional<double> radiusM);
  /// Changes the scene to play a ball's recorded motion in the left pane.
  Document (*withRecording)(const Document&, const LevelMotion&);
  /// The left ball, frame by frame. Throws InputError where it is undefined.
  LevelMotion (*leftMotion)(const Document&, const Progress&);
  /// Throws InputError for a scene that the script cannot build.
  std::string (*packageScript)(const Document&, Package, ScriptScope, const Language&);
};

}  // namespace ballrig
