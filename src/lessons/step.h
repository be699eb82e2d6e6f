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
  double timeS;  ///< The time at which the step ends.
};

using CaptionValues = std::vector<Argument>;

enum class StepKind { Question, Motion, Answer };

constexpr StepKind kAsk = StepKind::Question;
constexpr StepKind kShow = StepKind::Motion;
constexpr StepKind kTell = StepKind::Answer;
constexpr std::nullopt_t kPaused = std::nullopt;

/// One step of the guided class: what one press of the presenter's remote shows.
struct ClassStep {
  std::string id;
  StepKind kind;
  std::string preset;
  std::vector<std::string> overlays;  ///< These are on, and all others off.
  double fromS = 0;
  std::optional<double> toS{};  ///< If set, the step plays once from `fromS` to this time.
  /// Computes the caption's numbers from the current scene, including any edits.
  CaptionValues (*facts)(const CaptionInput&) = nullptr;
  std::vector<Override> overrides{};
  double speed = 1;
  std::vector<std::string> groups{};  ///< The inspector groups to show beside the panes.
  std::string highlighted{};
};

/// The difference between the panes, then the first readout of the left pane and of the right pane.
CaptionValues paneCaptionValues(const CaptionInput& input);

}  // namespace ballrig
