#pragma once

#include "lessons/particles/particles_take.h"

namespace ballrig {

constexpr Overlay kEmitterGizmoOverlay{"emitter_gizmo", true, 'G'};
constexpr Overlay kConeOverlay{"cone", true};
constexpr Overlay kEmitterPathOverlay{"emitter_path", true};

std::shared_ptr<const Moment> particlesMoment(Document document, std::shared_ptr<const Swarms> swarms,
                                              double timeS);

}  // namespace ballrig
