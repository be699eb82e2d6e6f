#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/quaternion/quaternion_lesson.h"
#include "lessons/quaternion/quaternion_take.h"
#include "math/placement.h"
#include "roll/euler.h"
#include "scene/figures.h"
#include "scene/models.h"
#include "scene/rotation_map.h"

namespace ballrig {

namespace {

constexpr glm::dvec3 kCentre = kQuaternionObject.centre;
constexpr double kAxisM = 1.25;
constexpr double kRingM = 1.05;
constexpr Sphere kMap{kCentre, 1.25};

Numeral wholeDegrees(double angleRad) {
  return fixed(glm::degrees(angleRad), 0);
}

class Painter {
 public:
  Painter(Scene& scene, const QuaternionState& state, Side side, const View& view)
      : scene_(scene),
        state_(state),
        pane_(state.pane(side)),
        side_(side),
        view_(view),
        help_(scene.title.id + ".help") {}

  void turning() {
    object(0.9);
    axisAndAngle(quaternion_keys::kTurn, state_.turn, kNoRotation, palette::kOther, "θ");
    if (state_.topic == Topic::UnitLength)
      return note({"quaternion.scaled", {fixed(glm::length(pane_.before) * glm::length(pane_.after), 2)}});
    note({"quaternion.turned", {wholeDegrees(pane_.angleRad)}});
  }

  void sandwich() {
    object(0.9);
    axisAndAngle(quaternion_keys::kTurn, state_.turn, kNoRotation, palette::kOther, "θ");
    const auto tipAt = [&](double stage) {
      return kCentre + 1.3 * (state_.paneAt(side_, stage).matrix() * kNose);
    };
    for (const double from : {0.0, 0.5}) {
      if (state_.stage <= from) break;
      Line& half = scene_.lines.emplace_back(
          Line{{}, from == 0 ? palette::kWarning : palette::kAccent, 4, LineStyle::OnTop});
      for (int i = 0; i <= 24; ++i)
        half.points.push_back(tipAt(glm::mix(from, std::min(state_.stage, from + 0.5), i / 24.0)));
    }
    const std::string name =
        state_.stage == 0 ? "v" : (side_ == Side::Left || state_.stage <= 0.5 ? "q·v" : "q·v·q⁻¹");
    addArrow(scene_, kCentre, tipAt(state_.stage), palette::kTarget, {"plain", {name}}, help_);
    const double leak = pane_.imageOf(kNose).w;
    note({"quaternion.image", {name, quaternionText(pane_.imageOf(kNose))}}, std::abs(leak) > 0.005);
  }

  void belt() {
    constexpr int kPieces = 60;
    constexpr double kWallM = 1.85;
    constexpr double kTailM = 0.5;
    object(0.55);
    const glm::dvec3 along = -state_.turn.axis;
    const glm::dvec3 across = glm::cross(along, perpendicularTo(along));
    // Each spherical shell round the object rotates rigidly, so the belt never crosses itself or the object.
    const auto edge = [&](double fraction, double side) {
      return kCentre + state_.beltAt(side_, glm::smoothstep(0.0, 1.0, fraction)) *
                           (glm::mix(kWallM, kTailM, fraction) * along + 0.17 * side * across);
    };
    for (const double side : {-1.0, 1.0}) {
      std::vector<glm::dvec3> points;
      for (int i = 0; i <= 2 * kPieces; ++i) points.push_back(edge(0.5 * i / kPieces, side));
      scene_.lines.push_back(tube(std::move(points), side < 0 ? palette::kWarning : palette::kAccent, 0.055));
    }
    for (int piece = 0; piece <= kPieces; piece += 2) {
      const double fraction = static_cast<double>(piece) / kPieces;
      scene_.lines.push_back(tube({edge(fraction, -1), edge(fraction, 1)}, palette::kPath, 0.022));
    }
    scene_.lines.push_back(tube(rod(edge(0, -2), edge(0, 2)), palette::kMetal, 0.12));
    note({"quaternion.twist", {wholeDegrees(pane_.angleRad), wholeDegrees(state_.beltTwistRad(side_))}});
  }

  void product() {
    object(0.9);
    axisAndAngle(quaternion_keys::kTurn, state_.turn, kNoRotation, palette::kOther, "a");
    // When b is the right-hand factor, its axis is in the body's frame, so a rotates it.
    const glm::dquat carried =
        side_ == Side::Left ? state_.turn.quaternion(std::min(2 * state_.stage, 1.0)) : kNoRotation;
    axisAndAngle(quaternion_keys::kOtherTurn, state_.other, carried, palette::kTarget, "b");
  }

  void map() {
    addMapFrame(scene_, kMap, view_.camera.value_or(Camera()));
    const double middleRad = state_.eulerRadAt(state_.stage).y;
    if (side_ == Side::Left) addEulerGrid(scene_, kMap, {}, middleRad);
    std::vector<glm::dquat> path;
    for (int i = 0; i <= 96; ++i) path.push_back(state_.paneAt(side_, i / 96.0).rotation);
    addMapPath(scene_, kMap, path, {{}, paneColour(side_), 4, LineStyle::OnTop});
    mapPoint(quaternion_keys::kTurn, state_.turn, "B");
    mapPoint(quaternion_keys::kOtherTurn, state_.other, "A");
    scene_.lines.push_back(dotOnTop(positionOf(pane_.rotation), palette::kText, 11));
    Inset inset{view_.camera.value_or(Camera()).closeTo(kQuaternionObject, 0.95),
                {{"quaternion.pose"}, {"degrees", {wholeDegrees(pane_.angleRad)}}},
                0.2};
    inset.scene.nodes = {{"Aeroplane", {}, placedAt(pane_.matrix(), kCentre), MeshShape{aeroplane(), true}}};
    scene_.inset = std::make_shared<const Inset>(inset);
    const bool locked = side_ == Side::Left && std::abs(std::cos(middleRad)) < 0.01;
    note(locked ? Message{"quaternion.collapsed"}
                : Message{"quaternion.travel", {wholeDegrees(state_.travelRad(side_))}},
         locked);
  }

 private:
  static glm::dvec3 positionOf(const glm::dquat& rotation) {
    return kMap.centre + kMap.radiusM * mapPointOf(rotation);
  }

  void note(Message text, bool warning = false) { scene_.notes.push_back({std::move(text), help_, warning}); }

  void object(double size) {
    glm::dmat3 axes = size * pane_.matrix();
    // Half of the sandwich product can flatten the object. Keep the matrix invertible, as lighting needs.
    if (std::abs(glm::determinant(axes)) < 1e-6)
      axes += 0.002 * glm::outerProduct(state_.turn.axis, state_.turn.axis);
    scene_.nodes = {{"Floor"}, {"Aeroplane", 0, placedAt(axes, kCentre), MeshShape{aeroplane()}}};
  }

  void grabPoint(Handle handle, const glm::dvec3& position, const Colour& colour) {
    scene_.lines.push_back(dotOnTop(position, colour, view_.highlighted == handle.highlight ? 22 : 17));
    handle.bounds = {position, 0.06};
    handle.role = HandleRole::Setting;
    // The first handle wins where handles overlap, so put this one before the rings.
    scene_.handles.insert(scene_.handles.begin(), std::move(handle));
  }

  void mapPoint(TrackKey key, const Turn& turn, const std::string& name) {
    const glm::dvec3 position = positionOf(turn.quaternion());
    grabPoint({.parameter = key,
               .bounds = {},
               .constraint = ScreenConstraint{.valuePerM = 1 / kMap.radiusM},
               .value = mapPointOf(turn.quaternion()),
               .highlight = name,
               .toParameter =
                   [](const glm::dvec3& point) {
                     return turnOf(rotationAtMapPoint(point / std::max(1.001 * glm::length(point), 1.0)), kUp)
                         .vectorDeg();
                   }},
              position, palette::kTarget);
    addLabel(scene_, position + 0.1 * kUp, position, {"plain", {name}}, palette::kTarget,
             "quaternion.map_point.help");
  }

  /// Draws the axis, a handle to aim it, and a ring to set the angle, all rotated by `frame`.
  void axisAndAngle(TrackKey key, const Turn& turn, const glm::dquat& frame, const Colour& colour,
                    const std::string& name) {
    const glm::dvec3 axis = frame * turn.axis;
    const glm::dvec3 level = kNose - turn.axis * turn.axis.x;
    const glm::dvec3 spoke =
        frame * (glm::length(level) > 0.1 ? glm::normalize(level) : perpendicularTo(turn.axis));
    const double angleDeg = glm::degrees(turn.angleRad);
    scene_.lines.push_back(tube(rod(kCentre - kAxisM * axis, kCentre + kAxisM * axis), colour, 0.03));
    scene_.lines.push_back({circle(kCentre, kRingM * spoke, kRingM * glm::cross(axis, spoke)),
                            faded(colour, view_.highlighted == name ? 0.9F : 0.45F), 2.5, LineStyle::Tube});
    const double sweptRad =
        turn.angleRad > 2 * kPi + 1e-6 ? std::fmod(turn.angleRad - 1e-6, 2 * kPi) : turn.angleRad;
    if (sweptRad > 0.01)
      scene_.lines.push_back(tube(arc(kCentre, axis, kRingM * spoke, sweptRad), colour, 0.05));
    const glm::dvec3 end = kCentre + glm::angleAxis(turn.angleRad, axis) * spoke * kRingM;
    scene_.lines.push_back(dotOnTop(end, colour, 13));
    addLabel(scene_, end, kCentre, {"quaternion.angle", {name, fixed(angleDeg, 0)}}, colour,
             "quaternion.angle.help");
    scene_.handles.push_back(
        {.parameter = key,
         .bounds = {kCentre, kRingM},
         .constraint = RingConstraint{0, axis, spoke, true},
         .value = glm::dvec3(angleDeg, 0, 0),
         .highlight = name,
         .role = HandleRole::Setting,
         .toParameter = [own = turn.axis](const glm::dvec3& value) { return value.x * own; }});
    grabPoint({.parameter = key,
               .bounds = {},
               .constraint = ScreenConstraint{},
               .value = kAxisM * axis,
               .highlight = name + " axis",
               .toParameter =
                   [frame, angleDeg](const glm::dvec3& tip) {
                     // A zero rotation vector has no axis, so aiming the axis makes the angle at least 1°.
                     return std::max(angleDeg, 1.0) * (glm::conjugate(frame) * tip) /
                            std::max(glm::length(tip), 1e-9);
                   }},
              kCentre + kAxisM * axis, colour);
  }

  Scene& scene_;
  const QuaternionState& state_;
  QuaternionPane pane_;
  Side side_;
  const View& view_;
  std::string help_;
};

}  // namespace

Scene drawQuaternion(const QuaternionState& state, Side side, const View& view) {
  const std::string id = "quaternion." + topicNames().at(static_cast<std::size_t>(state.topic)) +
                         (side == Side::Left ? ".left" : ".right");
  Scene scene{
      .title = {id}, .subtitle = {id + ".method"}, .board = quaternionBoard(state, side), .compass = false};
  Painter painter(scene, state, side, view);
  switch (state.topic) {
    case Topic::HalfAngle:
    case Topic::FullTurn:
    case Topic::UnitLength:
      painter.turning();
      break;
    case Topic::Sandwich:
      painter.sandwich();
      break;
    case Topic::Belt:
      painter.belt();
      break;
    case Topic::Product:
      painter.product();
      break;
    case Topic::Map:
      painter.map();
  }
  return scene;
}

}  // namespace ballrig
