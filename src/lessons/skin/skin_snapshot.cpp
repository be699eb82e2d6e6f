#include "base/memo.h"
#include "base/strings.h"
#include "lessons/skin/skin_lesson.h"
#include "lessons/skin/skin_take.h"
#include "math/points.h"
#include "roll/euler.h"
#include "scene/figures.h"
#include "scene/grab_points.h"

namespace ballrig {

namespace {

constexpr std::array kBoneColours{rgba(0x5FA3E0), rgba(0xF0A55A), rgba(0x62C9A5), rgba(0xC79BF2)};
constexpr std::array kHeatColours{rgba(0x2B4FC7), rgba(0x22B5D6), rgba(0x4FCB5B), rgba(0xF5D63D),
                                  rgba(0xE5432E)};
constexpr Rgba kPlainSkin = rgba(0xE0B08A);

Rgba heatOf(double weight) {
  const double along = weight * (kHeatColours.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), kHeatColours.size() - 2);
  return glm::mix(kHeatColours[below], kHeatColours[below + 1],
                  static_cast<float>(along - static_cast<double>(below)));
}

class SkinSnapshot final : public Snapshot, public WithWidgets {
 public:
  SkinSnapshot(std::shared_ptr<const SkinTake> take, const LimbAngles& angles)
      : take_(std::move(take)),
        limb_(take_->limb()),
        angles_(angles),
        motions_(limb_.motions(angles)),
        left_(take_->skinOf(angles, take_->bindingOn(Side::Left))),
        right_(take_->skinOf(angles, Binding::Dual)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    const Skin& skin = skinOn(side);
    const std::string method = std::string("skin.") + std::array{"rigid", "linear", "dual"}.at(
                                                          static_cast<std::size_t>(take_->bindingOn(side)));
    const std::vector<Rgba> colours = coloursOf(view);
    const auto mesh = meshes_.at(indexOf(side))(
        colours, [&] { return Mesh(limb_.topologyFor(angles_), skin.positionsM, colours); });
    Scene scene{.title = {method + ".title"},
                .subtitle = {method + ".method"},
                .nodes = {{"Floor"}, {"Skin", 0, glm::dmat4(1), MeshShape{mesh}}}};
    if (&limb_ == &armLimb()) take_->armBody(colours.front(), colours.back())->addTo(scene, motions_.back());
    if (view.shows(kSkeletonOverlay)) addSkeleton(scene);
    const bool thin = skin.measures.thickness < 0.9;
    if (thin && view.shows(kThinnestOverlay)) addThinnest(scene, skin);
    scene.notes.push_back(
        {{"skin.status", {fixed(100 * skin.measures.thickness, 0), fixed(100 * skin.measures.bulge, 0)}},
         "skin.status.help",
         thin || skin.measures.bulge > 1.25});
    if (toolOf(view) != WeightTool::Pose) {
      addBrush(scene, skin, view);
    } else if (view.shows(kPoseRingsOverlay)) {
      addRings(scene, view.highlighted);
    }
    return scene;
  }

  [[nodiscard]] Readout difference() const override {
    // Rigid binding never thins a ring, so thickness would hide its error: compare vertex positions instead.
    if (take_->bindingOn(Side::Left) == Binding::Rigid)
      return {"skins_apart", "m", {greatestGap(left_.positionsM, right_.positionsM)}, 2};
    return {"thinner", "%", {100 * std::abs(right_.measures.thickness - left_.measures.thickness)}, 0};
  }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const SkinMeasures& measures = skinOn(side).measures;
    return {{"thickness", "%", {100 * measures.thickness}, 0},
            {"bulge", "%", {100 * measures.bulge}, 0},
            {"volume", "%", {100 * measures.volume}, 1}};
  }

  /// The mean weights of the picked vertices.
  [[nodiscard]] InspectorWidget widget(std::string_view group, const View& view) const override {
    const std::vector<std::size_t> picked = pickedOf(view);
    if (group != "weights" || picked.empty()) return {};
    Listing listing{{"skin.picked", {picked.size()}}};
    for (std::size_t bone = 0; bone < limb_.bones(); ++bone) {
      double sum = 0;
      for (const std::size_t vertex : picked) sum += take_->weights()[vertex][bone];
      listing.rows.push_back({limb_.boneNames[bone],
                              "w",
                              {"skin.weight",
                               {Argument::nested({"knob.bone." + limb_.boneNames[bone]}),
                                fixed(sum / static_cast<double>(picked.size()), 3)}},
                              "skin.picked.help",
                              150});
    }
    return listing;
  }

  [[nodiscard]] Sphere subject() const override { return {jointAt(limb_.elbow), 0.3}; }

 private:
  [[nodiscard]] const Skin& skinOn(Side side) const { return side == Side::Left ? left_ : right_; }
  [[nodiscard]] glm::dvec3 jointAt(std::size_t joint) const {
    return motions_[std::min(joint, limb_.bones() - 1)] * limb_.jointsM[joint];
  }

  /// Leaves out indices beyond this limb's vertices, which may have been picked on the other limb.
  [[nodiscard]] std::vector<std::size_t> pickedOf(const View& view) const {
    return {view.picked.begin(), view.picked.lower_bound(limb_.restM.size())};
  }

  [[nodiscard]] std::vector<Rgba> coloursOf(const View& view) const {
    std::vector<Rgba> colours(limb_.restM.size(), kPlainSkin);
    const bool heat = toolOf(view) != WeightTool::Pose;
    if (!heat && !view.shows(kBoneColoursOverlay)) return colours;
    const std::size_t chosen = chosenBone(limb_, view);
    std::ranges::transform(take_->weights(), colours.begin(), [&](const Weights& weights) {
      Rgba blend(0);
      for (std::size_t bone = 0; bone < kSkinBones; ++bone)
        blend += static_cast<float>(weights[bone]) * kBoneColours[bone];
      return heat ? heatOf(weights[chosen]) : blend;
    });
    return colours;
  }

  void addSkeleton(Scene& scene) const {
    Line bones{
        .points = {}, .colour = faded(palette::kText, 0.8F), .widthPx = 2.5, .style = LineStyle::OnTop};
    for (std::size_t joint = 0; joint <= limb_.bones(); ++joint) {
      bones.points.push_back(jointAt(joint));
      scene.lines.push_back(dotOnTop(jointAt(joint), palette::kText, 8));
    }
    scene.lines.push_back(std::move(bones));
  }

  static void addThinnest(Scene& scene, const Skin& skin) {
    const auto ring = std::span(skin.positionsM)
                          .subspan(skin.measures.thinnestRing * SkinnedLimb::kSides, SkinnedLimb::kSides);
    Line line{.points = {ring.begin(), ring.end()},
              .colour = palette::kWarningFill,
              .widthPx = 3,
              .style = LineStyle::OnTop,
              .outlined = true};
    line.points.push_back(ring.front());
    scene.lines.push_back(std::move(line));
  }

  void addBrush(Scene& scene, const Skin& skin, const View& view) const {
    const Message bone{"knob.bone." + limb_.boneNames[chosenBone(limb_, view)]};
    scene.legend = {{"skin.legend", {Argument::nested(bone)}},
                    {kHeatColours.begin(), kHeatColours.end()},
                    {{"plain", {0}}, {"plain", {0.5}}, {"plain", {1}}}};
    const glm::dvec3 eye = view.camera.value_or(Camera()).eye();
    // The dots are moved towards the eye, or the skin would hide half of each.
    for (const std::size_t vertex : pickedOf(view))
      scene.lines.push_back({{skin.positionsM[vertex] + 0.03 * glm::normalize(eye - skin.positionsM[vertex])},
                             rgb(0xFFFFFF, 0xFFFFFF),
                             5});
    scene.handles.push_back(weightBrush(take_->document(), view, skin.positionsM));
  }

  void addRings(Scene& scene, const std::string& highlighted) const {
    for (std::size_t bone = 1; bone < limb_.bones(); ++bone) {
      const glm::dquat& parent = motions_[bone - 1].rotation;
      const glm::dquat& own = motions_[bone].rotation;
      if (bone == limb_.elbow) {
        const double radiusM = limb_.bones() > 2 ? 0.36 : 0.52;
        const glm::dvec3 along = own * unitAxis(0);
        addGrabRing(scene,
                    {skin_keys::kBend,
                     {jointAt(bone), radiusM},
                     {0, parent * kBendAxis, along, true},
                     palette::axis(1)},
                    highlighted);
        addGrabRing(scene,
                    {skin_keys::kTwist,
                     {jointAt(bone) + 1.4 * radiusM * along, 0.75 * radiusM},
                     {0, along, own * kUp, true},
                     palette::axis(0)},
                    highlighted);
        continue;
      }
      const bool shoulder = bone < limb_.elbow;
      for (const GimbalFrame& ring :
           gimbalFrames({}, glm::radians(shoulder ? angles_.shoulderDeg : angles_.wristDeg))) {
        const glm::dquat frame = parent * ring.parentFromRing;
        addGrabRing(scene,
                    {shoulder ? skin_keys::kShoulder : skin_keys::kWrist,
                     {jointAt(bone), (shoulder ? 0.36 : 0.2) + 0.025 * ring.axis},
                     {ring.axis, frame * unitAxis(ring.axis), frame * unitAxis((ring.axis + 1) % 3), true},
                     palette::axis(ring.axis)},
                    highlighted);
      }
    }
  }

  std::shared_ptr<const SkinTake> take_;
  const SkinnedLimb& limb_;
  LimbAngles angles_;
  std::vector<Pose> motions_;
  Skin left_;
  Skin right_;
  std::array<Memo<std::vector<Rgba>, Mesh>, 2> meshes_;
};

}  // namespace

std::shared_ptr<const Snapshot> SkinTake::withDrag(double timeS, const DragInput& drag) const {
  return std::make_shared<const SkinSnapshot>(shared_from_this(), anglesAt(timeS, drag));
}

}  // namespace ballrig
