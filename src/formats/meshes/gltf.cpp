#include "formats/meshes/gltf.h"

#include <tiny_gltf.h>
#include <algorithm>
#include <cstring>
#include <map>
#include <ostream>
#include <utility>

#include "formats/images/image_file.h"
#include "formats/meshes/gltf_geometry.h"

namespace ballrig {

namespace {

std::vector<double> translationOf(const Placement& placement) {
  return yUp(placement.translationM);
}

std::vector<double> rotationOf(const Placement& placement) {
  const glm::dquat& q = placement.rotation;
  return {q.x, q.z, -q.y, q.w};
}

std::vector<double> scaleOf(const Placement& placement) {
  return {placement.scale.x, placement.scale.z, placement.scale.y};
}

template <typename Item>
int push(std::vector<Item>& list, Item item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

class ModelBuilder {
 public:
  explicit ModelBuilder(const Bounds& floor) : floor_(floor) {
    model_.asset.generator = "Ball Rig";
    model_.buffers.emplace_back();
    model_.defaultScene = push(model_.scenes, {});
    animation_.name = "BallRig";
  }

  void addNode(const AnimatedNode& source) {
    tinygltf::Node node;
    node.name = source.name;
    node.mesh = std::visit([&](const auto& shape) { return meshFor(shape); }, source.shape);
    const Placement& first = source.keys.front().placement;
    node.translation = translationOf(first);
    node.rotation = rotationOf(first);
    node.scale = scaleOf(first);
    const int index = push(model_.nodes, std::move(node));
    (source.parent ? model_.nodes.at(*source.parent).children : model_.scenes[0].nodes).push_back(index);
    if (source.keys.size() > 1) animate(index, source.keys);
    if (const auto* deforming = std::get_if<DeformingShape>(&source.shape)) {
      if (!deforming->mesh->influences.empty()) bindSkin(index, *deforming->mesh);
      if (!deforming->mesh->targets.empty()) addTargets(index, *deforming->mesh, source.keys);
    }
    // A skin makes the joints under one root import as an armature, even if no mesh is bound to it.
    if (!source.parent) skinOpen_ = false;
    if (!source.joint) return;
    if (!std::exchange(skinOpen_, true)) model_.skins.emplace_back();
    model_.skins.back().joints.push_back(index);
  }

  void write(std::ostream& out) {
    if (!animation_.channels.empty()) model_.animations.push_back(animation_);
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, out, false, true))
      out.setstate(std::ios::badbit);
  }

 private:
  int addView(std::span<const std::byte> bytes, int target) {
    auto& data = model_.buffers[0].data;
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize(data.size() + bytes.size());
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return push(model_.bufferViews, std::move(view));
  }

  tinygltf::Accessor accessorOf(const auto& values, int componentType, std::size_t width, int target) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(std::as_bytes(std::span(values)), target);
    accessor.componentType = componentType;
    accessor.type =
        width == 16
            ? TINYGLTF_TYPE_MAT4
            : std::array{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}.at(
                  width - 1);
    accessor.count = values.size() / width;
    return accessor;
  }

  int addFloats(const std::vector<float>& values, std::size_t width, int target = 0) {
    tinygltf::Accessor accessor = accessorOf(values, TINYGLTF_COMPONENT_TYPE_FLOAT, width, target);
    accessor.minValues.assign(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(width));
    accessor.maxValues = accessor.minValues;
    for (std::size_t i = 0; i < values.size(); ++i) {
      accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], values[i]);
      accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], values[i]);
    }
    return push(model_.accessors, std::move(accessor));
  }

  int addMaterial(const std::string& name, const Image* texture, bool isPainted) {
    tinygltf::Material material;
    material.name = name;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.roughnessFactor = 0.6;
    if (texture == nullptr) {
      if (!isPainted) material.pbrMetallicRoughness.baseColorFactor = {0.16, 0.18, 0.22, 1};
    } else {
      if (hasTransparency(*texture)) material.alphaMode = "BLEND";
      const std::string png = encodePng(*texture);
      tinygltf::Image image;
      image.mimeType = "image/png";
      image.bufferView = addView(std::as_bytes(std::span(png)), 0);
      tinygltf::Texture use;
      use.source = push(model_.images, std::move(image));
      material.pbrMetallicRoughness.baseColorTexture.index = push(model_.textures, std::move(use));
    }
    return push(model_.materials, std::move(material));
  }

  int meshFor(const FloorShape& shape) {
    const Terrain* terrain = shape.terrain.get();
    return addMesh("Floor", terrain, nullptr,
                   terrain != nullptr && !terrain->corners.empty() ? terrainGeometry(*terrain)
                                                                   : rectangleGeometry(floor_));
  }
  int meshFor(const BallShape& shape) {
    return addMesh("Ball", shape.texture.get(), shape.texture.get(), sphereGeometry());
  }
  int meshFor(const PictureShape& shape) {
    return addMesh("Picture", shape.image.get(), shape.image.get(),
                   rectangleGeometry({{-1, -1, 0}, {1, 1, 0}}));
  }
  int meshFor(const MeshShape& shape) {
    return shape.mesh ? addMesh("Body", shape.mesh.get(), nullptr, meshGeometry(*shape.mesh)) : -1;
  }
  int meshFor(const DeformingShape& shape) {
    return addMesh("Body", shape.mesh.get(), nullptr, deformingGeometry(*shape.mesh));
  }

  static int meshFor(const ParticlesShape& /*shape*/) { return -1; }

  /// Adds one mesh for each `origin`, shared by all the nodes that show it.
  int addMesh(const std::string& name, const void* origin, const Image* texture, const Geometry& source) {
    if (const auto found = meshes_.find(origin); found != meshes_.end()) return found->second;
    tinygltf::Mesh mesh;
    tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices =
        push(model_.accessors, accessorOf(source.corners, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 1,
                                          TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER));
    primitive.attributes["POSITION"] = addFloats(source.positions, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["NORMAL"] = addFloats(source.normals, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    if (texture != nullptr)
      primitive.attributes["TEXCOORD_0"] = addFloats(source.uvs, 2, TINYGLTF_TARGET_ARRAY_BUFFER);
    if (!source.colours.empty())
      primitive.attributes["COLOR_0"] = addFloats(source.colours, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.material = addMaterial(name, texture, !source.colours.empty());
    mesh.name = name;
    return meshes_[origin] = push(model_.meshes, std::move(mesh));
  }

  tinygltf::Mesh& meshOf(int node) {
    return model_.meshes.at(static_cast<std::size_t>(model_.nodes.at(static_cast<std::size_t>(node)).mesh));
  }

  void bindSkin(int node, const DeformingMesh& source) {
    std::vector<float> inverseBinds;
    for (const glm::dvec3& restM : source.jointsRestM) {
      appendFloats(inverseBinds, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});
      appendFloats(inverseBinds, yUp(-restM));
      inverseBinds.push_back(1);
    }
    model_.skins.back().inverseBindMatrices = addFloats(inverseBinds, 16);
    model_.nodes.at(static_cast<std::size_t>(node)).skin = static_cast<int>(model_.skins.size()) - 1;

    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const DeformingMesh::Influences& influences : source.influences) {
      for (std::size_t i = 0; i < influences.joints.size(); ++i) {
        weights.push_back(static_cast<float>(influences.weights[i]));
        // glTF requires an unused influence, with weight 0, to name joint 0.
        joints.push_back(weights.back() > 0 ? influences.joints[i] : std::uint16_t{0});
      }
    }
    auto& attributes = meshOf(node).primitives.front().attributes;
    attributes["JOINTS_0"] = push(model_.accessors, accessorOf(joints, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                                               4, TINYGLTF_TARGET_ARRAY_BUFFER));
    attributes["WEIGHTS_0"] = addFloats(weights, 4, TINYGLTF_TARGET_ARRAY_BUFFER);
  }

  void addTargets(int node, const DeformingMesh& source, const std::vector<PlacementKey>& keys) {
    const Geometry base = deformingGeometry(source);
    const auto addChange = [&](std::vector<float> values, const std::vector<float>& from) {
      std::ranges::transform(values, from, values.begin(), std::minus());
      return addFloats(values, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    tinygltf::Mesh& mesh = meshOf(node);
    tinygltf::Value::Array names;
    for (const DeformingMesh::Target& target : source.targets) {
      const Geometry moved = deformingGeometry(source, target.movesM);
      mesh.primitives.front().targets.push_back({{"POSITION", addChange(moved.positions, base.positions)},
                                                 {"NORMAL", addChange(moved.normals, base.normals)}});
      mesh.weights.push_back(target.weight.valueAt(0).x);
      names.emplace_back(target.name);
    }
    mesh.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
    std::vector<float> weights;
    for (const PlacementKey& key : keys) {
      for (const DeformingMesh::Target& target : source.targets)
        appendFloats(weights, {target.weight.valueAt(key.timeS).x});
    }
    addChannel(node, "weights", addTimes(keys), addFloats(weights, 1));
  }

  int addTimes(const std::vector<PlacementKey>& keys) {
    std::vector<float> timesS(keys.size());
    std::ranges::transform(keys, timesS.begin(), &PlacementKey::timeS);
    return addFloats(timesS, 1);
  }

  void addChannel(int node, const char* path, int input, int output) {
    tinygltf::AnimationSampler sampler;
    sampler.input = input;
    sampler.output = output;
    sampler.interpolation = "LINEAR";
    tinygltf::AnimationChannel channel;
    channel.sampler = push(animation_.samplers, std::move(sampler));
    channel.target_node = node;
    channel.target_path = path;
    animation_.channels.push_back(std::move(channel));
  }

  void animate(int node, const std::vector<PlacementKey>& keys) {
    const int input = addTimes(keys);
    for (const auto& path : {std::pair("translation", &translationOf), std::pair("rotation", &rotationOf),
                             std::pair("scale", &scaleOf)}) {
      std::vector<float> values;
      for (const PlacementKey& key : keys) appendFloats(values, path.second(key.placement));
      addChannel(node, path.first, input, addFloats(values, values.size() / keys.size()));
    }
  }

  Bounds floor_;
  tinygltf::Model model_;
  tinygltf::Animation animation_;
  std::map<const void*, int> meshes_;
  bool skinOpen_ = false;
};

}  // namespace

Placement Placement::of(const glm::dmat4& parentFromNode) {
  const glm::dmat3 axes(parentFromNode);
  const glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
  return {glm::dvec3(parentFromNode[3]),
          glm::quat_cast(glm::dmat3(axes[0] / scale.x, axes[1] / scale.y, axes[2] / scale.z)), scale};
}

void writeGlb(std::ostream& out, std::span<const AnimatedNode> nodes, const Bounds& floor) {
  ModelBuilder builder(floor);
  for (const AnimatedNode& node : nodes) builder.addNode(node);
  builder.write(out);
}

}  // namespace ballrig
