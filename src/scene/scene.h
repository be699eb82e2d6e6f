#pragma once

#include <algorithm>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat4x4.hpp>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "base/text.h"
#include "math/ray.h"
#include "math/track.h"
#include "scene/camera.h"
#include "scene/floor_decal.h"
#include "scene/handle.h"
#include "scene/image.h"
#include "scene/mesh.h"
#include "scene/palette.h"
#include "scene/slider_board.h"
#include "scene/terrain.h"
#include "scene/widget_data.h"

namespace ballrig {

/// The node's infinite z = 0 plane, or a patch of hilly floor if `terrain` is set.
struct FloorShape {
  std::shared_ptr<const Terrain> terrain{};
};

/// The node's unit sphere, with an equirectangular image: its top row at +Z, its middle column at +X.
struct BallShape {
  std::shared_ptr<const Image> texture;
  float opacity = 1;    ///< Below 1, the ball occludes nothing and casts no shadow.
  bool detail = false;  ///< A small part of a model, which casts no shadow of its own.
};

inline Sphere boundsOfBall(const glm::dmat4& worldFromBall) {
  const glm::dmat3 axes(worldFromBall);
  return {glm::dvec3(worldFromBall[3]),
          std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])})};
}

/// The square from -1 to 1 of the node's z = 0 plane, lying on the floor, with an image whose top is at +Y.
struct PictureShape {
  std::shared_ptr<const Image> image;
  float opacity = 1;
};

struct MeshShape {
  std::shared_ptr<const Mesh> mesh;  ///< Null for a node that only groups others.
  bool fixture = false;              ///< Part of the floor.
  /// If set, the mesh is a floor: a grid of this spacing, decals and shadows are drawn on it.
  double groundGridM = 0;
};

enum class ParticleStyle { Point, Streak, Sprite };

/// One particle, in the layout that is uploaded to the GPU.
struct Particle {
  glm::vec3 position;
  float radiusM;
  glm::vec3 tail;  ///< From `position` to the other end of its streak.
  glm::u8vec4 colour;
};

/// A large set of particles in the node's frame, which must have no rotation or scale.
struct ParticlesShape {
  std::shared_ptr<const std::vector<Particle>> particles;
  ParticleStyle style = ParticleStyle::Point;
};

/// Only for exports: a pane shows the deformed mesh itself, as a MeshShape.
struct DeformingShape {
  std::shared_ptr<const DeformingMesh> mesh;
};

using Shape = std::variant<FloorShape, BallShape, PictureShape, MeshShape, ParticlesShape, DeformingShape>;

inline bool isScenery(const Shape& shape) {
  const auto* solid = std::get_if<MeshShape>(&shape);
  return solid != nullptr ? solid->fixture : std::holds_alternative<FloorShape>(shape);
}

struct Node {
  std::string name;
  std::optional<std::size_t> parent{};  ///< An earlier node.
  glm::dmat4 parentFromNode{1};
  Shape shape{};
  bool joint = false;  ///< Whether the node is a joint of a skeleton.
};

enum class LineStyle {
  Flat,
  Ticks,  ///< Only a short cross stroke at each point. `widthPx` is the stroke's length.
  Tube,   ///< Lit as a cylinder, depth-sorted against other tubes, and faded below the floor.
  OnTop,  ///< Shows through whatever is in front of it.
};

/// A world-space polyline. One point makes a dot. Sizes in pixels are at an interface scale of 1.
struct Line {
  std::vector<glm::dvec3> points;
  Colour colour = palette::kText;
  double widthPx = 2;
  LineStyle style = LineStyle::Flat;
  double dashPx = 0;
  bool arrowHead = false;
  bool outlined = false;  ///< Adds a border, which keeps the line visible over the checker texture.
  double widthM = 0;  ///< If set, the line is a solid of this thickness, and `widthPx` is its least width.
  bool editorOnly = false;    ///< Only for editing, so exported pictures leave it out.
  float opacityOverBall = 1;  ///< Below 1, the pattern of the pane's ball shows through the line.
};

struct Label {
  glm::dvec3 position;
  /// The centre of the labelled object. The text is offset from `position`, away from this point.
  glm::dvec3 owner;
  Message text;
  Colour colour = palette::kText;
  bool badge = false;       ///< Drawn as a letter on a coloured disc, instead of as coloured text.
  std::string help{};       ///< A text id.
  bool editorOnly = false;  ///< See Line.
};

/// A status line at the bottom of a pane.
struct Note {
  Message text;
  std::string help;  ///< A text id.
  bool warning = false;
  bool editorOnly = false;  ///< See Line.
  bool detail = false;      ///< The first screen leaves it out, unless it warns.
};

/// A large label that says what the subject is doing, such as rolling or slipping.
struct PaneVerdict {
  Message text;
  std::string help;  ///< A text id.
  bool wrong = false;
};

struct Inset;

/// One key of one track.
struct KeyRef {
  std::string parameter;
  double timeS = 0;

  bool operator==(const KeyRef&) const = default;
  bool operator<(const KeyRef& other) const {
    return std::tie(parameter, timeS) < std::tie(other.parameter, other.timeS);
  }
};

/// Everything that one pane shows, in a form that is independent of any lesson.
struct Scene {
  Message title{};
  Message subtitle{};
  std::vector<Node> nodes{};
  std::vector<Line> lines{};
  std::vector<Label> labels{};
  std::vector<Note> notes{};
  std::optional<PaneVerdict> verdict{};
  std::shared_ptr<const Inset> inset{};
  std::vector<FloorDecal> decals{};
  std::optional<Meter> meter{};
  std::optional<Legend> legend{};
  std::optional<SliderBoard> board{};
  bool compass = true;               ///< Off if the scene draws axes of its own.
  std::vector<std::string> paths{};  ///< Tracks drawn as paths: a double click on one adds a key.
  std::vector<Handle> handles{};     ///< Where two overlap, the earlier is picked.
  Sphere keptInSight{};              ///< If it has a radius, a hole is cut in any fixture that would hide it.
  FloorMap floor{};
  Plane ground{};  ///< The floor under the subject: shadows fall on it, and tubes fade below it.

  [[nodiscard]] glm::dmat4 worldFromNode(const Node& node) const {
    return node.parent ? worldFromNode(nodes.at(*node.parent)) * node.parentFromNode : node.parentFromNode;
  }
};

/// The ball that a pane is about, if it has one: the first that is neither translucent nor a detail.
inline const Node* heroOf(const Scene& scene) {
  const auto found = std::ranges::find_if(scene.nodes, [](const Node& node) {
    const auto* ball = std::get_if<BallShape>(&node.shape);
    return ball != nullptr && ball->opacity == 1 && !ball->detail;
  });
  return found == scene.nodes.end() ? nullptr : &*found;
}

/// A small second picture in a corner of a pane. Only its solids and lines are drawn.
struct Inset {
  Camera camera;
  Scene scene;  ///< Its title goes over the picture, and its subtitle under it.
  double paneFraction = 0.29;
};

}  // namespace ballrig
