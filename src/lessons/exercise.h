#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "document/document.h"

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

/// How a student rigs a lesson's left pane: with expressions, or with a script.
struct Rigging {
  ScriptKey script;
  ChoiceKey method;
  std::string scriptMethod;     ///< The value of `method` that runs the script.
  std::string expressionGroup;  ///< The inspector's group for the other method.
  SwitchKey exercise;           ///< On in a scene that has challenges.
  std::string exercisePreset;
  /// Scripts to start from. Each has the text `example.ID`.
  std::vector<std::string> examples;
  std::string (*exampleText)(const std::string& example, const Language&);
  /// These change the scene to a challenge's path, or the rig to one that passes it.
  Document (*withChallenge)(const Document&, const std::string& challenge);
  Document (*withSolution)(const Document&, const std::string& challenge, const Language&);
};

}  // namespace ballrig
