#pragma once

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
#include "scene/handle.h"
#include "scene/image.h"
#include "scene/mesh.h"
#include "scene/palette.h"
#include "scene/terrain.h"
#include "scene/widget_data.h"

namespace ballrig {

/// The node's z = 0 plane, without end; or else the part of a hilly floor that is wanted.
struct FloorShape {
  std::shared_ptr<const Terrain> terrain{};
};

/// The node's unit sphere, with an equirectangular image: its top row at +Z, its middle column at +X.
struct BallShape {
  std::shared_ptr<const Image> texture;
  float opacity = 1;  ///< Below 1 it is a ghost, which hides nothing and casts no shadow.
};

/// The square from -1 to 1 of the node's z = 0 plane, lying on the floor, with an image whose top is at +Y.
struct PictureShape {
  std::shared_ptr<const Image> image;
  float opacity = 1;
};

struct MeshShape {
  std::shared_ptr<const Mesh> mesh;  ///< None for a node that only holds others.
  bool fixture = false;              ///< It is a part of the floor, and casts no shadow.
  bool trueShadow = false;           ///< Its shadow has its own outline, and is not a soft blob.
};

enum class ParticleStyle { Point, Streak, Sprite };

/// One particle, as the GPU takes it.
struct Particle {
  glm::vec3 position;
  float radiusM;
  glm::vec3 tail;  ///< From `position` to the other end of its streak.
  glm::u8vec4 colour;
};

/// Very many particles, in the node's frame, which is not turned or scaled.
struct CloudShape {
  std::shared_ptr<const std::vector<Particle>> particles;
  ParticleStyle style = ParticleStyle::Point;
};

using Shape = std::variant<FloorShape, BallShape, PictureShape, MeshShape, CloudShape>;

inline bool isScenery(const Shape& shape) {
  const auto* solid = std::get_if<MeshShape>(&shape);
  return solid != nullptr ? solid->fixture : std::holds_alternative<FloorShape>(shape);
}

struct Node {
  std::string name;
  std::optional<std::size_t> parent{};  ///< An earlier node.
  glm::dmat4 parentFromNode{1};
  Shape shape{};
  bool joint = false;  ///< Of a skeleton.
};

enum class LineStyle {
  Flat,
  Ticks,  ///< No line, but a short stroke across it at each point. The width is their length.
  Tube,   ///< Shaded as if round, passes behind other tubes, and pales below the floor.
  OnTop,  ///< Shows through whatever is in front of it.
};

/// A polyline in the world, of even width on the screen. One point makes a dot.
/// Sizes are in pixels at an interface scale of 1.
struct Line {
  std::vector<glm::dvec3> points;
  Colour colour = palette::kText;
  double widthPx = 2;
  LineStyle style = LineStyle::Flat;
  double dashPx = 0;
  bool arrowHead = false;
  bool outlined = false;  ///< An edge keeps it clear over the checker.
};

struct Label {
  glm::dvec3 position;
  /// The middle of what it labels. Text stands clear of `position` on the side away from this.
  glm::dvec3 owner;
  Message text;
  Colour colour = palette::kText;
  bool badge = false;  ///< A letter in a disc of the colour, and not coloured text.
  std::string help{};  ///< A text id.
};

/// A line of status at the foot of a pane.
struct Note {
  Message text;
  std::string help;  ///< A text id.
  bool warning = false;
};

/// One key of one track.
struct KeyRef {
  std::string parameter;
  double timeS = 0;

  bool operator==(const KeyRef&) const = default;
  bool operator<(const KeyRef& other) const {
    return std::tie(parameter, timeS) < std::tie(other.parameter, other.timeS);
  }
};

/// All that one pane shows, in terms that belong to no lesson.
struct Scene {
  Message title{};
  Message subtitle{};
  std::vector<Node> nodes{};
  std::vector<Line> lines{};
  std::vector<Label> labels{};
  std::vector<Note> notes{};
  std::optional<Meter> meter{};
  std::optional<Legend> legend{};
  bool compass = true;               ///< Off if the scene draws axes of its own.
  std::vector<std::string> paths{};  ///< Tracks drawn as paths: a double click on one adds a key.
  std::vector<Handle> handles{};     ///< Where two overlap, the earlier takes the click.
  FloorMap floor{};
  Plane ground{};  ///< The floor under the subject: shadows fall on it, and tubes pale below it.

  [[nodiscard]] glm::dmat4 worldFromNode(const Node& node) const {
    return node.parent ? worldFromNode(nodes.at(*node.parent)) * node.parentFromNode : node.parentFromNode;
  }
};

}  // namespace ballrig
