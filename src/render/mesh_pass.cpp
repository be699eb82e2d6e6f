#include "render/mesh_pass.h"

#include <cstddef>

#include "render/viewing.h"

namespace ballrig {

std::array<glm::dvec3, 8> PlacedMesh::boxCorners() const {
  const Bounds& box = shape.mesh->bounds();
  std::array<glm::dvec3, 8> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i)
    corners[i] =
        worldFromMesh * glm::dvec4(glm::mix(box.low, box.high, glm::dvec3(i % 2, i / 2 % 2, i / 4 % 2)), 1);
  return corners;
}

std::vector<PlacedMesh> meshesOf(const Scene& scene) {
  std::vector<PlacedMesh> meshes;
  for (const Node& node : scene.nodes) {
    const auto* solid = std::get_if<MeshShape>(&node.shape);
    if (solid != nullptr && solid->mesh) meshes.push_back({*solid, scene.worldFromNode(node)});
  }
  return meshes;
}

void MeshPass::tidy() {
  std::erase_if(uploaded_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

void MeshPass::drawTriangles(const std::shared_ptr<const Mesh>& mesh) {
  auto entry = uploaded_.find(mesh);
  if (entry == uploaded_.end()) {
    VertexArray array{sizeof(Mesh::Vertex),
                      {{3, offsetof(Mesh::Vertex, position)},
                       {3, offsetof(Mesh::Vertex, normal)},
                       {4, offsetof(Mesh::Vertex, colour)}}};
    array.setVertices(std::as_bytes(mesh->vertices()), GL_STATIC_DRAW);
    array.setIndices(mesh->corners());
    entry = uploaded_.emplace(mesh, std::move(array)).first;
  }
  entry->second.bind();
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh->corners().size()), GL_UNSIGNED_INT, nullptr);
}

void MeshPass::draw(const Projection& projection, const PlacedMesh& placed, const Sphere& keptInSight) {
  const MeshShape& shape = placed.shape;
  const glm::dmat3 axes(placed.worldFromMesh);
  const bool isScenery = shape.fixture && keptInSight.radiusM > 0;
  const Program& program = isScenery ? scenery_ : program_;
  program.use();
  setPlacement(program, projection, placed.worldFromMesh);
  setLight(program, projection.camera());
  program.set("normalFromMesh", glm::transpose(glm::inverse(axes) * projection.camera().worldFromView()));
  if (isScenery) {
    program.set("linesPerM", shape.groundGridM > 0 ? 1 / shape.groundGridM : 0.0);
    program.set("sightCentre", projection.toView(keptInSight.centre));
    program.set("sightRadiusM", keptInSight.radiusM);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  } else if (shape.mesh->solid() && glm::determinant(axes) > 0) {
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  drawTriangles(shape.mesh);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  glDisable(GL_CULL_FACE);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

}  // namespace ballrig
