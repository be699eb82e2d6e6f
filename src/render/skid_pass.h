#pragma once

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/floor_marks.h"

namespace ballrig {

/// Draws what a ball leaves on the floor: a skid, or a print of its texture.
class SkidPass {
 public:
  SkidPass();

  /// For a print, its ink must be the bound texture.
  void draw(const Projection& projection, const glm::dmat4& worldFromFloor, const FloorMarks& skid) const;

 private:
  Program rubber_{"skid.vert", "skid.frag"};
  Program print_{"skid.vert", "print.frag"};
  GlObject vertices_ = makeVertexArray();
  GlObject buffer_ = makeBuffer();
};

}  // namespace ballrig
