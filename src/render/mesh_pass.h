#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "render/gl_objects.h"
#include "scene/scene.h"

namespace ballrig {

struct PlacedMesh {
  MeshShape shape;
  glm::dmat4 worldFromMesh;

  /// Of the box round the mesh, in the world.
  [[nodiscard]] std::array<glm::dvec3, 8> boxCorners() const;
};

std::vector<PlacedMesh> meshesOf(const Scene& scene);

/// Draws meshes, each of which is sent to the GPU once.
class MeshPass {
 public:
  /// Needs a multisampled framebuffer with depth. A fixture has a hole where it would hide `keptInSight`.
  void draw(const Projection& projection, const PlacedMesh& placed, const Sphere& keptInSight);
  /// With the program in use.
  void drawTriangles(const std::shared_ptr<const Mesh>& mesh);
  /// Frees the GPU buffers of meshes that no scene holds any more.
  void tidy();

 private:
  Program program_{"mesh.vert", "mesh.frag", "solid.glsl"};
  Program scenery_{"mesh.vert", "scenery.frag", "solid.glsl"};
  std::map<std::shared_ptr<const Mesh>, VertexArray> uploaded_;
};

}  // namespace ballrig
