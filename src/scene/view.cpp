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

std::vector<Pane> layOutPanes(Panes panes, const Camera& camera, const Rect& stage, double squarePx) {
  if (panes != Panes::Both)
    return {{panes == Panes::Left ? Side::Left : Side::Right, {camera, stage, squarePx}}};
  const Rect left{stage.min, {std::floor(stage.size.x / 2), stage.size.y}};
  const Rect right{{stage.max().x - left.size.x, stage.min.y}, left.size};
  return {{Side::Left, {camera, left, squarePx}}, {Side::Right, {camera, right, squarePx}}};
}

double paneSquarePx(Panes panes, const Rect& stage) {
  return std::min(stage.size.x / (panes == Panes::Both ? 2 : 1), stage.size.y);
}

double View::setting(const ToolSetting& setting) const {
  const auto found = toolSettings.find(setting.id);
  return found == toolSettings.end() ? setting.initial : std::clamp(found->second, setting.low, setting.high);
}

}  // namespace ballrig
