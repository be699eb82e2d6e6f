#include <algorithm>

#include "base/memo.h"
#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/morph/built_in_shapes.h"
#include "lessons/morph/morph_lesson.h"
#include "lessons/morph/morph_take.h"
#include "math/placement.h"
#include "math/points.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kSliderM = 0.55;

class MorphSnapshot final : public Snapshot {
 public:
  MorphSnapshot(std::shared_ptr<const MorphSet> set, std::vector<double> weights)
      : set_(std::move(set)),
        weights_(std::move(weights)),
        left_(set_->morph.blended(weights_, MorphRule::Straight)),
        right_(set_->morph.blended(weights_, MorphRule::Turning)),
        percents_{100 * set_->volumeFraction(left_), 100 * set_->volumeFraction(right_)} {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    const std::string method = side == Side::Left ? "morph.straight" : "morph.turning";
    const std::vector<glm::dvec3>& positions = side == Side::Left ? left_ : right_;
    const auto mesh = meshes_.at(indexOf(side))(
        side, [&] { return Mesh(set_->base.topology, positions, set_->base.colours); });
    Scene scene{
        .title = {method + ".title"},
        .subtitle = {method + ".method"},
        .nodes = {{"Floor"}, {"Shape", 0, placedAt(glm::dmat3(1), kMorphHeightM * kUp), MeshShape{mesh}}}};
    addEyes(scene, set_->base, positions);
    if (view.shows(kVertexPathsOverlay)) addVertexPaths(scene, side);
    for (std::size_t i = 0; view.shows(kTargetSlidersOverlay) && i < weights_.size(); ++i)
      addSlider(scene, i, view.highlighted);
    if (set_->volume > 0) {
      scene.notes.push_back(
          {{percentOn(side) < -0.5 ? "morph.inside_out" : "morph.status", {fixed(percentOn(side), 0)}},
           "readout.volume.help",
           percentOn(side) < std::max(percentOn(Side::Right) - 5, -0.5)});
    } else {
      scene.notes.push_back({{"morph.flat"}, "readout.volume.help"});
    }
    return scene;
  }

  [[nodiscard]] Readout difference() const override {
    return {"volume_lost", "%", {percentOn(Side::Right) - percentOn(Side::Left)}, 0, {}, set_->volume > 0};
  }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    return {{"volume", "%", {percentOn(side)}, 0, {}, set_->volume > 0}};
  }

  [[nodiscard]] Sphere subject() const override { return {centroidOf(right_) + kMorphHeightM * kUp, 0.4}; }

 private:
  [[nodiscard]] double percentOn(Side side) const { return percents_.at(indexOf(side)); }

  /// Draws the paths of a few outlying vertices, from the base mesh to their blended positions.
  void addVertexPaths(Scene& scene, Side side) const {
    constexpr int kPieces = 20;
    const std::vector<glm::dvec3>& base = set_->base.positions;
    std::vector<std::size_t> vertices;
    for (const glm::dvec3& way : {unitAxis(0), glm::dvec3(-1, 0, 0.3), kUp})
      vertices.push_back(static_cast<std::size_t>(
          std::ranges::max_element(base, {}, [&](const glm::dvec3& point) { return glm::dot(point, way); }) -
          base.begin()));
    const Colour colour = paneColour(side);
    for (const std::size_t vertex : vertices) {
      Line line{.points = {}, .colour = colour, .widthPx = 2.5, .style = LineStyle::OnTop};
      for (int piece = 0; piece <= kPieces; ++piece) {
        std::vector<double> part = weights_;
        for (double& weight : part) weight *= static_cast<double>(piece) / kPieces;
        line.points.push_back(set_->morph.blended(part, morphRuleOn(side), vertex, 1).front() +
                              kMorphHeightM * kUp);
      }
      if (glm::distance(line.points.front(), line.points.back()) < 0.02) continue;
      scene.lines.push_back(dotOnTop(line.points.back(), colour, 7));
      scene.lines.push_back(std::move(line));
    }
  }

  void addSlider(Scene& scene, std::size_t index, const std::string& highlighted) const {
    const MorphSet::Target& target = set_->targets[index];
    const std::string key = morph_keys::kWeights.at(target.slot);
    const auto knobAt = [&](double weight) { return sliderKnob(index, weights_.size(), weight); };
    const Sphere knob = knobAt(weights_[index]);
    const Colour colour = highlighted == key ? palette::kAccent : palette::kTarget;
    const double scale = (highlighted == key ? 1.15 : 1) * knob.radiusM / target.bounds.radiusM;
    scene.lines.push_back({{knobAt(0).centre, knobAt(1).centre}, colour, 3});
    for (const double end : {0.0, 1.0}) scene.lines.push_back({{knobAt(end).centre}, colour, 8});
    scene.nodes.push_back({key, 0, placedAt(glm::dmat3(scale), knob.centre - scale * target.bounds.centre),
                           MeshShape{target.mesh, true}});
    addLabel(scene, knobAt(std::max(weights_[index] + 0.3, 1.0)).centre, knobAt(0).centre,
             {"morph.slider", {target.slot + 1, fixed(weights_[index], 2)}}, colour,
             "overlay.target_sliders.help");
    scene.handles.push_back(
        {.parameter = key,
         .bounds = knob,
         .constraint =
             ScreenConstraint{.along = kUp, .valuePerM = 1 / kSliderM, .step = 0.01, .scalar = true},
         .highlight = key,
         .role = HandleRole::Setting});
  }

  std::shared_ptr<const MorphSet> set_;
  std::vector<double> weights_;  ///< One for each target in use.
  std::vector<glm::dvec3> left_;
  std::vector<glm::dvec3> right_;
  std::array<double, 2> percents_;
  std::array<Memo<Side, Mesh>, 2> meshes_;
};

}  // namespace

Sphere sliderKnob(std::size_t index, std::size_t count, double weight) {
  constexpr double kPitchM = 0.62;
  return {{kPitchM * (static_cast<double>(index) - static_cast<double>(count - 1) / 2), -1.75,
           0.2 + kSliderM * weight},
          0.24};
}

std::shared_ptr<const Snapshot> MorphTake::withDrag(double timeS, const DragInput& drag) const {
  return std::make_shared<const MorphSnapshot>(set_, weightsAt(timeS, drag));
}

}  // namespace ballrig
