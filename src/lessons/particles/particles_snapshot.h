#pragma once

#include "lessons/particles/particles_take.h"

namespace ballrig {

constexpr Overlay kEmitterGizmoOverlay{"emitter_gizmo", true, 'G'};
constexpr Overlay kConeOverlay{"cone", true};
constexpr Overlay kEmitterPathOverlay{"emitter_path", true};

std::shared_ptr<const Snapshot> particlesSnapshot(Document document,
                                                  std::shared_ptr<const Simulations> simulations,
                                                  double timeS);

}  // namespace ballrig
