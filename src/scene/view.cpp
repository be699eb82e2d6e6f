#include "scene/view.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

std::vector<std::string> panesNames() {
  return {"both", "left", "right"};
}

std::optional<Panes> panesNamed(std::string_view name) {
  const auto names = panesNames();
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Panes>(found - names.begin()));
}

bool View::shows(const Overlay& overlay) const {
  const auto found = overlays.find(overlay.id);
  return found == overlays.end() ? overlay.shownByDefault : found->second;
}

double View::angleDeg(const Overlay& overlay) const {
  const auto found = anglesDeg.find(overlay.id);
  return found == anglesDeg.end() ? overlay.defaultAngleDeg : found->second;
}

PaneFit paneFit(Panes panes, const Rect& stage, bool stacked) {
  const double count = panes == Panes::Both ? 2 : 1;
  if (!stacked || panes != Panes::Both) return {std::min(stage.size.x / count, stage.size.y), stacked};
  // A framed scene leaves margins in its square, which a phone cannot afford.
  return {std::min(stage.size.x / 0.9, stage.size.y / count / 0.78), true};
}

std::vector<Pane> layOutPanes(Panes panes, const Camera& camera, const Rect& stage, const PaneFit& fit) {
  if (panes != Panes::Both)
    return {{panes == Panes::Left ? Side::Left : Side::Right, {camera, stage, fit.squarePx}}};
  glm::dvec2 sizePx = stage.size;
  double& dividedPx = fit.stacked ? sizePx.y : sizePx.x;
  dividedPx = std::floor(dividedPx / 2);
  return {{Side::Left, {camera, {stage.min, sizePx}, fit.squarePx}},
          {Side::Right, {camera, {stage.max() - sizePx, sizePx}, fit.squarePx}}};
}

double View::setting(const ToolSetting& setting) const {
  const auto found = toolSettings.find(setting.id);
  return found == toolSettings.end() ? setting.initial : std::clamp(found->second, setting.low, setting.high);
}

}  // namespace ballrig
