#include "render/decal_pass.h"

#include <span>

namespace ballrig {

void DecalPass::draw(const Projection& projection, const glm::dmat4& worldFromFloor,
                     const FloorDecal& decal) const {
  const std::span<const DecalVertex> vertices = decal.vertices;
  if (vertices.empty()) return;
  vertices_.setVertices(std::as_bytes(vertices), GL_STREAM_DRAW);
  const Program& program = decal.ink ? print_ : skid_;
  program.use();
  program.set("viewFromFloor",
              glm::transpose(projection.camera().worldFromView()) * glm::dmat3(worldFromFloor));
  program.set("origin", projection.toView(worldFromFloor * glm::dvec4(decal.originM, 1)));
  program.set("focal", 2 * projection.focalPx() / projection.pane().size);
  program.set("nearM", projection.nearM());
  glEnable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace ballrig
