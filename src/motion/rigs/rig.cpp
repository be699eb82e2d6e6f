#include "motion/rigs/rig.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "math/placement.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

glm::dquat quaternionOf(const glm::dvec4& xyzw) {
  return glm::normalize(glm::dquat(xyzw.w, glm::dvec3(xyzw)));
}

glm::dvec4 keyValue(const RigChannel& channel, std::size_t key) {
  return channel.values[channel.blend == RigChannel::Blend::Cubic ? 3 * key + 1 : key];
}

glm::dvec4 propertyAt(const RigNode& node, RigProperty property, double timeS) {
  const RigChannel& channel = node.channels.at(property);
  const std::vector<double>& timesS = channel.timesS;
  if (timesS.empty()) return node.rest.at(property);
  // The tolerance allows for each channel rounding the same frame's time differently.
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(timesS, timeS + 1e-6) - timesS.begin());
  if (next == 0) return keyValue(channel, 0);
  const glm::dvec4 from = keyValue(channel, next - 1);
  if (next == timesS.size() || channel.blend == RigChannel::Blend::Step) return from;
  const glm::dvec4 to = keyValue(channel, next);
  const double lengthS = timesS[next] - timesS[next - 1];
  const double s = std::max(0.0, (timeS - timesS[next - 1]) / lengthS);
  if (channel.blend == RigChannel::Blend::Cubic) {
    const glm::dvec4 out = channel.values[3 * next - 1];
    const glm::dvec4 in = channel.values[3 * next];
    return glm::mix(from, to, easeInOut(s)) + lengthS * s * (1 - s) * ((1 - s) * out - s * in);
  }
  if (property != kRotation) return glm::mix(from, to, s);
  const glm::dquat between = slerpShort(quaternionOf(from), quaternionOf(to), s);
  return {between.x, between.y, between.z, between.w};
}

bool passesThrough(const RigChannel& channel, const glm::dvec4& rest, bool eitherSign) {
  const double tolerance = 2e-3 * (1 + glm::length(rest));
  for (std::size_t key = 0; key < channel.timesS.size(); ++key) {
    const glm::dvec4 value = keyValue(channel, key);
    if (glm::distance(value, rest) < tolerance || (eitherSign && glm::distance(value, -rest) < tolerance))
      return true;
  }
  return channel.timesS.empty();
}

bool isFinite(const auto& vector) {
  return std::isfinite(glm::dot(vector, vector));
}

bool isSound(const RigChannel& channel) {
  const std::size_t each = channel.blend == RigChannel::Blend::Cubic ? 3 : 1;
  return channel.values.size() == each * channel.timesS.size() &&
         std::ranges::all_of(channel.timesS,
                             [](double timeS) { return std::abs(timeS) <= limits::kKeyTimeS; }) &&
         std::ranges::is_sorted(channel.timesS) && std::ranges::all_of(channel.values, isFinite<glm::vec4>);
}

}  // namespace

void chooseActions(RigNode& node, std::vector<RigAction> actions) {
  const auto rank = [&](const RigAction& action) {
    bool throughRest = true;
    bool changes = false;
    for (const RigProperty property : {kTranslation, kRotation, kScale}) {
      const RigChannel& channel = action.channels.at(property);
      if (!isSound(channel)) throw InputError({"error.rig_numbers", {excerpt(node.name)}});
      throughRest = throughRest && passesThrough(channel, node.rest.at(property), property == kRotation);
      changes =
          changes || std::ranges::adjacent_find(channel.values, std::not_equal_to()) != channel.values.end();
    }
    // Blender names an exported take OBJECT|ACTION, and by default names an action OBJECTAction.
    const bool named = action.name.substr(action.name.rfind('|') + 1).starts_with(node.name);
    return std::tuple(throughRest, named, changes);
  };
  std::vector<std::pair<std::tuple<bool, bool, bool>, std::size_t>> ranked;
  for (std::size_t i = 0; i < actions.size(); ++i) ranked.emplace_back(rank(actions[i]), i);
  std::ranges::sort(ranked, std::greater());
  for (const auto& entry : ranked) {
    for (const RigProperty property : {kTranslation, kRotation, kScale}) {
      if (node.channels.at(property).timesS.empty())
        node.channels.at(property) = std::move(actions[entry.second].channels.at(property));
    }
  }
}

void validate(const Rig& rig) {
  std::vector<std::size_t> depths;
  for (const RigNode& node : rig.nodes) {
    const bool sound = (!node.parent || *node.parent < depths.size()) && node.triangles.size() % 3 == 0 &&
                       std::ranges::all_of(node.channels, isSound) &&
                       std::ranges::all_of(node.rest, isFinite<glm::vec4>) &&
                       std::ranges::all_of(node.triangles, isFinite<glm::vec3>) &&
                       std::isnormal(glm::determinant(rig.worldFromFile));
    if (!sound) throw InputError({"error.rig_numbers", {excerpt(node.name)}});
    depths.push_back(node.parent ? depths[*node.parent] + 1 : 1);
    if (depths.back() > limits::kSkeletonDepth)
      throw InputError({"error.rig_depth", {limits::kSkeletonDepth}});
  }
}

glm::dmat4 parentFromNode(const RigNode& node, double timeS) {
  return placedAt(
      scaledAxes(quaternionOf(propertyAt(node, kRotation, timeS)), propertyAt(node, kScale, timeS)),
      propertyAt(node, kTranslation, timeS));
}

glm::dmat4 worldFromNode(const Rig& rig, std::optional<std::size_t> node, double timeS) {
  glm::dmat4 fileFromNode(1);
  for (; node; node = rig.nodes[*node].parent)
    fileFromNode = parentFromNode(rig.nodes[*node], timeS) * fileFromNode;
  return glm::dmat4(rig.worldFromFile) * fileFromNode;
}

std::vector<std::size_t> lineageOf(const Rig& rig, std::size_t node) {
  std::vector<std::size_t> lineage;
  for (std::optional<std::size_t> at = node; at; at = rig.nodes[*at].parent) lineage.push_back(*at);
  return lineage;
}

std::vector<double> keyTimesS(const Rig& rig, std::size_t node) {
  std::vector<double> keysS;
  bool curved = false;
  for (const std::size_t index : lineageOf(rig, node)) {
    for (const RigChannel& channel : rig.nodes[index].channels) {
      keysS.insert(keysS.end(), channel.timesS.begin(), channel.timesS.end());
      curved = curved || channel.blend == RigChannel::Blend::Cubic;
    }
  }
  std::ranges::sort(keysS);
  std::vector<double> timesS{keysS.empty() ? 0 : keysS.front()};
  for (const double keyS : keysS) {
    const double fromS = timesS.back();
    if (keyS - fromS < 1e-5) continue;
    const int parts = curved && keyS - fromS > 0.11 ? 12 : 1;
    for (int part = 1; part <= parts; ++part) timesS.push_back(glm::mix(fromS, keyS, 1.0 * part / parts));
    if (timesS.size() > limits::kFrames) throw InputError({"error.too_many_keys", {limits::kFrames}});
  }
  return timesS;
}

}  // namespace ballrig
