#include "course/class_plan.h"

#include <algorithm>

#include "lessons/catalogue.h"

namespace ballrig {

namespace {

/// The share of a pane that a ball spans. The least is a quarter of the height of a wide screen, when
/// presenting. The most is for a ball that grows, which must still fit.
constexpr Range kBallShareOfPane{0.32, 0.62};
/// The same for a step that shows a panel beside the panes.
constexpr Range kBallShareOfNarrowPane{0.42, 0.5};

Source loadUnframed(const ClassScene& scene, const ClassStep& step, Assets& assets) {
  Source source = loadSource({.preset = step.preset}, step.overrides, assets);
  source.view.panes = scene.panes;
  for (const Overlay& overlay : lessonOf(source.take->document()).overlays)
    source.view.overlays[std::string(overlay.id)] = std::ranges::count(step.overlays, overlay.id) > 0;
  return source;
}

}  // namespace

std::span<const ClassScene> guidedScenes() {
  static const std::vector<ClassScene> all = [] {
    std::vector<ClassScene> scenes(classScenes().begin(), classScenes().end());
    for (const Lesson* lesson : lessons()) {
      if (!lesson->steps.empty()) scenes.push_back({lesson->schema.lesson, lesson->steps});
    }
    return scenes;
  }();
  return all;
}

Source loadStep(const ClassScene& scene, std::size_t index, Assets& assets) {
  const std::vector<ClassStep>& steps = scene.steps;
  Source source = loadUnframed(scene, steps.at(index), assets);
  std::size_t first = index;
  while (first > 0 && steps[first - 1].preset == steps[index].preset) --first;
  if (source.view.follow) return source;
  std::vector<Sphere> extent;
  std::vector<Sphere> subjects;
  for (std::size_t i = first; i < steps.size() && steps[i].preset == steps[index].preset; ++i) {
    const Source neighbour = loadUnframed(scene, steps[i], assets);
    std::ranges::copy(neighbour.take->extent(neighbour.view), std::back_inserter(extent));
    for (const double timeS : {steps[i].fromS, steps[i].toS.value_or(steps[i].fromS)})
      subjects.push_back(neighbour.take->at(timeS)->subject());
  }
  const Camera whole = source.take->info().firstCamera.framing(extent);
  source.view.camera = whole;
  if (scene.wholeRoute || source.take->document().schema().lesson != "roll") return source;

  const Range share = steps[index].groups.empty() ? kBallShareOfPane : kBallShareOfNarrowPane;
  if (std::ranges::all_of(subjects, [&](const Sphere& ball) { return whole.paneShareOf(ball) >= share.low; }))
    return source;
  source.view.follow = true;
  const auto sizes = std::ranges::minmax(subjects, {}, &Sphere::radiusM);
  source.view.camera =
      whole.closeTo(sizes.min, std::min(share.low, share.high * sizes.min.radiusM / sizes.max.radiusM));
  return source;
}

std::string captionId(const ClassScene& scene, const ClassStep& step) {
  return "class." + scene.id + "." + step.id;
}

Message captionOf(const ClassScene& scene, std::size_t index, const Take& take, Assets& assets) {
  const ClassStep& step = scene.steps.at(index);
  Message caption{captionId(scene, step)};
  try {
    if (step.facts != nullptr)
      caption.arguments =
          step.facts({take, assets, std::min(step.toS.value_or(step.fromS), take.timing().endS())});
  } catch (const std::exception&) {
    // The teacher has removed what the caption measures, such as the second route.
    return {"class.changed"};
  }
  return caption;
}

}  // namespace ballrig
