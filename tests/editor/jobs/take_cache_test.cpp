#include <future>

#include "importers/open.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/open_scene.h"
#include "support/takes.h"

namespace ballrig {

class Baking : public WithOpenScene {};

TEST_P(Baking, TheNewestOfManyEditsWinsWhileTheLastTakeIsStillDrawn) {
  for (const Lesson* lesson : lessons()) {
    editor.open(loadSource(Origin::named(lesson->presets.front()), {}, assets));
    for (int fps = 20; fps <= 40; ++fps) {
      editor.edits.set("fps", static_cast<double>(fps));
      editor.refresh(std::chrono::milliseconds(fps % 3));
      editor.seek(fps / 50.0);
      static_cast<void>(editor.snapshot().difference());
    }
    finishBaking();
    EXPECT_EQ(editor.take().timing().fps, 40) << lesson->schema.lesson;
  }
}

/// As the window and an export do.
TEST(SharedTake, TwoThreadsReadWhatOneWould) {
  for (const Lesson* lesson : lessons()) {
    const auto take = presetTake(lesson->presets.front());
    const auto read = [](const Take& some, double stepS) {
      for (int i = 0; i < 8; ++i) {
        static_cast<void>(some.row(i * stepS));
        if (const auto* rigid = dynamic_cast<const RigidTake*>(&some))
          static_cast<void>(rigid->nodesAt(i * stepS, Side::Left));
        static_cast<void>(paneOf(some, i * stepS, Side::Right));
      }
      return some.row(0.7);
    };
    auto other = std::async(std::launch::async, [&] { return read(*take, 0.11); });
    const std::vector<double> own = read(*take, 0.23);
    EXPECT_EQ(own, other.get());
    EXPECT_EQ(own, presetTake(lesson->presets.front())->row(0.7));
  }
}

ON_BOTH_BACK_ENDS(Baking);

}  // namespace ballrig
