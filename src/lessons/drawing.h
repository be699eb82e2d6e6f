#pragma once

#include <string>
#include <utility>

#include "scene/scene.h"
#include "scene/view.h"

namespace ballrig {

/// The colour of what a pane's method traces.
constexpr Colour paneColour(Side side) {
  return side == Side::Left ? palette::kWarning : palette::kAccent;
}

/// Adds coloured text at `position`, offset away from `owner`. `help` is a text id.
inline void addTextLabel(Scene& scene, const glm::dvec3& position, const glm::dvec3& owner, Message text,
                         const Colour& colour, std::string help) {
  scene.labels.push_back({position, owner, std::move(text), colour, false, std::move(help)});
}

}  // namespace ballrig
