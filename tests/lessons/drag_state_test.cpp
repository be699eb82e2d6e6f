#include "homework/exercise.h"
#include "importers/open.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/take.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

namespace {

struct DraggedScene {
  std::string preset;
  std::vector<Override> overrides;
  std::string parameter;
  bool timeRuns = false;
};

DraggedScene withOwnScript() {
  return {"diagonal",
          {{"left_method", "script"}, textOverride("script", exampleScript("wrong_side", english()))},
          "position"};
}

/// Every number that the panes show.
std::vector<double> numbersShown(const Snapshot& snapshot) {
  std::vector<double> all = snapshot.difference().values;
  for (const Side side : {Side::Left, Side::Right}) {
    for (const Readout& readout : snapshot.numbers(side))
      all.insert(all.end(), readout.values.begin(), readout.values.end());
  }
  return all;
}

/// Adds a point near a circle, in whole pixels, so that smoothing moves the points before it.
void drawOn(Stroke& stroke, double bend) {
  constexpr double kPixelM = 0.02;
  const auto step = static_cast<double>(stroke.points().size());
  const glm::dvec3 offsetM(std::cos(bend * step) - 1, std::sin(bend * step), 0);
  stroke.add(0.02 * step, stroke.points().front().position + kPixelM * glm::round(offsetM / kPixelM),
             kPixelM);
}

const RollInstant& rollInstantOf(const std::shared_ptr<const Snapshot>& snapshot) {
  return snapshot->part<RollSnapshot>()->instant();
}

}  // namespace

TEST(DragStates, TwoDragsOfOneTakeEachMatchAFreshTakeAtEveryPoint) {
  const std::vector<DraggedScene> scenes{{"diagonal", {}, "position"},
                                         withOwnScript(),
                                         {"diagonal", {{"driver", "spring"}}, "position", true},
                                         {"ccd-follow", {}, "target"}};
  for (const DraggedScene& scene : scenes) {
    const auto take = presetTake(scene.preset, scene.overrides);
    const Stroke start(take->document().track(scene.parameter).valueAt(0.5));
    std::array strokes{start, start};
    std::array<DragState, 2> states;
    for (int point = 1; point <= 12; ++point) {
      for (std::size_t i = 0; i < strokes.size(); ++i) {
        drawOn(strokes[i], i == 0 ? 0.09 : -0.13);
        const double timeS = 0.5 + (scene.timeRuns ? strokes[i].tip().timeS : 0);
        const auto kept = take->withDrag(timeS, {strokes[i].points(), 0.5, scene.parameter, &states[i]});
        const auto fresh = presetTake(scene.preset, scene.overrides)
                               ->withDrag(timeS, {strokes[i].points(), 0.5, scene.parameter});
        ASSERT_EQ(numbersShown(*kept), numbersShown(*fresh)) << scene.preset << ", point " << point;
      }
    }
  }
}

TEST(DragStates, OneStartsAgainForAnotherTakeOrStartTime) {
  const std::vector<TimedPoint> points{{0, {0, 0, 0}}, {0.1, {1, 0, 0}}, {0.2, {1, 1, 0}}};
  DragState state;
  for (const char* radius : {"1", "0.3"}) {
    const auto take = presetTake("diagonal", {{"radius", radius}});
    for (const double startS : {1.0, 0.7})
      EXPECT_EQ(numbersShown(*take->withDrag(0.5, {points, startS, "position", &state})),
                numbersShown(*take->withDrag(0.5, {points, startS, "position"})));
  }
}

TEST(DragStates, ALongerDragReusesItsEarlierSamplesWhateverElseIsDragged) {
  const auto take = presetTake("diagonal");
  std::vector<TimedPoint> points{{0, {0, 0, 0}}, {0.1, {1, 0, 0}}};
  const std::vector<TimedPoint> other{{0, {0, 0, 0}}, {0.1, {0, 1, 0}}};
  DragState state;
  const auto before = take->withDrag(0, {points, 0, "position", &state});
  static_cast<void>(take->withDrag(0, {other, 0, "position"}));
  points.push_back({0.2, {1, 1, 0}});
  const auto after = take->withDrag(0, {points, 0, "position", &state});
  EXPECT_EQ(rollInstantOf(after).trailSamples.at(1), rollInstantOf(before).trailSamples.at(1));
}

TEST(DragStates, TheTakeKeepsNothingOfAScriptsLongDrag) {
  const DraggedScene scene = withOwnScript();
  const auto take = presetTake(scene.preset, scene.overrides);
  std::vector<TimedPoint> points;
  points.reserve(3000);
  for (int i = 0; i < 3000; ++i) points.push_back({0.001 * i, {1e-4 * i, 0, 0}});
  auto snapshot = take->withDrag(0, {points, 0, "position"});
  EXPECT_FALSE(snapshot->part<WithScriptValues>()->scriptValues().empty());
  const std::weak_ptr<ScriptMove> last = rollInstantOf(snapshot).pose.leftDragMove;
  EXPECT_FALSE(last.expired());
  snapshot.reset();
  EXPECT_TRUE(last.expired());
}

}  // namespace ballrig
