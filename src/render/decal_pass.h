#pragma once

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/floor_decal.h"

namespace ballrig {

/// Draws what a ball leaves on the floor: a skid, or a print of its texture.
class DecalPass {
 public:
  /// For a print, its ink must be the bound texture.
  void draw(const Projection& projection, const glm::dmat4& worldFromFloor, const FloorDecal& decal) const;

 private:
  Program skid_{"decal.vert", "skid.frag"};
  Program print_{"decal.vert", "print.frag"};
  VertexArray vertices_{sizeof(DecalVertex),
                        {{3, offsetof(DecalVertex, offsetM)},
                         {3, offsetof(DecalVertex, across)},
                         {3, offsetof(DecalVertex, onBall)},
                         {3, offsetof(DecalVertex, smear)}}};
};

}  // namespace ballrig
