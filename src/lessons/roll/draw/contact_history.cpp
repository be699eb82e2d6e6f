#include "lessons/roll/draw/contact_history.h"

#include <algorithm>

#include "lessons/roll/model/roll_take.h"

namespace ballrig {

ContactHistory::ContactHistory(const RollTake& take, const RollInstant& instant, Side side)
    : samples(take.samples().upTo(instant.trailStartS)) {
  samples.insert(samples.end(), instant.trailSamples.begin(), instant.trailSamples.end());
  if (samples.size() > kMostSamples) samples.erase(samples.begin(), samples.end() - kMostSamples);

  ContactSample now{samples.empty() ? 0 : samples.back()->index + 1, instant.pose, instant.left,
                    instant.right};
  if (!now.moves(side)) {
    const auto moved = std::find_if(samples.rbegin(), samples.rend(),
                                    [&](const auto& sample) { return sample->moves(side); });
    if (moved == samples.rend()) return;
    now.left = (*moved)->left;
    now.right = (*moved)->right;
  }
  latest = now;
  samples.push_back(std::make_shared<const ContactSample>(std::move(now)));
}

}  // namespace ballrig
