#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// An emitter whose particles are born and moved once a frame on the left, and at exact times on the right.
const Lesson& particlesLesson();

}  // namespace ballrig

/// The particles lesson's scene keys. Their defaults, units and ranges are in particles_lesson.cpp.
namespace ballrig::particles_keys {

constexpr TrackKey kEmitter{"emitter"};
constexpr TrackKey kAim{"aim"};
constexpr TrackKey kRate{"rate"};
constexpr TrackKey kCone{"cone"};
constexpr NumberKey kWidth{"width"};
constexpr TrackKey kSpeed{"speed"};
constexpr NumberKey kSpeedVariation{"speed_variation"};
constexpr ChoiceKey kStyle{"style"};
constexpr TrackKey kLifetime{"lifetime"};
constexpr NumberKey kLifetimeVariation{"lifetime_variation"};
constexpr PointKey kColour{"colour"};
constexpr TrackKey kSize{"size"};
constexpr NumberKey kSizeVariation{"size_variation"};
constexpr NumberKey kSeed{"seed"};
constexpr NumberKey kColourVariation{"colour_variation"};
constexpr NumberKey kGravity{"gravity"};
constexpr PointKey kWind{"wind"};
constexpr NumberKey kDrag{"drag"};
constexpr NumberKey kBounce{"bounce"};
constexpr NumberKey kFriction{"friction"};

}  // namespace ballrig::particles_keys
