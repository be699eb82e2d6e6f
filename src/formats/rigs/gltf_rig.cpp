#include <algorithm>
#include <numeric>

#include <glm/gtc/type_ptr.hpp>

#include "formats/rigs/gltf_data.h"
#include "formats/rigs/rig_file.h"
#include "formats/rigs/rig_size.h"
#include "math/best_rotation.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

constexpr std::array kPropertyNames{"translation", "rotation", "scale"};

const Json& listIn(const Json& object, const char* name) {
  static const Json none = Json::array();
  return object.contains(name) ? object[name] : none;
}

glm::vec4 vectorAt(const std::vector<double>& numbers, double index, std::size_t components) {
  if (!(index >= 0 && index < static_cast<double>(numbers.size()))) throw std::out_of_range("index");
  glm::vec4 vector(0);
  for (std::size_t i = 0; i < components; ++i)
    vector[static_cast<int>(i)] =
        static_cast<float>(numbers.at(static_cast<std::size_t>(index) * components + i));
  return vector;
}

std::size_t componentsOf(std::size_t property) {
  return property == kRotation ? 4 : 3;
}

void readRestPose(const Json& source, RigNode& node) {
  for (const std::size_t property : {kTranslation, kRotation, kScale}) {
    if (source.contains(kPropertyNames.at(property)))
      node.rest.at(property) =
          vectorAt(source[kPropertyNames.at(property)].get<std::vector<double>>(), 0, componentsOf(property));
  }
  if (!source.contains("matrix")) return;
  const glm::dmat4 matrix = glm::make_mat4(source["matrix"].get<std::array<double, 16>>().data());
  const glm::dmat3 axes(matrix);
  const glm::dquat rotation = std::isnormal(glm::determinant(axes)) ? rotationPart(axes) : kNoRotation;
  const glm::dmat3 scale = glm::mat3_cast(glm::conjugate(rotation)) * axes;
  node.rest = {matrix[3],
               {rotation.x, rotation.y, rotation.z, rotation.w},
               {scale[0][0], scale[1][1], scale[2][2], 0}};
}

class GltfReader {
 public:
  explicit GltfReader(GltfData& data) : data_(data) {
    rig_.worldFromFile = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    for (const Json& animation : listIn(data.root(), "animations")) readAnimation(animation);
    const Json& nodes = listIn(data.root(), "nodes");
    std::vector<bool> isChild(nodes.size());
    for (const Json& node : nodes) {
      for (const Json& child : listIn(node, "children")) isChild.at(wholeNumberOf(child)) = true;
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (!isChild[i]) readNode(i, std::nullopt, 1);
    }
    for (const Json& node : nodes) {
      if (node.contains("skin") && node.contains("mesh")) attachToBone(node);
    }
  }

  Rig take() { return std::move(rig_); }

 private:
  void readAnimation(const Json& animation) {
    std::map<std::size_t, RigAction> actions;
    for (const Json& source : animation.at("channels")) {
      const Json& target = source.at("target");
      const auto property = static_cast<std::size_t>(
          std::ranges::find(kPropertyNames, target.at("path").get<std::string>()) - kPropertyNames.begin());
      if (property == kPropertyNames.size() || !target.contains("node")) continue;
      const Json& sampler = animation.at("samplers").at(wholeNumberOf(source.at("sampler")));
      RigChannel channel{.timesS = data_.numbers(sampler.at("input"), 1)};
      if (sampler.value("interpolation", "") == "STEP") channel.blend = RigChannel::Blend::Step;
      if (sampler.value("interpolation", "") == "CUBICSPLINE") channel.blend = RigChannel::Blend::Cubic;
      const std::size_t components = componentsOf(property);
      const std::vector<double> values = data_.numbers(sampler.at("output"), components);
      size_.addKeys(std::max(channel.timesS.size(), values.size() / components));
      for (std::size_t i = 0; i < values.size() / components; ++i)
        channel.values.push_back(vectorAt(values, static_cast<double>(i), components));
      actions[wholeNumberOf(target["node"])].channels.at(property) = std::move(channel);
    }
    for (auto& action : actions) {
      action.second.name = animation.value("name", "");
      actions_[action.first].push_back(std::move(action.second));
    }
  }

  void addTriangles(const Json& primitive, const glm::mat4& nodeFromMesh, RigNode& node) {
    enum Mode { Triangles = 4, Strip, Fan };
    const auto mode = static_cast<int>(wholeNumberOf(primitive.value("mode", Json(int{Triangles}))));
    if (mode < Triangles || !primitive.at("attributes").contains("POSITION")) return;
    const std::vector<double> positions = data_.numbers(primitive["attributes"]["POSITION"], 3);
    std::vector<double> indices(positions.size() / 3);
    std::iota(indices.begin(), indices.end(), 0.0);
    if (primitive.contains("indices")) indices = data_.numbers(primitive["indices"], 1);
    size_.addCorners(std::max(positions.size() / 3, indices.size() * (mode == Triangles ? 1 : 3)));
    for (std::size_t last = 2; last < indices.size(); last += mode == Triangles ? 3 : 1) {
      for (const std::size_t corner : {mode == Fan ? 0 : last - 2, last - 1, last})
        node.triangles.emplace_back(nodeFromMesh *
                                    glm::vec4(glm::vec3(vectorAt(positions, indices[corner], 3)), 1));
    }
  }

  void readNode(std::size_t index, std::optional<std::size_t> parent, std::size_t depth) {
    if (depth > limits::kSkeletonDepth) throw InputError({"error.rig_depth", {limits::kSkeletonDepth}});
    const std::size_t own = rig_.nodes.size();
    if (!indices_.emplace(index, own).second) throw std::out_of_range("a node with two parents");
    const Json& source = data_.root().at("nodes").at(index);
    RigNode node{source.value("name", "node " + std::to_string(index)), parent};
    readRestPose(source, node);
    chooseActions(node, std::move(actions_[index]));
    if (source.contains("mesh") && !source.contains("skin")) {
      for (const Json& primitive : data_.entry("meshes", source["mesh"]).at("primitives"))
        addTriangles(primitive, glm::mat4(1), node);
    }
    rig_.nodes.push_back(std::move(node));
    for (const Json& child : listIn(source, "children")) readNode(wholeNumberOf(child), own, depth + 1);
  }

  /// A skinned ball is rigid, so it follows the joint with the most weight.
  void attachToBone(const Json& source) {
    const Json& skin = data_.entry("skins", source["skin"]);
    const Json& primitives = data_.entry("meshes", source["mesh"]).at("primitives");
    const Json& attributes = primitives.at(0).at("attributes");
    const std::vector<double> joints = data_.numbers(attributes.at("JOINTS_0"), 4);
    const std::vector<double> weights = data_.numbers(attributes.at("WEIGHTS_0"), 4);
    std::map<double, double> sums{{0, 0}};
    for (std::size_t i = 0; i < joints.size(); ++i)
      sums[joints[i] >= 0 ? std::min(joints[i], 65535.0) : 0] += weights.at(i);
    const auto joint = static_cast<std::size_t>(
        std::ranges::max_element(sums, {}, [](const auto& sum) { return sum.second; })->first);

    glm::mat4 jointFromMesh(1);
    if (skin.contains("inverseBindMatrices")) {
      const std::vector<double> matrices = data_.numbers(skin["inverseBindMatrices"], 16);
      size_.addKeys(matrices.size() / 4);
      for (int column = 0; column < 4; ++column)
        jointFromMesh[column] = vectorAt(matrices, 4 * static_cast<double>(joint) + column, 4);
    }
    size_.addKeys(joints.size() / 4);
    RigNode node{source.value("name", "skin"), indices_.at(wholeNumberOf(skin.at("joints").at(joint)))};
    for (const Json& primitive : primitives) addTriangles(primitive, jointFromMesh, node);
    rig_.nodes.push_back(std::move(node));
  }

  GltfData& data_;
  Rig rig_;
  RigSize size_;
  std::map<std::size_t, std::vector<RigAction>> actions_;
  std::map<std::size_t, std::size_t> indices_;  ///< Maps the file's node indices to the Rig's.
};

}  // namespace

Rig parseGltf(std::string_view bytes, const std::function<std::string(const std::string&)>& readBeside) {
  try {
    GltfData data(bytes, readBeside);
    return GltfReader(data).take();
  } catch (const Json::exception&) {
    throw InputError({"error.gltf_damaged"});
  } catch (const std::out_of_range&) {
    throw InputError({"error.gltf_damaged"});
  }
}

}  // namespace ballrig
