#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "lessons/take.h"

namespace ballrig {

/// A Take's rows at some times, to draw curves through. One row can cost a whole mesh, so they are worked out
/// a few at a time, from coarse to fine, and kept for as long as the question stays the same.
class RowSamples {
 public:
  /// Adds at least one row, if any is left, and then more until `budget` is spent.
  void refine(const std::shared_ptr<const Take>& take, const std::vector<double>& timesS,
              std::chrono::milliseconds budget);
  [[nodiscard]] bool complete() const { return left_.empty(); }
  /// One for each time. It is empty if it is yet to come, or if an expression is undefined there.
  [[nodiscard]] const std::vector<std::vector<double>>& rows() const { return rows_; }

 private:
  std::shared_ptr<const Take> take_;
  std::vector<double> timesS_;
  std::vector<std::vector<double>> rows_;
  std::vector<std::size_t> left_;  ///< The next one last.
};

}  // namespace ballrig
