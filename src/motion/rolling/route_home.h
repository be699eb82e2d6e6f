#pragma once

#include <vector>

#include "roll/vectors.h"

namespace ballrig {

// The puzzle of rolling a ball home in a given pose, by straight moves on a level floor. Places are measured
// from home, in the ball's radii.

struct RolledBall {
  glm::dvec3 placeRadii{0};
  glm::dquat turn = kNoRotation;  ///< Since it left home, about the floor's axes.
};

/// The corners that a ball rolls to, in order.
using Route = std::vector<glm::dvec3>;

/// The puzzle's board is a grid of spots, a quarter turn apart, with this many on each side of home.
constexpr glm::ivec2 kBoardSpots{2, 1};
constexpr double kSpotSpacingRadii = kPi / 2;

/// Home is among them.
std::vector<glm::dvec3> boardSpots();

/// The nearest place that is on the board, or up to `marginRadii` off it.
glm::dvec3 keptOnBoard(const glm::dvec3& placeRadii, double marginRadii);

/// The angle between the turn that the ball has at the end of the route, and the wanted one.
double missRad(RolledBall ball, const Route& route, const glm::dquat& wanted);

/// A short route whose corners are on the board, and which ends at home within 2° of the wanted turn. If
/// moves along X and Y between spots can do it, it has only those. Empty if the search finds none.
Route routeHome(const RolledBall& ball, const glm::dquat& wanted);

/// How many straight moves a line is made of.
std::size_t countMoves(const Route& line);

}  // namespace ballrig
