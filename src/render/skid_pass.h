#pragma once

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/floor_marks.h"

namespace ballrig {

/// Draws what a ball leaves on the floor: a skid, or a print of its texture.
class SkidPass {
 public:
  /// For a print, its ink must be the bound texture.
  void draw(const Projection& projection, const glm::dmat4& worldFromFloor, const FloorMarks& skid) const;

 private:
  Program rubber_{"skid.vert", "skid.frag"};
  Program print_{"skid.vert", "print.frag"};
  VertexArray vertices_{sizeof(MarkVertex),
                        {{3, offsetof(MarkVertex, offsetM)},
                         {4, offsetof(MarkVertex, across)},
                         {3, offsetof(MarkVertex, onBall)},
                         {3, offsetof(MarkVertex, smear)}}};
};

}  // namespace ballrig
