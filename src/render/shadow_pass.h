#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/mesh_pass.h"
#include "render/render_target.h"
#include "scene/stage.h"

namespace ballrig {

/// Soft shadows, by the method of contact shadows: a pane's solids are drawn small as the light sees them,
/// darker where they are near the ground, and that picture is blurred across and then down.
class ShadowPass {
 public:
  /// Where a pane's shadows are in texture(), and on its ground. Both matrices take the square from -1 to 1.
  struct Patch {
    glm::dmat4 worldFromQuad;
    glm::dmat3 textureFromQuad;
  };

  /// Paints the shadows of all the panes side by side. A pane with none to show has no Patch.
  std::vector<std::optional<Patch>> paint(std::span<const StagedPane> panes, MeshPass& meshes);
  /// After paint(): its blue is 1, and its alpha is the shadow.
  [[nodiscard]] GLuint texture() const { return targets_.back().texture(); }

  /// A corner of the shadow of a ball or a tube. `cast.frag` explains `edge`.
  struct Vertex {
    glm::vec3 position;
    glm::vec3 edge;
  };

 private:
  Program cast_{"cast.vert", "cast.frag"};
  Program blur_{"quad.vert", "blur.frag"};
  VertexArray outlines_{sizeof(Vertex), {{3, offsetof(Vertex, position)}, {3, offsetof(Vertex, edge)}}};
  GlObject noVertices_ = makeVertexArray();
  std::vector<RenderTarget> targets_;  ///< As cast, blurred once, and blurred twice.
};

}  // namespace ballrig
