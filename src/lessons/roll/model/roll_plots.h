#pragma once

#include <string>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/take.h"
#include "motion/drivers/driver_laws.h"

namespace ballrig {

class RollTake;

/// A roll scene's plots other than the error, each with a value for every frame.
class RollPlots {
 public:
  /// Throws InputError where a ball cannot be rested on the floor, and Cancelled.
  RollPlots(const RollTake& take, const Progress& progress);

  /// The driver's plot if there is one, then `error`, then the height plot if there is one.
  [[nodiscard]] std::vector<Plot> around(Plot error, const View& view) const;
  /// Each frame's state under the naive per-frame update of a spring or a follower; empty for other drivers.
  [[nodiscard]] const std::vector<DriverState>& shortcut() const { return shortcut_; }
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

  Plot driven_;  ///< Has no series: around() adds `curves_`, and `shortcutCurve_` if shown.
  std::vector<Curve> curves_;
  Curve shortcutCurve_{{}, palette::kWarning, {"roll.shortcut"}};
  std::vector<DriverState> shortcut_;
  std::vector<float> leftHeightsM_;
  std::vector<float> rightHeightsM_;
  double longestStretchM_ = 0;
};

/// The text id and the colour for an under-damped, critically damped or over-damped spring.
std::pair<std::string, Colour> dampingKind(const Spring& spring);

}  // namespace ballrig
