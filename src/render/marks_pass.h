#pragma once

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/floor_marks.h"

namespace ballrig {

/// Draws skid marks and prints on the floor.
class MarksPass {
 public:
  MarksPass();

  /// For a print, its ink must be the bound texture.
  void draw(const Projection& projection, const glm::dmat4& worldFromFloor, const FloorMarks& marks) const;

 private:
  Program skid_{"marks.vert", "skid.frag"};
  Program print_{"marks.vert", "print.frag"};
  GlObject vertices_ = makeVertexArray();
  GlObject buffer_ = makeBuffer();
};

}  // namespace ballrig
