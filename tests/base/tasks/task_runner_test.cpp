#include <thread>

#include "base/tasks/task_runner.h"
#include "support/checks.h"
#include "support/open_scene.h"

namespace ballrig {

namespace {

class Tasks : public testing::TestWithParam<TaskBackEnd> {
 protected:
  void pollUntil(const std::function<bool()>& holds) {
    while (!holds()) tasks->poll(std::chrono::milliseconds(1));
  }

  /// Works until it is cancelled, and counts the end of its stack in `unwound`.
  Task<> startEndless() {
    return tasks->start([this](const Progress& progress) {
      const std::shared_ptr<void> onStack(nullptr, [this](void*) { ++unwound; });
      while (true) progress.part(0.5, 1).report(0.5);
    });
  }

  std::atomic<int> unwound = 0;
  std::atomic<int> wakes = 0;
  std::optional<TaskRunner> tasks{std::in_place, GetParam(), [this] { ++wakes; }};
};

}  // namespace

TEST_P(Tasks, GiveTheirResultOrWhatTheyThrewAndAskForAFrame) {
  Task<int> good = tasks->start([](const Progress&) { return 7; });
  Task<> bad = tasks->start([](const Progress&) { throw InputError({"error.scene_empty"}); });
  pollUntil([&] { return good.endsWithin({}) && bad.endsWithin({}); });
  EXPECT_GE(wakes, 2);
  EXPECT_EQ(good.take(), 7);
  EXPECT_THROW(bad.take(), InputError);
  EXPECT_FALSE(good || bad);
}

TEST_P(Tasks, EndlessWorkLeavesTheMainThreadFreeAndStarvesNoOther) {
  Task<> first = startEndless();
  Task<> second = startEndless();
  pollUntil([&] { return first.fraction() == 0.75 && second.fraction() == 0.75; });
  EXPECT_FALSE(first.endsWithin(std::chrono::milliseconds(2)));
  first.cancel();
  first.wait();
  EXPECT_THROW(first.take(), Cancelled);
  EXPECT_EQ(unwound, 1);
}

TEST_P(Tasks, DroppingTheHandleOrTheRunnerUnwindsTheWork) {
  static_cast<void>(startEndless());
  pollUntil([&] { return unwound == 1; });
  const Task<> kept = startEndless();
  tasks.reset();
  EXPECT_EQ(unwound, 2);
}

TEST_P(Tasks, ACallToTheMainThreadWaitsForPollAndPassesItsFailureBack) {
  std::optional<std::thread::id> calledOn;
  Task<std::string> task = tasks->start([&](const Progress& progress) {
    progress.callOnMainThread([&] { calledOn = std::this_thread::get_id(); });
    return refusalOf([&] { progress.callOnMainThread([] { throw InputError({"plain", {"no picture"}}); }); });
  });
  EXPECT_FALSE(task.endsWithin(std::chrono::milliseconds(5)) || calledOn);
  pollUntil([&] { return task.endsWithin({}); });
  EXPECT_EQ(calledOn, std::this_thread::get_id());
  EXPECT_EQ(task.take(), "no picture");
}

TEST_P(Tasks, ACancelledCallIsNeverMade) {
  bool called = false;
  Task<> task =
      tasks->start([&](const Progress& progress) { progress.callOnMainThread([&] { called = true; }); });
  EXPECT_FALSE(task.endsWithin(std::chrono::milliseconds(5)));
  task.cancel();
  pollUntil([&] { return task.endsWithin({}); });
  EXPECT_THROW(task.take(), Cancelled);
  EXPECT_FALSE(called);
}

TEST_P(Tasks, SlicesUseNoOtherThread) {
  Task<std::thread::id> task = tasks->start([](const Progress&) { return std::this_thread::get_id(); });
  task.wait();
  EXPECT_EQ(task.take() == std::this_thread::get_id(), GetParam() == TaskBackEnd::Slices);
}

ON_BOTH_BACK_ENDS(Tasks);

}  // namespace ballrig
