#include "lessons/quaternion/quaternion_take.h"

#include "lessons/attitude.h"
#include "math/placement.h"
#include "scene/models.h"

namespace ballrig {

namespace {

class QuaternionSnapshot final : public Snapshot, public WithWidgets {
 public:
  explicit QuaternionSnapshot(const QuaternionState& state) : state_(state) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    return drawQuaternion(state_, side, view);
  }

  /// In these three topics both panes have the same orientation, so the readout compares something else.
  [[nodiscard]] Readout difference() const override {
    const QuaternionPane left = state_.pane(Side::Left);
    if (state_.topic == Topic::FullTurn)
      return {"w_gap", "", {left.shown.w - state_.pane(Side::Right).shown.w}, 2};
    if (state_.topic == Topic::UnitLength)
      return {"size_gap", "%", {100 * (state_.length * state_.length - 1)}, 0};
    if (state_.topic == Topic::Belt)
      return {"twist_gap",
              "°",
              {glm::degrees(std::abs(state_.beltTwistRad(Side::Left) - state_.beltTwistRad(Side::Right)))},
              0};
    return {"apart", "°", {state_.apartDeg()}, 1};
  }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const QuaternionPane pane = state_.pane(side);
    std::vector<Readout> readouts = Attitude().nextFromQuaternion({}, pane.rotation).readouts();
    readouts.front().values = {pane.shown.w, pane.shown.x, pane.shown.y, pane.shown.z};
    readouts.back() = matrixReadout(pane.matrix());
    return readouts;
  }

  [[nodiscard]] Sphere subject() const override { return kQuaternionObject; }

  [[nodiscard]] InspectorWidget widget(std::string_view group, const View& /*view*/) const override {
    return group == "arithmetic" ? InspectorWidget(productListing(state_)) : InspectorWidget();
  }

 private:
  QuaternionState state_;
};

}  // namespace

QuaternionTake::QuaternionTake(const Document& document, const Progress& progress)
    : RigidTake(document), topic_(topicOf(document)) {
  const auto series = [&](const auto& valueOf) {
    return sampledSeries(
        timing(), 600, [&](double timeS) { return valueOf(QuaternionState(document, timeS, {})); }, progress);
  };
  for (const Side side : {Side::Left, Side::Right})
    realParts_.at(indexOf(side)) =
        series([&](const QuaternionState& state) { return state.pane(side).shown.w; });
  apartDeg_ = series([](const QuaternionState& state) { return state.apartDeg(); });
  TakeInfo& info = mutableInfo();
  for (const std::string prefix : {"", "left_"}) {
    for (const char* name : {"qw", "qx", "qy", "qz", "angle", "scale", "nose_w", "twist", "travel"})
      info.columns.push_back(prefix + name);
  }
  info.columns.insert(info.columns.end(), {"half_angle", "length", "error_deg", "lock_deg"});
  // Choose a yaw that shows the topic's belt or path from the side.
  const double yawDeg = topic_ == Topic::Map || topic_ == Topic::Sandwich ? 62 : 36;
  info.firstCamera = {.yawRad = glm::radians(topic_ == Topic::Belt ? 14 : yawDeg),
                      .pitchRad = glm::radians(22.0)};
}

std::shared_ptr<const Snapshot> QuaternionTake::withDrag(double timeS, const DragInput& drag) const {
  return std::make_shared<const QuaternionSnapshot>(QuaternionState(document(), timeS, drag));
}

std::vector<Node> QuaternionTake::nodesAt(double timeS, Side side) const {
  const QuaternionState state(document(), timeS, {});
  const std::string pane = side == Side::Left ? "Euler" : "Quaternion";
  // Export without the sandwich's flattening: a glTF node cannot scale along an oblique axis.
  const glm::dmat3 axes =
      glm::mat3_cast(state.pane(side).rotation) * (side == Side::Left ? state.length * state.length : 1);
  return {{.name = pane + "Floor"},
          {pane + "Aeroplane", 0, placedAt(axes, kQuaternionObject.centre), MeshShape{aeroplane()}}};
}

std::vector<Plot> QuaternionTake::plots(const View& /*view*/) const {
  std::vector<Plot> all{panesPlot("real_part", "", realParts_[0], realParts_[1]),
                        {"error", "°", {{apartDeg_}}}};
  if (topic_ == Topic::Product || topic_ == Topic::Map || topic_ == Topic::Sandwich)
    std::swap(all[0], all[1]);
  return all;
}

std::vector<Sphere> QuaternionTake::extent(const View& /*view*/) const {
  // Off centre, since the bars take the bottom of the pane.
  return {{kQuaternionObject.centre - 0.35 * kUp, topic_ == Topic::Belt || topic_ == Topic::Map ? 1.9 : 1.7}};
}

std::vector<double> QuaternionTake::row(double timeS) const {
  const QuaternionState state(document(), timeS, {});
  std::vector<double> values;
  for (const Side side : {Side::Right, Side::Left}) {
    const QuaternionPane pane = state.pane(side);
    const bool travels = state.topic == Topic::Map || state.topic == Topic::Product;
    values.insert(values.end(),
                  {pane.shown.w, pane.shown.x, pane.shown.y, pane.shown.z, glm::degrees(pane.angleRad),
                   glm::length(pane.before) * glm::length(pane.after), pane.imageOf(kNose).w,
                   state.topic == Topic::Belt ? glm::degrees(state.beltTwistRad(side)) : 0,
                   travels ? glm::degrees(state.travelRad(side)) : 0});
  }
  const glm::dvec3 eulerRad = state.topic == Topic::Map ? state.eulerRadAt(state.stage)
                                                        : principalEuler({}, state.pane(Side::Left).rotation);
  values.insert(values.end(), {glm::degrees(state.turn.angleRad / 2), state.length, state.apartDeg(),
                               glm::degrees(lockDistanceRad({}, eulerRad))});
  return values;
}

}  // namespace ballrig
