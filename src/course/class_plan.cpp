#include "course/class_plan.h"

#include <algorithm>

#include "lessons/catalogue.h"

namespace ballrig {

namespace {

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
  for (std::size_t i = first; i < steps.size() && steps[i].preset == steps[index].preset; ++i) {
    const Source neighbour = loadUnframed(scene, steps[i], assets);
    std::ranges::copy(neighbour.take->extent(neighbour.view), std::back_inserter(extent));
  }
  source.view.camera = source.take->info().firstCamera.framing(extent);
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
