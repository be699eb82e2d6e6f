#include <algorithm>

#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/ik/ik_lesson.h"
#include "lessons/ik/ik_take.h"
#include "motion/ik/ik_solvers.h"
#include "roll/rotation.h"
#include "scene/figures.h"
#include "scene/grab_points.h"

namespace ballrig {

namespace {

/// Draws the angle at `corner` as an arc. Returns the arc's midpoint.
glm::dvec3 addAngle(Scene& scene, const glm::dvec3& corner, const glm::dvec3& from, const glm::dvec3& to,
                    double radiusM, const Colour& colour) {
  if (std::min(glm::distance(from, corner), glm::distance(to, corner)) < 1e-6 * radiusM) return corner;
  const glm::dvec3 spoke = glm::normalize(from - corner);
  const AxisAngle turn = toAxisAngle(turnBetween(spoke, glm::normalize(to - corner), kUp));
  scene.lines.push_back(
      {arc(corner, turn.axis, radiusM * spoke, turn.angleRad), colour, 2.5, LineStyle::OnTop});
  return corner + glm::angleAxis(turn.angleRad / 2, turn.axis) * spoke * radiusM;
}

void addDashes(Scene& scene, const glm::dvec3& from, const glm::dvec3& to, const Colour& colour) {
  scene.lines.push_back({{from, to}, colour, 2.5, LineStyle::OnTop, 6});
}

/// Draws the directions that a joint allows: a fan for a hinge, and a wire cone for any other joint.
void addLimit(Scene& scene, const Pose& socket, double radiusM, const JointLimit& limit, LimitRule rule) {
  constexpr std::size_t kRibEvery = 8;
  const int loops = limit.sideRad == 0 ? 1 : 12;
  const Colour colour = palette::axis(1);
  std::vector<Line> ribs;
  for (int loop = 1; loop <= loops; ++loop) {
    std::vector<glm::dvec3> rim = limitBoundary(limit, rule, static_cast<double>(loop) / loops);
    ribs.resize(rim.size() / kRibEvery + 1, {{}, faded(colour, 0.55F), 1.3});
    for (std::size_t i = 0; i < rim.size(); ++i) {
      rim[i] = socket * (radiusM * rim[i]);
      if (i % kRibEvery == 0) ribs[i / kRibEvery].points.push_back(rim[i]);
    }
    if (loop == loops) {
      scene.lines.push_back({std::move(rim), colour, 2.8});
    } else if (loop % 4 == 0) {
      scene.lines.push_back({std::move(rim), faded(colour, 0.55F), 1.3});
    }
  }
  for (Line& rib : ribs) {
    rib.points.push_back(socket.position);
    scene.lines.push_back(std::move(rib));
  }
}

class IkSnapshot final : public Snapshot, public WithWidgets {
 public:
  IkSnapshot(std::shared_ptr<const IkTake> take, double timeS, const DragInput& drag)
      : take_(std::move(take)),
        timeS_(timeS),
        targetM_(
            take_->motion(Side::Right).inPlane(drag.valueOf(take_->document(), ik_keys::kTarget, timeS))),
        poleM_(take_->motion(Side::Right).inPlane(drag.valueOf(take_->document(), ik_keys::kPole, timeS))),
        bends_{solved(Side::Left, drag), solved(Side::Right, drag)},
        reachM_(take_->chain(Side::Right).reachM()) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& selection) const override {
    const IkMethod& method = take_->motion(side).method();
    const std::vector<Pose> poses = posesOn(side);
    Scene scene{.title = {titleOf(method)},
                .subtitle = {subtitleOf(method)},
                .nodes = take_->nodesOf(bendsOn(side), side),
                .ground = {take_->floorM() * kUp}};
    if (view.shows(kJointLimitsOverlay)) addLimits(scene, method.chain, poses);
    if (view.shows(kConstructionOverlay) && method.analytic) addTriangle(scene, poses, view);
    if (view.shows(kConstructionOverlay) && method.stepwise) addAxisAngle(scene, poses);
    addMiss(scene, side, poses.back().position);

    if (method.poleM) {
      addDashes(scene, poses[1].position, poleM_, faded(palette::kOther, 0.7F));
      addGrabPoint(scene,
                   {ik_keys::kPole, poleM_, palette::kOther, reachM_, method.planar, HandleRole::Setting},
                   view.highlighted);
      addLabel(scene, poleM_, poses[1].position, {"parameter.pole"}, palette::kOther, "parameter.pole.help");
    }
    const HandleRole role = method.stepwise ? HandleRole::Setting : HandleRole::Plain;
    const GrabPoint target{ik_keys::kTarget, targetM_, palette::kTarget, reachM_, method.planar, role};
    if (view.shows(kTargetPathOverlay))
      addKeyedPath(scene, target, take_->document()[ik_keys::kTarget], selection);
    addGrabPoint(scene, target, view.highlighted);
    return scene;
  }

  [[nodiscard]] Readout difference() const override {
    const std::vector<Pose> left = posesOn(Side::Left);
    const std::vector<Pose> right = posesOn(Side::Right);
    double mostM = 0;
    for (std::size_t i = 0; i < left.size(); ++i)
      mostM = std::max(mostM, glm::distance(left[i].position, right[i].position));
    return {"joints_apart", "m", {mostM}, 2};
  }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const glm::dvec3 tipM = posesOn(side).back().position;
    return {{"miss", "m", {glm::distance(tipM, targetM_)}},
            {"tip", "m", {tipM.x, tipM.y, tipM.z}, 3, {"x", "y", "z"}}};
  }

  [[nodiscard]] InspectorWidget widget(std::string_view group, const View& /*view*/) const override {
    if (group != "triangle" || !take_->motion(Side::Right).method().analytic) return {};
    const auto& bones = take_->chain(Side::Right).bones;
    const BoneTriangle triangle(bones[0].lengthM, bones[1].lengthM, glm::length(targetM_));
    const bool beyond = std::abs(triangle.elbowCosine) > 1;
    const auto degrees = [](double angleRad) {
      return Message{"degrees", {fixed(glm::degrees(angleRad), 1)}};
    };
    return Listing{
        {"ik.cosines"},
        {{"c", "c", {"ik.metres", {fixed(glm::length(targetM_), 2)}}, "ik.span.help", 60},
         {"cosine",
          "cos γ = (a² + b² − c²) / 2ab",
          {"plain", {fixed(std::max(triangle.elbowCosine, -99.0), 2)}},
          "ik.cosine.help",
          44,
          beyond},
         {"γ", "γ", degrees(triangle.elbowRad), "ik.elbow.help", 60},
         {"β", "β = atan2(b·sin γ, a − b·cos γ)", degrees(triangle.shoulderRad), "ik.shoulder.help", 60}},
        {beyond ? "ik.clamped" : ""}};
  }

  [[nodiscard]] Sphere subject() const override { return {targetM_, 0.3 * reachM_}; }

 private:
  static std::string titleOf(const IkMethod& method) {
    const bool isRight = method.chain.rule == LimitRule::SwingTwist;
    if (method.stepwise) return isRight ? "ik.damped" : "ik.undamped";

    if (!method.follows) return method.analytic ? "ik.fixed_up" : "ik.from_rest";
    if (isLimited(method.chain)) return isRight ? "ik.swing_twist" : "ik.euler_clamp";
    return method.poleM ? "ik.pole" : "ik.following";
  }

  static std::string subtitleOf(const IkMethod& method) {
    if (!isLimited(method.chain)) return method.analytic ? "ik.by_triangle" : "ik.by_ccd";
    return method.chain.rule == LimitRule::SwingTwist ? "ik.in_cone" : "ik.in_box";
  }

  static bool isLimited(const Chain& chain) {
    return std::ranges::any_of(chain.bones, [](const Chain::Bone& bone) { return bone.limit.has_value(); });
  }

  [[nodiscard]] JointRotations solved(Side side, const DragInput& drag) const {
    const IkMotion& solver = take_->motion(side);
    if (drag.points.empty()) return solver.at(timeS_);
    if (drag.parameter == ik_keys::kPole) return solver.withPole(timeS_, poleM_);
    const auto known = drag.workSoFar<std::array<IkMotion::DragPoses, 2>>(take_);
    return solver.dragged(drag.startS, drag.points, timeS_, known->at(indexOf(side)));
  }

  [[nodiscard]] const JointRotations& bendsOn(Side side) const { return bends_.at(indexOf(side)); }
  [[nodiscard]] std::vector<Pose> posesOn(Side side) const { return take_->chain(side).poses(bendsOn(side)); }

  static void addLimits(Scene& scene, const Chain& chain, std::span<const Pose> poses) {
    for (std::size_t i = 0; i < chain.bones.size(); ++i) {
      if (const std::optional<JointLimit>& limit = chain.bones[i].limit)
        addLimit(scene, {poses[i].position, i > 0 ? poses[i - 1].rotation : kNoRotation},
                 0.42 * chain.bones[i].lengthM, *limit, chain.rule);
    }
  }

  void addTriangle(Scene& scene, std::span<const Pose> poses, const View& view) const {
    const glm::dvec3 root = poses[0].position;
    const glm::dvec3 elbow = poses[1].position;
    const glm::dvec3 tip = poses[2].position;
    const glm::dvec3 middle = (root + elbow + tip) / 3.0;
    const auto colourOf = [&](const std::string& name) {
      return view.highlighted == name ? palette::kOther : palette::kText;
    };
    const auto name = [&](const std::string& letter, const glm::dvec3& position, const glm::dvec3& owner) {
      addLabel(scene, position, owner, {"plain", {letter}}, colourOf(letter), "ik.cosines.help");
    };
    addDashes(scene, root, tip, colourOf("c"));
    const auto outside = [&](const glm::dvec3& from, const glm::dvec3& to) {
      const glm::dvec3 away = (from + to) / 2.0 - middle;
      return (from + to) / 2.0 + away * (0.03 * reachM_ / std::max(glm::length(away), 1e-9));
    };
    name("a", outside(root, elbow), middle);
    name("b", outside(elbow, tip), middle);
    // The other labels would overlap when the triangle is degenerate or seen edge on.
    const glm::dvec3 sight = view.camera.value_or(Camera()).worldFromView()[2];
    if (std::abs(glm::dot(glm::cross(elbow, tip), sight)) < 0.08 * reachM_ * reachM_) return;
    name("c", (root + tip) / 2.0, middle);
    name("γ", addAngle(scene, elbow, root, tip, 0.11 * reachM_, colourOf("γ")), elbow);
    name("β", addAngle(scene, root, elbow, tip, 0.15 * reachM_, colourOf("β")), root);
  }

  void addAxisAngle(Scene& scene, std::span<const Pose> poses) const {
    const CcdTurn turn(timeS_, poses.size() - 1);
    const glm::dvec3 joint = poses[turn.joint].position;
    addDashes(scene, joint, poses.back().position, palette::kText);
    addDashes(scene, joint, targetM_, palette::kTarget);
    addAngle(scene, joint, poses.back().position, targetM_, 0.12 * reachM_, palette::kWarning);
    scene.lines.push_back(dotOnTop(joint, palette::kWarningFill, 12));
    scene.notes.push_back({{"ik.turning", {turn.sweep, turn.joint}}, "parameter.stepwise.help"});
  }

  void addMiss(Scene& scene, Side side, const glm::dvec3& tipM) const {
    const double missM = glm::distance(tipM, targetM_);
    if (missM < 1e-3) {
      scene.notes.push_back({{"ik.arrived"}, "readout.miss.help"});
      return;
    }
    const double distanceM = glm::length(targetM_);
    const bool inReach = distanceM <= reachM_ && distanceM >= take_->chain(side).leastReachM();
    const bool stepwise = take_->motion(side).method().stepwise;
    if (!stepwise) addDashes(scene, tipM, targetM_, inReach ? palette::kWarning : palette::kQuietText);
    scene.notes.push_back({{inReach ? "ik.misses" : "ik.out_of_reach", {fixed(missM, 3)}},
                           "readout.miss.help",
                           inReach && !stepwise});
  }

  std::shared_ptr<const IkTake> take_;
  double timeS_;
  glm::dvec3 targetM_;
  glm::dvec3 poleM_;
  std::array<JointRotations, 2> bends_;
  double reachM_;
};

}  // namespace

std::shared_ptr<const Snapshot> IkTake::withDrag(double timeS, const DragInput& drag) const {
  return std::make_shared<const IkSnapshot>(shared_from_this(), timeS, drag);
}

}  // namespace ballrig
