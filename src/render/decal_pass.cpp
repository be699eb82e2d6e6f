#include "render/decal_pass.h"

#include <glm/gtc/matrix_transform.hpp>
#include <span>

#include "render/viewing.h"

namespace ballrig {

void DecalPass::draw(const Projection& projection, const glm::dmat4& worldFromFloor,
                     const FloorDecal& decal) const {
  const std::span<const DecalVertex> vertices = decal.vertices;
  if (vertices.empty()) return;
  vertices_.setVertices(std::as_bytes(vertices), GL_STREAM_DRAW);
  const Program& program = decal.ink ? print_ : skid_;
  program.use();
  setPlacement(program, projection, glm::translate(worldFromFloor, decal.originM));
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace ballrig
