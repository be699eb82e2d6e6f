#pragma once

#include <map>
#include <memory>

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/mesh.h"

namespace ballrig {

/// Draws meshes, each of which is sent to the GPU once.
class MeshPass {
 public:
  void draw(const Projection& projection, const glm::dvec3& towardsLight, const glm::dmat4& worldFromMesh,
            const std::shared_ptr<const Mesh>& mesh);

 private:
  struct Uploaded {
    GlObject vertices = makeVertexArray();
    GlObject buffer = makeBuffer();
  };

  Program program_{"mesh.vert", "mesh.frag"};
  std::map<std::shared_ptr<const Mesh>, Uploaded> uploaded_;
};

}  // namespace ballrig
