#include "render/mesh_pass.h"

#include <cstddef>

namespace ballrig {

void MeshPass::draw(const Projection& projection, const glm::dvec3& towardsLight,
                    const glm::dmat4& worldFromMesh, const std::shared_ptr<const Mesh>& mesh) {
  std::erase_if(uploaded_, [](const auto& entry) { return entry.first.use_count() == 1; });
  const auto entry = uploaded_.try_emplace(mesh);
  glBindVertexArray(entry.first->second.vertices.name());
  if (entry.second) {
    glBindBuffer(GL_ARRAY_BUFFER, entry.first->second.buffer.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh->vertices().size_bytes()),
                 mesh->vertices().data(), GL_STATIC_DRAW);
    setAttribute(0, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position));
    setAttribute(1, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal));
    setAttribute(2, 4, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, colour));
  }
  const glm::dmat3 axes(worldFromMesh);
  glDepthMask(GL_TRUE);
  program_.use();
  program_.set("viewFromMesh", glm::transpose(projection.camera().worldFromView()) * axes);
  program_.set("normalFromMesh", glm::transpose(glm::inverse(axes)));
  program_.set("origin", projection.toView(glm::dvec3(worldFromMesh[3])));
  program_.set("focal", 2 * projection.focalPx() / projection.pane().size);
  program_.set("nearM", projection.nearM());
  program_.set("light", towardsLight);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh->vertices().size()));
}

}  // namespace ballrig
