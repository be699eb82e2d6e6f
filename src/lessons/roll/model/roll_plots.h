#pragma once

#include <string>
#include <vector>

#include "base/memo.h"
#include "base/tasks/progress.h"
#include "lessons/take.h"
#include "motion/drivers/driver_laws.h"

namespace ballrig {

class RollTake;

/// What a roll scene plots beside its error, each with a value for every frame.
class RollPlots {
 public:
  /// Throws InputError where the floor fails a ball, and Cancelled.
  RollPlots(const RollTake& take, const Progress& progress);

  /// What its driver is about comes before `error`, and the rest after.
  [[nodiscard]] std::vector<Plot> around(Plot error, const View& view) const;
  /// The usual per-frame rule for a spring or a follower; empty for any other driver.
  [[nodiscard]] const std::vector<DriverState>& shortcut() const { return shortcut_; }
  /// The spring's furthest stretch.
  [[nodiscard]] double longestStretchM() const { return longestStretchM_; }

 private:
  struct Curve {
    std::vector<float> values{};
    Colour colour = palette::kAccent;
    Message label{};
  };

  void plotSpring(const RollTake& take, const Spring& spring);
  void plotFollower(const RollTake& take, const Follower& follower);
  void plotRests(const RollTake& take, const Progress& progress);

  Plot driven_;  ///< With no series: those are `curves_`, and `shortcutCurve_` if that is shown.
  std::vector<Curve> curves_;
  Curve shortcutCurve_{{}, palette::kWarning, {"roll.shortcut"}};
  std::vector<DriverState> shortcut_;
  std::vector<float> leftHeightsM_;
  std::vector<float> rightHeightsM_;
  double longestStretchM_ = 0;
};

/// "Under-damped" or one of the other two, and the colour that goes with it.
std::pair<std::string, Colour> dampingKind(const Spring& spring);

}  // namespace ballrig
