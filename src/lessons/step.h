#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/scenes/scene_file.h"
#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// What a caption's numbers are worked out from.
struct CaptionInput {
  const Take& take;
  Assets& assets;
  double timeS;  ///< Where the step comes to rest.
};

using CaptionValues = std::vector<Argument>;

enum class StepKind { Question, Motion, Answer };

constexpr StepKind kAsk = StepKind::Question;
constexpr StepKind kShow = StepKind::Motion;
constexpr StepKind kTell = StepKind::Answer;
constexpr std::nullopt_t kPaused = std::nullopt;

/// One press of the presenter's remote.
struct ClassStep {
  std::string id;
  StepKind kind;
  std::string preset;
  std::vector<std::string> overlays;  ///< These are on, and all others off.
  double fromS = 0;
  std::optional<double> toS{};  ///< If set, it plays once to there.
  /// The caption's numbers, worked out from the scene as it now is.
  CaptionValues (*facts)(const CaptionInput&) = nullptr;
  std::vector<Override> overrides{};
  double speed = 1;
  std::vector<std::string> groups{};  ///< Of the inspector, to show beside the panes.
  std::string highlighted{};
};

/// The difference between the panes, and then the first number of the left and of the right one.
CaptionValues paneFacts(const CaptionInput& input);

}  // namespace ballrig
