#include "formats/rigs/gltf_data.h"

#include <cstdint>
#include <cstring>
#include <limits>
#include <stdexcept>

#include "base/error.h"
#include "base/limits.h"
#include "formats/scenes/json.h"
#include "formats/web_text.h"

namespace ballrig {

namespace {

template <typename Number>
double numberAt(std::string_view bytes, std::uint64_t offset, bool normalised = false) {
  if (offset + sizeof(Number) > bytes.size()) throw std::out_of_range("past the end");
  Number value{};
  std::memcpy(&value, bytes.data() + offset, sizeof(Number));
  const double scale = normalised ? static_cast<double>(std::numeric_limits<Number>::max()) : 1;
  return static_cast<double>(value) / scale;
}

struct ComponentType {
  double (*read)(std::string_view bytes, std::uint64_t offset, bool normalised);
  std::size_t bytes;
};

ComponentType componentOf(int type) {
  static const std::map<int, ComponentType> kTypes{
      {5120, {numberAt<std::int8_t>, 1}},   {5121, {numberAt<std::uint8_t>, 1}},
      {5122, {numberAt<std::int16_t>, 2}},  {5123, {numberAt<std::uint16_t>, 2}},
      {5125, {numberAt<std::uint32_t>, 4}}, {5126, {numberAt<float>, 4}}};
  return kTypes.at(type);
}

std::size_t sizeIn(const nlohmann::json& object, const char* name) {
  return wholeNumberOf(object.value(name, nlohmann::json(0)));
}

int componentTypeOf(const nlohmann::json& source) {
  return static_cast<int>(wholeNumberOf(source.at("componentType")));
}

/// Cuts the next chunk off a .glb, and returns its data.
std::string_view takeChunk(std::string_view& rest) {
  const auto length = static_cast<std::size_t>(numberAt<std::uint32_t>(rest, 0));
  const std::string_view data = rest.substr(8, length);
  if (data.size() < length) throw std::out_of_range("chunk");
  rest.remove_prefix(8 + length);
  return data;
}

}  // namespace

std::size_t wholeNumberOf(double number) {
  if (!(number >= 0 && number <= limits::kFileBytes)) throw std::out_of_range("whole number");
  return static_cast<std::size_t>(number);
}

GltfData::GltfData(std::string_view bytes, ReadBeside readBeside) : readBeside_(std::move(readBeside)) {
  if (bytes.starts_with("glTF")) {
    if (numberAt<std::uint32_t>(bytes, 4) == 1) throw InputError({"error.gltf_version"});
    std::string_view rest = bytes.substr(12);
    bytes = takeChunk(rest);
    if (!rest.empty()) binaryChunk_ = takeChunk(rest);
  }
  root_ = parseJson(bytes);
  // Version 1 keeps its nodes by name, and need not say that it is version 1.
  const nlohmann::json version =
      root_.value(nlohmann::json::json_pointer("/asset/version"), nlohmann::json());
  if (quoted(version).find('1') <= 1 ||
      (root_.contains("nodes") && root_["nodes"].is_object() && version.is_null()))
    throw InputError({"error.gltf_version"});
  for (const nlohmann::json& extension : root_.value("extensionsRequired", nlohmann::json::array())) {
    if (extension.get<std::string>().ends_with("_compression")) throw InputError({"error.gltf_compressed"});
  }
}

std::string_view GltfData::buffer(const nlohmann::json& index) {
  const nlohmann::json& source = entry("buffers", index);
  if (!source.contains("uri")) return binaryChunk_;
  const auto& uri = source["uri"].get_ref<const std::string&>();
  const std::string key = isDataUri(uri) ? index.dump() : "/" + uri;
  if (!buffers_.contains(key)) {
    buffers_[key] = isDataUri(uri) ? dataOfUri(uri) : readBeside_(percentDecoded(uri));
    std::size_t total = 0;
    for (const auto& kept : buffers_) total += kept.second.size();
    if (total > limits::kFileBytes) throw InputError({"error.file_size", {limits::kFileBytes >> 20U}});
  }
  return buffers_[key];
}

std::vector<double> GltfData::read(const nlohmann::json& source, int type, bool normalised, std::size_t count,
                                   std::size_t components) {
  const nlohmann::json& view = entry("bufferViews", source.at("bufferView"));
  const std::string_view bytes = buffer(view.at("buffer"))
                                     .substr(sizeIn(view, "byteOffset"), sizeIn(view, "byteLength"))
                                     .substr(sizeIn(source, "byteOffset"));
  const auto [readOne, size] = componentOf(type);
  const std::uint64_t stride = std::max(sizeIn(view, "byteStride"), size * components);
  std::vector<double> values;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t part = 0; part < components; ++part)
      values.push_back(readOne(bytes, i * stride + part * size, normalised));
  }
  return values;
}

std::vector<double> GltfData::numbers(const nlohmann::json& accessorIndex, std::size_t components) {
  const nlohmann::json& accessor = entry("accessors", accessorIndex);
  const std::map<std::size_t, const char*> types{{1, "SCALAR"}, {3, "VEC3"}, {4, "VEC4"}, {16, "MAT4"}};
  if (accessor.at("type") != types.at(components)) throw std::out_of_range("type");
  const int type = componentTypeOf(accessor);
  const bool normalised = accessor.value("normalized", false);
  const std::size_t count = sizeIn(accessor, "count");
  if (count > 3 * limits::kRigTriangles / components)
    throw InputError({"error.rig_triangles", {limits::kRigTriangles}});
  std::vector<double> values = accessor.contains("bufferView")
                                   ? read(accessor, type, normalised, count, components)
                                   : std::vector<double>(count * components);
  if (!accessor.contains("sparse")) return values;

  const nlohmann::json& sparse = accessor["sparse"];
  const std::size_t changed = std::min(sizeIn(sparse, "count"), count);
  const auto elements = read(sparse.at("indices"), componentTypeOf(sparse.at("indices")), false, changed, 1);
  const auto given = read(sparse.at("values"), type, normalised, changed, components);
  for (std::size_t i = 0; i < given.size(); ++i) {
    const double element = elements[i / components];
    if (!(element >= 0 && element < static_cast<double>(count))) throw std::out_of_range("sparse index");
    values[static_cast<std::size_t>(element) * components + i % components] = given[i];
  }
  return values;
}

}  // namespace ballrig
