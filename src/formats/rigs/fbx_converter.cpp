#include "formats/rigs/fbx_converter.h"

#include <cstring>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

/// Sends the items as raw bytes. The reader is the same executable, so the memory layout matches.
Json packed(const auto& items) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(items.data());
  return Json::binary({bytes, bytes + items.size() * sizeof(items[0])});
}

template <typename Item>
std::vector<Item> unpacked(const Json& json) {
  const Json::binary_t& bytes = json.get_binary();
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty())
    std::memcpy(static_cast<void*>(items.data()), bytes.data(), items.size() * sizeof(Item));
  return items;
}

Json jsonOfRig(const Rig& rig) {
  Json json{{"axes", packed(std::array{rig.worldFromFile})}, {"nodes", Json::array()}};
  for (const RigNode& node : rig.nodes) {
    Json& added = json["nodes"].emplace_back(
        Json{{"name", node.name}, {"rest", packed(node.rest)}, {"triangles", packed(node.triangles)}});
    if (node.parent) added["parent"] = *node.parent;
    for (const RigChannel& channel : node.channels) {
      added["times"].push_back(packed(channel.timesS));
      added["values"].push_back(packed(channel.values));
    }
  }
  return json;
}

Rig rigOfJson(const Json& json) {
  Rig rig{.worldFromFile = unpacked<glm::dmat3>(json.at("axes")).at(0), .curvesLost = true};
  for (const Json& source : json.at("nodes")) {
    RigNode& node = rig.nodes.emplace_back(RigNode{.name = source.at("name").get<std::string>(),
                                                   .triangles = unpacked<glm::vec3>(source.at("triangles"))});
    if (source.contains("parent")) node.parent = source["parent"].get<std::size_t>();
    for (const std::size_t property : {kTranslation, kRotation, kScale}) {
      node.rest.at(property) = unpacked<glm::vec4>(source.at("rest")).at(property);
      node.channels.at(property) = {.timesS = unpacked<double>(source.at("times").at(property)),
                                    .values = unpacked<glm::vec4>(source.at("values").at(property))};
    }
  }
  return rig;
}

}  // namespace

std::string convertFbx(std::string_view fbx) {
  Json json;
  try {
    json = jsonOfRig(parseFbx(fbx));
  } catch (const InputError& error) {
    json = {{"error", error.message().id}, {"arguments", Json::array()}};
    for (const Argument& argument : error.message().arguments) json["arguments"].push_back(argument.text);
  }
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

Rig rigOfConverted(std::string_view converted) {
  if (converted.empty()) throw InputError({"error.fbx_importer", {limits::kImporterS}});
  const Json json = Json::from_cbor(converted);
  if (!json.contains("error")) return rigOfJson(json);
  const auto arguments = json.at("arguments").get<std::vector<std::string>>();
  throw InputError({json["error"].get<std::string>(), {arguments.begin(), arguments.end()}});
}

}  // namespace ballrig
