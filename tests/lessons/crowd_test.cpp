#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

TEST(Particles, ACrowdInBothPanesIsWhatEachPaneShowsAlone) {
  const auto together = presetTake("blizzard", {{"rate", "4000"}})->at(3);
  const auto apart = presetTake("blizzard", {{"rate", "4000"}})->at(3);
  const auto crowdOf = [](const Snapshot& snapshot, Side side, Panes panes) {
    View view;
    view.panes = panes;
    return *std::get<ParticlesShape>(snapshot.draw(side, view, {}).nodes.at(1).shape).particles;
  };
  for (const Side side : {Side::Left, Side::Right}) {
    const std::vector<Particle> alone =
        crowdOf(*apart, side, side == Side::Left ? Panes::Left : Panes::Right);
    EXPECT_GT(alone.size(), 8000U);
    EXPECT_TRUE(std::ranges::equal(crowdOf(*together, side, Panes::Both), alone, {}, &Particle::position,
                                   &Particle::position));
  }
}

}  // namespace ballrig
