#pragma once

#include <optional>
#include <vector>

#include "roll/ball_steps.h"
#include "scene/scene.h"
#include "scene/view.h"

namespace ballrig {

/// How far the left ball has travelled along the floor, and how far its contact point has slid, so far.
struct SlipTally {
  /// The motion was sampled from a rig, whose thinned keys and facets make a little slip that is no fault.
  bool recorded = false;
  bool slipped = false;  ///< By more than noise. No later rolling takes it back.
  double travelledM = 0;
  double slidM = 0;
  double travelledRadii = 0;
  double suspectRadii = 0;  ///< The recent slide that noise does not explain.

  void add(const BallStep& step);
  /// What a pane says of its ball, which on the right never slides. Nothing until that ball has moved.
  [[nodiscard]] std::optional<PaneVerdict> verdict(Side side) const;
};

/// The tally at any time of a route.
class SlipHistory {
 public:
  explicit SlipHistory(bool recorded) : entries_{{0, {recorded}}} {}

  /// Adds the step from the last time that was added, or from 0.
  void add(double timeS, const BallStep& step);
  [[nodiscard]] SlipTally at(double timeS) const;

 private:
  struct Entry {
    double timeS;
    SlipTally tally;
  };

  std::vector<Entry> entries_;
};

}  // namespace ballrig
