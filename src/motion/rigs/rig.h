#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// Keys of a translation, a scale, or a quaternion stored x, y, z, w.
struct RigChannel {
  enum class Blend : std::uint8_t { Linear, Step, Cubic };

  Blend blend = Blend::Linear;
  std::vector<double> timesS{};     ///< Not decreasing. Empty if the property is not keyed.
  std::vector<glm::vec4> values{};  ///< For a cubic, three to a key: the slope in, the value, the slope out.
};

enum RigProperty : std::size_t { kTranslation, kRotation, kScale };

/// What one take does to one node, by RigProperty.
struct RigAction {
  std::string name;
  std::array<RigChannel, 3> channels{};
};

struct RigNode {
  std::string name;
  std::optional<std::size_t> parent{};  ///< An earlier node.
  /// By RigProperty: the values that hold where there are no keys.
  std::array<glm::vec4, 3> rest{glm::vec4(0), glm::vec4(0, 0, 0, 1), glm::vec4(1)};
  std::array<RigChannel, 3> channels{};
  std::vector<glm::vec3> triangles{};  ///< Three corners each, in the node's frame.
};

/// An animated scene from another program, reduced to what marking needs.
struct Rig {
  std::vector<RigNode> nodes{};
  glm::dmat3 worldFromFile{1};  ///< Into metres, with Z up.
  bool curvesLost = false;      ///< The importer replaced the curves between keys with linear interpolation.
  /// For a table, which has no mesh to measure: the radius of every node at a scale of 1.
  std::optional<double> radiusM{};
  bool radiusIsHeight = false;  ///< The table gave no radius, so the floor is taken to be at 0.
};

/// Gives `node` the keys that it had in the animator's scene. An exporter may write every action for every
/// object, so this prefers those that pass through the node's rest pose, and then those named for it.
void chooseActions(RigNode& node, std::vector<RigAction> actions);

/// Throws InputError unless every index and size is sound, and every number finite.
void validate(const Rig& rig);

glm::dmat4 parentFromNode(const RigNode& node, double timeS);
/// An empty `node` is the world itself.
glm::dmat4 worldFromNode(const Rig& rig, std::optional<std::size_t> node, double timeS);

/// The node, its parent, and so on.
std::vector<std::size_t> lineageOf(const Rig& rig, std::size_t node);

/// The times of the keys that move a node, with more between sparse cubic ones. At least one.
std::vector<double> keyTimesS(const Rig& rig, std::size_t node);

}  // namespace ballrig
