#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "lessons/take.h"

namespace ballrig {

/// A Take's rows at given times, for plotting curves. One row can cost a whole mesh, so rows are computed a
/// few at a time, from coarse to fine, and cached until the Take or the times change.
class RowSamples {
 public:
  /// Computes at least one row, if any is left, and then more until `budget` is spent.
  void refine(const std::shared_ptr<const Take>& take, const std::vector<double>& timesS,
              std::chrono::milliseconds budget);
  [[nodiscard]] bool complete() const { return left_.empty(); }
  /// One row for each time. A row is empty until it is computed, or if an expression is undefined there.
  [[nodiscard]] const std::vector<std::vector<double>>& rows() const { return rows_; }

 private:
  std::shared_ptr<const Take> take_;
  std::vector<double> timesS_;
  std::vector<std::vector<double>> rows_;
  std::vector<std::size_t> left_;  ///< Indices still to compute, taken from the back.
};

}  // namespace ballrig
