#include "formats/gltf.h"

#include <tiny_gltf.h>
#include <algorithm>
#include <cmath>
#include <cstring>
#include <glm/gtc/color_space.hpp>
#include <map>
#include <ostream>
#include <utility>

#include "formats/image_file.h"

namespace ballrig {

namespace {

/// glTF has Y up. The values are converted, since a rotated root would leave every orientation off in
/// Blender.
std::vector<double> yUp(const glm::dvec3& v) {
  return {v.x, v.z, -v.y};
}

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

void append(std::vector<float>& floats, const std::vector<double>& values) {
  for (const double value : values) floats.push_back(static_cast<float>(value));
}

struct Geometry {
  std::vector<float> positions;
  std::vector<float> normals;
  std::vector<float> places;   ///< In the texture.
  std::vector<float> colours;  ///< Linear; none if a material gives the colour.
  std::vector<std::uint32_t> corners;

  void addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& place) {
    append(positions, yUp(position));
    append(normals, yUp(normal));
    append(places, {place.x, place.y});
  }
  void addTriangle(std::initializer_list<int> anticlockwise) {
    for (const int corner : anticlockwise) corners.push_back(static_cast<std::uint32_t>(corner));
  }
};

/// Wrapped as BallShape says.
Geometry unitSphere() {
  constexpr int kRows = 32;
  constexpr int kColumns = 64;
  Geometry mesh;
  for (int row = 0; row <= kRows; ++row) {
    for (int column = 0; column <= kColumns; ++column) {
      const glm::dvec2 place(static_cast<double>(column) / kColumns, static_cast<double>(row) / kRows);
      const double longitude = (2 * place.x - 1) * kPi;
      const double across = std::sin(place.y * kPi);
      const glm::dvec3 point(across * std::cos(longitude), across * std::sin(longitude),
                             std::cos(place.y * kPi));
      mesh.addVertex(point, point, place);
      if (row == kRows || column == kColumns) continue;
      const int here = row * (kColumns + 1) + column;
      const int below = here + kColumns + 1;
      if (row > 0) mesh.addTriangle({here, below, here + 1});
      if (row < kRows - 1) mesh.addTriangle({here + 1, below, below + 1});
    }
  }
  return mesh;
}

Geometry rectangle(const Bounds& bounds) {
  Geometry mesh;
  for (const glm::dvec2& place : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)}) {
    mesh.addVertex({glm::mix(glm::dvec2(bounds.low), glm::dvec2(bounds.high), place), 0}, kUp,
                   {place.x, 1 - place.y});
  }
  mesh.addTriangle({0, 1, 2});
  mesh.addTriangle({0, 2, 3});
  return mesh;
}

Geometry hilly(const Relief& relief) {
  Geometry mesh;
  for (const Relief::Vertex& vertex : relief.vertices)
    mesh.addVertex(relief.originM + glm::dvec3(vertex.offsetM), vertex.normal, {0, 0});
  mesh.corners = relief.corners;
  return mesh;
}

Geometry painted(const Mesh& source) {
  Geometry mesh;
  for (const Mesh::Vertex& vertex : source.vertices()) {
    mesh.corners.push_back(static_cast<std::uint32_t>(mesh.corners.size()));
    mesh.addVertex(vertex.position, vertex.normal, {0, 0});
    const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(vertex.colour));
    append(mesh.colours, {linear.r, linear.g, linear.b});
  }
  return mesh;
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
    // A skin makes an armature of the joints under one root, though no mesh is bound to it.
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

  int addFloats(const std::vector<float>& values, std::size_t width, int target = 0) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(std::as_bytes(std::span(values)), target);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type =
        std::array{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}.at(
            width - 1);
    accessor.count = values.size() / width;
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
    const Relief* relief = shape.relief.get();
    return addMesh("Floor", relief, nullptr,
                   relief != nullptr && !relief->corners.empty() ? hilly(*relief) : rectangle(floor_));
  }
  int meshFor(const BallShape& shape) {
    return addMesh("Ball", shape.texture.get(), shape.texture.get(), unitSphere());
  }
  int meshFor(const PictureShape& shape) {
    return addMesh("Picture", shape.image.get(), shape.image.get(), rectangle({{-1, -1, 0}, {1, 1, 0}}));
  }
  int meshFor(const MeshShape& shape) {
    return shape.mesh ? addMesh("Body", shape.mesh.get(), nullptr, painted(*shape.mesh)) : -1;
  }

  static int meshFor(const CloudShape& /*shape*/) { return -1; }

  /// Once for each `origin`, however many nodes show it.
  int addMesh(const std::string& name, const void* origin, const Image* texture, const Geometry& source) {
    if (const auto found = meshes_.find(origin); found != meshes_.end()) return found->second;
    tinygltf::Accessor corners;
    corners.bufferView =
        addView(std::as_bytes(std::span(source.corners)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    corners.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    corners.type = TINYGLTF_TYPE_SCALAR;
    corners.count = source.corners.size();

    tinygltf::Mesh mesh;
    tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = push(model_.accessors, std::move(corners));
    primitive.attributes["POSITION"] = addFloats(source.positions, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["NORMAL"] = addFloats(source.normals, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    if (texture != nullptr)
      primitive.attributes["TEXCOORD_0"] = addFloats(source.places, 2, TINYGLTF_TARGET_ARRAY_BUFFER);
    if (!source.colours.empty())
      primitive.attributes["COLOR_0"] = addFloats(source.colours, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.material = addMaterial(name, texture, !source.colours.empty());
    mesh.name = name;
    return meshes_[origin] = push(model_.meshes, std::move(mesh));
  }

  void animate(int node, const std::vector<PlacementKey>& keys) {
    std::vector<float> timesS(keys.size());
    std::ranges::transform(keys, timesS.begin(), &PlacementKey::timeS);
    const int input = addFloats(timesS, 1);
    for (const auto& path : {std::pair("translation", &translationOf), std::pair("rotation", &rotationOf),
                             std::pair("scale", &scaleOf)}) {
      std::vector<float> values;
      for (const PlacementKey& key : keys) append(values, path.second(key.placement));
      tinygltf::AnimationSampler sampler;
      sampler.input = input;
      sampler.output = addFloats(values, values.size() / keys.size());
      sampler.interpolation = "LINEAR";
      tinygltf::AnimationChannel channel;
      channel.sampler = push(animation_.samplers, std::move(sampler));
      channel.target_node = node;
      channel.target_path = path.first;
      animation_.channels.push_back(std::move(channel));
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
