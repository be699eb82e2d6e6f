#include "ui/viewport/stage_controls.h"

#include <fmt/format.h>
#include <algorithm>
#include <vector>

#include "base/strings.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

/// Keys, slopes and rows have fields in the editor, and would make Tab crawl through the panes.
std::vector<FocusableHandle> focusableHandles(const Stage& stage) {
  constexpr std::size_t kMostInPane = 4;
  std::vector<FocusableHandle> found;
  for (const StagedPane& pane : stage.panes) {
    std::size_t count = 0;
    for (const Handle& handle : pane.scene.handles) {
      if (handle.keyTimeS || handle.row || std::holds_alternative<Brush>(handle.constraint) ||
          count == kMostInPane)
        continue;
      found.push_back({fmt::format("handle#{}.{}", &pane - stage.panes.data(), count++), &pane, &handle});
    }
  }
  return found;
}

std::string labelOf(const Panel& panel, const FocusableHandle& focusable) {
  const Handle& handle = *focusable.handle;
  const Language& language = panel.language;
  const Parameter* parameter = panel.editor.document().schema().find(handle.parameter);
  std::string what = parameter == nullptr ? "" : language(parameter->textId());
  if (const auto* ring = std::get_if<RingConstraint>(&handle.constraint))
    what = language({"handle.ring", {axisLetter(ring->component)}});
  if (parameter != nullptr && parameter->group == "ball") what = language("group.ball");
  return language({"handle", {what, language(focusable.pane->scene.title)}});
}

/// Round the handle on the screen, or for a ring round a point of it, since rings share their centre.
Rect rectOf(const FocusableHandle& focusable) {
  const Projection& projection = focusable.pane->projection;
  Sphere bounds = focusable.handle->bounds;
  if (const auto* ring = std::get_if<RingConstraint>(&focusable.handle->constraint))
    bounds = {bounds.centre + ring->spoke * bounds.radiusM, 0};
  const Rect& pane = projection.pane();
  const double radiusPx = std::max(std::min(1.1 * bounds.radiusM / std::abs(projection.pixelM(bounds.centre)),
                                            std::min(pane.size.x, pane.size.y) / 2),
                                   kFingerPx / 2);
  const glm::dvec2 centre = projection.toPixel(bounds.centre).value_or(pane.centre());
  return Rect{glm::min(glm::max(centre, pane.min + kFingerPx / 2), pane.max() - kFingerPx / 2)}.grown(
      glm::dvec2(radiusPx));
}

std::string statusOf(const Stage& stage, const Language& language) {
  std::string status;
  const auto add = [&](const std::string& subject, const std::string& state) {
    if (!status.empty()) status += ' ';
    status += language({"status.part", {subject, state}});
  };
  for (const StagedPane& pane : stage.panes) {
    const Scene& scene = pane.scene;
    add(language(scene.title), language(scene.verdict ? scene.verdict->text : scene.subtitle));
    for (const Note& note : scene.notes) {
      if (note.warning) add(language(scene.title), language(note.text));
    }
  }
  const Readout& difference = stage.difference;
  if (stage.showsDifference && difference.defined)
    add(language("readout." + difference.id),
        withUnit(language.numerals(fixed(difference.values.at(0), difference.decimals)), difference.unit));
  return status;
}

}  // namespace

std::optional<FocusableHandle> handleNamed(const Stage& stage, const std::string& name) {
  const std::vector<FocusableHandle> all = focusableHandles(stage);
  const auto found = std::ranges::find(all, name, &FocusableHandle::name);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

void addStageControls(const Panel& panel, const Stage& stage) {
  Controls& controls = panel.widgets.controls;
  for (const FocusableHandle& handle : focusableHandles(stage))
    controls.add({handle.name, ControlRole::Handle, labelOf(panel, handle), rectOf(handle)}, stage.area);
  controls.add({"status", ControlRole::Status, statusOf(stage, panel.language), stage.area}, stage.area);
}

}  // namespace ballrig
