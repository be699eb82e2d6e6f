#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "motion/pose.h"
#include "roll/euler.h"

namespace ballrig {

/// Keys of a translation, a scale, or a quaternion stored x, y, z, w.
struct RigChannel {
  enum class Blend : std::uint8_t { Linear, Step, Cubic };

  Blend blend = Blend::Linear;
  std::vector<double> timesS{};     ///< Not decreasing, and not empty.
  std::vector<glm::vec4> values{};  ///< For a cubic, three to a key: the slope in, the value, the slope out.
};

enum RigProperty : std::size_t { kTranslation, kRotation, kScale };
inline constexpr std::array kRigProperties{kTranslation, kRotation, kScale};

/// By RigProperty. Null where the property has no keys.
using RigChannels = std::array<std::shared_ptr<const RigChannel>, 3>;

struct RigMesh {
  std::vector<glm::vec3> vertices{};
  std::vector<std::uint32_t> corners{};  ///< Three indices of vertices for each triangle.
};

/// One term of the sum that places a mesh. A plain mesh has one, and a skinned mesh has one for each bone.
struct MeshBinding {
  std::size_t node;
  glm::dmat4 nodeFromMesh{1};
};

/// What a node takes of its parent's scale. Its translation is always scaled.
enum class ScaleInheritance : std::uint8_t {
  Whole,     ///< The plain product of matrices.
  Separate,  ///< Rotations and scales are multiplied apart, so nothing is sheared.
  Ancestors  ///< All but the parent's own scale, as with Maya's joints.
};

struct RigNode {
  std::string name;
  std::optional<std::size_t> parent{};  ///< An earlier node.
  /// By RigProperty: the values that hold where there are no keys.
  std::array<glm::vec4, 3> rest{glm::vec4(0), glm::vec4(0, 0, 0, 1), glm::vec4(1)};
  RigChannels channels{};
  ScaleInheritance inheritance = ScaleInheritance::Whole;
  EulerOrder order{};
  glm::dvec3 pivot{0};  ///< The point of its own frame that it turns about. The channels allow for it.
  bool isBone = false;
  bool borrowsKeys = false;  ///< Its channels come from a take that was made for another object.
  std::shared_ptr<const RigMesh> mesh{};
  std::vector<MeshBinding> bindings{};  ///< Not empty if there is a mesh.
  std::optional<Message> unfollowed{};  ///< Why the package would move it otherwise than its channels do.
};

/// An animated scene from another program, reduced to what marking and motion capture need.
struct Rig {
  std::vector<RigNode> nodes{};
  glm::dmat3 worldFromFile{1};  ///< Into metres, with Z up.
  double startS = 0;
  double endS = 0;
  /// If set, the channels have a key at each frame, and say nothing of the motion between frames.
  std::optional<double> fps{};
  /// For a table, which has no mesh: each node is the unit sphere of its own frame.
  bool nodesAreBalls = false;
  bool joinsActions = false;  ///< It plays several of Blender's takes, each of which was moved to start at 0.
  std::string takeName{};     ///< What sets it apart from the file's other readings, if it has any.
};

/// The channel's value at a time. A rotation may need normalising.
glm::dvec4 valueAt(const RigChannel& channel, RigProperty property, double timeS);

/// Whether its keys differ by more than rounding.
bool changes(const RigChannel& channel);
bool isKeyed(const RigNode& node);

/// A node's place in the file's own axes and unit, with the scale that its children may or may not take.
struct NodeFrame {
  glm::dvec3 origin{0};
  glm::dmat3 axes{1};  ///< Before `scale`.
  glm::dvec3 inheritedScale{1};
  glm::dvec3 scale{1};

  [[nodiscard]] NodeFrame child(const RigNode& node, double timeS) const;
  [[nodiscard]] glm::dmat4 matrix() const;
};

/// An empty `node` is the file's own frame.
glm::dmat4 worldFromNode(const Rig& rig, std::optional<std::size_t> node, double timeS);
glm::dmat4 worldFromMesh(const Rig& rig, std::size_t node, double timeS);

/// `matrix`, with any axis of no length made up from the other two. A plane may be scaled flat.
glm::dmat4 withFullRank(glm::dmat4 matrix);

/// The position and rotation of `matrix`, without its scale.
Pose rigidPoseOf(const glm::dmat4& matrix);

/// Every node that places this one or its mesh, each child before its parent.
std::vector<std::size_t> carriersOf(const Rig& rig, std::size_t node);

/// The times of the keys that move a node, with more between sparse ones. Throws InputError if they are too
/// many.
std::vector<double> keyTimesS(const Rig& rig, std::size_t node);

}  // namespace ballrig
