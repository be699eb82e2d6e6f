#pragma once

#include "base/error.h"
#include "motion/rigs/floor_search.h"

namespace ballrig {

/// The user's overrides for finding the ball. Anything left empty is detected.
struct BallChoice {
  std::string name{};
  std::optional<double> radiusM{};  ///< At the first frame.

  bool operator==(const BallChoice&) const = default;
};

/// The file is valid, but holds no moving ball.
struct NoBall : InputError {
  using InputError::InputError;
};

struct FoundBall {
  std::string name;
  FloorReading floor;
  std::vector<std::string> others{};  ///< Other balls that move.
  bool curvesLost = false;            ///< See Rig.
};

/// Finds the ball and its floor by shape and motion. Of several balls that move, takes the one that slips
/// least. Throws NoBall, InputError for a rig past the budget, and Cancelled.
FoundBall findBall(const Rig& rig, const BallChoice& choice, const Progress& progress);

/// Notes for the user on the choices and assumptions that were made in finding the ball.
std::vector<Message> remarksOn(const FoundBall& ball);

/// The names that BallChoice::name could have.
std::vector<std::string> objectNames(const Rig& rig);

}  // namespace ballrig
