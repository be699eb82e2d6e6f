#include <algorithm>
#include <map>

#include "lessons/skin/skin_lesson.h"

namespace ballrig {

namespace {

constexpr ToolSetting kToolSetting{"tool", "weights", 0, 0, 2};
constexpr ToolSetting kBoneSetting{"bone", "weights", 1, 0, kSkinBones - 1};
constexpr ToolSetting kWeightSetting{"share", "weights", 1};
constexpr ToolSetting kBrushSetting{"brush", "weights", 0.2, 0.03, 0.6, "m"};

/// The scene's table of weights after painting. Each touched vertex's weight for `bone` moves towards
/// `fraction` by the strength of its touch.
Table painted(const Document& document, std::size_t bone, double fraction, const BrushWeights& touches) {
  const SkinnedLimb& limb = limbOf(document);
  const std::vector<Weights> weights = weightsOf(document);
  const Table& before = document[limb.weightsKey];
  std::map<std::size_t, Weights> rows;
  for (std::size_t i = 0; i < before.size(); i += limb.bones() + 1) {
    const auto vertex = static_cast<std::size_t>(before[i]);
    rows[vertex] = weights[vertex];
  }
  for (const auto& touch : touches) {
    if (touch.first >= weights.size()) continue;
    const Weights& old = weights[touch.first];
    const double wanted = std::round(1000 * glm::mix(old[bone], fraction, touch.second)) / 1000;
    if (std::abs(wanted - old[bone]) > 5e-4)
      rows[touch.first] = withWeight(old, bone, wanted, bone > 0 ? bone - 1 : 1);
  }
  Table table;
  for (const auto& row : rows) {
    table.push_back(static_cast<double>(row.first));
    for (std::size_t i = 0; i < limb.bones(); ++i) table.push_back(std::round(1e9 * row.second[i]) / 1e9);
  }
  return table;
}

KeyChange setPicked(const Document& document, const View& view, const Snapshot& /*snapshot*/) {
  if (view.picked.empty()) return {};
  BrushWeights touches;
  for (const std::size_t vertex : view.picked) touches[vertex] = 1;
  const SkinnedLimb& limb = limbOf(document);
  return {
      {limb.weightsKey, painted(document, chosenBone(limb, view), view.setting(kWeightSetting), touches)}};
}

KeyChange clearPaint(const Document& document, const View& /*view*/, const Snapshot& /*snapshot*/) {
  const RowsKey key = limbOf(document).weightsKey;
  return document.table(key).empty() ? KeyChange() : KeyChange({key, Table()});
}

BrushWeights touchesOf(const Ray& ray, std::span<const Face> faces, std::span<const glm::dvec3> positionsM,
                       double radiusM) {
  std::optional<double> nearestM;
  for (const Face& face : faces) {
    const auto distanceM =
        distanceToTriangle(ray, {positionsM[face[0]], positionsM[face[1]], positionsM[face[2]]});
    if (distanceM && (!nearestM || *distanceM < *nearestM)) nearestM = distanceM;
  }
  BrushWeights touches;
  for (std::size_t i = 0; nearestM && i < positionsM.size(); ++i) {
    const double gap = glm::distance(positionsM[i], ray.at(*nearestM)) / radiusM;
    if (gap < 1) touches[i] = easeInOut(1.5 * (1 - gap));
  }
  return touches;
}

}  // namespace

WeightTool toolOf(const View& view) {
  return static_cast<WeightTool>(std::lround(view.setting(kToolSetting)));
}

std::size_t chosenBone(const SkinnedLimb& limb, const View& view) {
  return std::min(static_cast<std::size_t>(view.setting(kBoneSetting)), limb.bones() - 1);
}

std::vector<ToolControl> weightSettings() {
  return {{kToolSetting,
           [](const Document&) {
             return std::vector<std::string>{"pose", "paint", "pick"};
           }},
          {kBoneSetting, [](const Document& document) { return limbOf(document).boneNames; }},
          {kWeightSetting},
          {kBrushSetting}};
}

std::vector<LessonAction> weightActions() {
  return {{"set_picked", "weights", setPicked}, {"clear_paint", "weights", clearPaint}};
}

Handle weightBrush(const Document& document, const View& view, std::vector<glm::dvec3> positionsM) {
  const SkinnedLimb& limb = limbOf(document);
  Brush brush{.touch = {}, .radiusM = view.setting(kBrushSetting)};
  brush.touch = [&limb, positionsM = std::move(positionsM), radiusM = brush.radiusM](const Ray& ray) {
    return touchesOf(ray, limb.topologyFor({}).faces, positionsM, radiusM);
  };
  if (toolOf(view) == WeightTool::Paint)
    brush.paint = [document, bone = chosenBone(limb, view), fraction = view.setting(kWeightSetting)](
                      const Table& before, const BrushWeights& touches) {
      return painted(document.with(limbOf(document).weightsKey, before), bone, fraction, touches);
    };
  return {
      .parameter = limb.weightsKey, .bounds = {limb.jointsM[limb.elbow], 0}, .constraint = std::move(brush)};
}

}  // namespace ballrig
