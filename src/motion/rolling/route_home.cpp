#include "motion/rolling/route_home.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "roll/rotation.h"
#include "roll/two_methods.h"

namespace ballrig {

namespace {

constexpr double kMostMissRad = 2 * kPi / 180;
constexpr std::size_t kMostMovesHome = 7;
/// A shorter move would be hard to see under the ball, and to make with a finger.
constexpr double kShortestMoveRadii = 1;

RolledBall rolledTo(const RolledBall& ball, const glm::dvec3& placeRadii) {
  return {placeRadii, rollStep(ball.turn, placeRadii - ball.placeRadii, 1)};
}

/// The rotation vector that is left to turn at the end of the route.
glm::dvec3 leftToTurnRad(RolledBall ball, const Route& route, const glm::dquat& wanted) {
  for (const glm::dvec3& corner : route) ball = rolledTo(ball, corner);
  return toRotationVector(wanted * glm::conjugate(ball.turn));
}

/// Keeps the shortest of the routes that work.
struct ShortestRoute {
  RolledBall ball;
  glm::dquat wanted;
  Route best{};
  double bestRadii = std::numeric_limits<double>::infinity();

  void offer(const Route& route) {
    double lengthRadii = glm::distance(ball.placeRadii, route.front());
    for (std::size_t i = 1; i < route.size(); ++i) {
      const double moveRadii = glm::distance(route[i - 1], route[i]);
      if (moveRadii < kShortestMoveRadii) return;
      lengthRadii += moveRadii;
    }
    // The slack settles a tie the same way on every machine.
    if (lengthRadii > bestRadii - 1e-6 || missRad(ball, route, wanted) > kMostMissRad) return;
    best = route;
    bestRadii = lengthRadii;
  }
};

/// Offers each way to finish `route` with `moves` more, along X and Y in turn.
void offerSquareRoutes(ShortestRoute& found, Route& route, int axis, std::size_t moves) {
  glm::dvec3 corner = route.empty() ? found.ball.placeRadii : route.back();
  if (moves == 0) return glm::length(corner) < 1e-6 ? found.offer(route) : void();
  // The last move along each axis must end level with home.
  const int reach = moves > 2 ? kBoardSpots[axis] : 0;
  const double fromRadii = corner[axis];
  for (int spot = -reach; spot <= reach; ++spot) {
    corner[axis] = spot * kSpotSpacingRadii;
    if (std::abs(corner[axis] - fromRadii) < 1e-6 || glm::distance(corner, keptOnBoard(corner, 0)) > 1e-6)
      continue;
    route.push_back(corner);
    offerSquareRoutes(found, route, 1 - axis, moves - 1);
    route.pop_back();
  }
}

/// Moves all corners but the last until the route gives the wanted turn, if it can, by Gauss-Newton steps.
/// There are more unknowns than the three equations, so each step is the smallest that would solve them.
Route bentToFit(const RolledBall& ball, Route route, const glm::dquat& wanted) {
  constexpr double kProbeRadii = 1e-6;
  for (int step = 0; step < 20; ++step) {
    const glm::dvec3 leftRad = leftToTurnRad(ball, route, wanted);
    if (glm::length(leftRad) < 1e-9) break;
    std::vector<glm::dvec3> slopes(2 * (route.size() - 1));
    const auto unknown = [&](std::size_t i) -> double& { return route[i / 2][static_cast<int>(i % 2)]; };
    glm::dmat3 normal(1e-6);
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      unknown(i) += kProbeRadii;
      slopes[i] = (leftToTurnRad(ball, route, wanted) - leftRad) / kProbeRadii;
      unknown(i) -= kProbeRadii;
      normal += glm::outerProduct(slopes[i], slopes[i]);
    }
    const glm::dvec3 weights = glm::inverse(normal) * leftRad;
    for (std::size_t i = 0; i < slopes.size(); ++i)
      unknown(i) -= std::clamp(glm::dot(slopes[i], weights), -0.7, 0.7);
    for (glm::dvec3& corner : route) corner = keptOnBoard(corner, 0);
  }
  return route;
}

}  // namespace

std::vector<glm::dvec3> boardSpots() {
  std::vector<glm::dvec3> spots;
  for (int y = -kBoardSpots.y; y <= kBoardSpots.y; ++y) {
    for (int x = -kBoardSpots.x; x <= kBoardSpots.x; ++x)
      spots.emplace_back(x * kSpotSpacingRadii, y * kSpotSpacingRadii, 0);
  }
  return spots;
}

glm::dvec3 keptOnBoard(const glm::dvec3& placeRadii, double marginRadii) {
  const glm::dvec3 corner(glm::dvec2(kBoardSpots) * kSpotSpacingRadii + marginRadii, 0);
  return glm::clamp(placeRadii, -corner, corner);
}

double missRad(RolledBall ball, const Route& route, const glm::dquat& wanted) {
  return glm::length(leftToTurnRad(ball, route, wanted));
}

Route routeHome(const RolledBall& ball, const glm::dquat& wanted) {
  ShortestRoute found{ball, wanted};
  for (std::size_t moves = 1; moves <= kMostMovesHome && found.best.empty(); ++moves) {
    Route route;
    for (const int axis : {0, 1}) offerSquareRoutes(found, route, axis, moves);
  }
  // Three straight moves reach any place and pose, but may need a larger floor than the board.
  constexpr int kGuessesForEachMove = 8;
  std::minstd_rand random;  // Unseeded, so that the same ball always gets the same hint.
  const auto across = [&](int spots) {
    return (static_cast<double>(random() % 2001) / 1000 - 1) * spots * kSpotSpacingRadii;
  };
  for (std::size_t moves = 1; moves <= kMostMovesHome && found.best.empty(); ++moves) {
    for (std::size_t guess = 0; guess <= kGuessesForEachMove * (moves - 1); ++guess) {
      Route route(moves, glm::dvec3(0));
      for (std::size_t i = 0; i + 1 < moves; ++i)
        route[i] = {across(kBoardSpots.x), across(kBoardSpots.y), 0};
      found.offer(bentToFit(ball, route, wanted));
    }
  }
  return found.best;
}

std::size_t countMoves(const Route& line) {
  std::size_t moves = 0;
  glm::dvec3 heading(0);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (glm::distance(line[i], line[i - 1]) < 1e-9) continue;
    const glm::dvec3 next = glm::normalize(line[i] - line[i - 1]);
    if (glm::dot(next, heading) < 0.999) ++moves;
    heading = next;
  }
  return moves;
}

}  // namespace ballrig
