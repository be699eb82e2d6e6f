#pragma once

#include <functional>

#include "math/vectors.h"

namespace ballrig {

struct Peak {
  glm::dvec2 place;
  double value;
};

/// The top of the hill that `start` is on, from values alone, so it may be on a ridge, a point or the edge of
/// a cliff. The function is of order 1, over places of order 1. It takes about a thousand values.
Peak sharpPeak(const std::function<double(const glm::dvec2&)>& valueAt, const glm::dvec2& start);

/// The unit eigenvector of a symmetric matrix that has the greater eigenvalue.
glm::dvec2 principalAxis(const glm::dmat2& symmetric);

/// A quarter turn anticlockwise.
inline glm::dvec2 turnedLeft(const glm::dvec2& v) {
  return {-v.y, v.x};
}

}  // namespace ballrig
