#pragma once

#include <functional>

#include "roll/vectors.h"

namespace ballrig {

struct Peak {
  glm::dvec2 position;
  double value;
};

/// Finds a local maximum from `start` without derivatives, so it may be on a ridge, a cusp or a
/// discontinuity. Values and coordinates should be of order 1. Takes about a thousand evaluations.
Peak maximiseNonSmooth(const std::function<double(const glm::dvec2&)>& valueAt, const glm::dvec2& start);

/// The unit eigenvector of a symmetric matrix that has the greater eigenvalue.
glm::dvec2 principalAxis(const glm::dmat2& symmetric);

/// A quarter turn anticlockwise.
inline glm::dvec2 turnedLeft(const glm::dvec2& v) {
  return {-v.y, v.x};
}

}  // namespace ballrig
