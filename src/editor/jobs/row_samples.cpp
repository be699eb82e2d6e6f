#include "editor/jobs/row_samples.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ballrig {

void RowSamples::refine(const std::shared_ptr<const Take>& take, const std::vector<double>& timesS,
                        std::chrono::milliseconds budget) {
  if (take != take_ || timesS != timesS_) {
    take_ = take;
    timesS_ = timesS;
    rows_.assign(timesS.size(), {});
    left_.resize(timesS.size());
    std::iota(left_.begin(), left_.end(), 0);
    // The two ends come first, and then each round halves the gaps.
    std::ranges::stable_sort(left_, {}, [&](std::size_t index) {
      return std::countr_zero(index + 1 == timesS.size() ? 0 : index);
    });
  }
  const auto deadline = std::chrono::steady_clock::now() + budget;
  for (bool more = !complete(); more; more = !complete() && std::chrono::steady_clock::now() < deadline) {
    const std::size_t index = left_.back();
    left_.pop_back();
    try {
      rows_[index] = take->row(std::min(timesS[index], take->timing().endS()));
    } catch (const InputError&) {
      continue;
    }
  }
}

}  // namespace ballrig
