#include "lessons/spin/spin_take.h"

#include "lessons/spin/spin_lesson.h"
#include "math/placement.h"

namespace ballrig {

namespace {

BodyMotion trueMotionOf(const Document& document, const Progress& progress) {
  const glm::dvec3& moments = document[spin_keys::kMoments];
  const double largest = std::max({moments.x, moments.y, moments.z});
  const double others = moments.x + moments.y + moments.z - largest;
  // No moment can exceed the sum of the other two. The tolerance admits a flat plate typed to a few figures.
  if (largest > others * (1 + 1e-5))
    throw InputError({"error.moments", {largest, others}}, {.key = spin_keys::kMoments});
  StepBudget budget("error.spin_budget", spin_keys::kOmega, progress);
  return {{moments, document[spin_keys::kTorque]},
          glm::radians(document[spin_keys::kOmega]),
          document.timing().endS(),
          budget};
}

NaiveBodyMotion naiveOf(const Document& document, const BodyMotion& truth, const Progress& progress) {
  const std::string& name = document[spin_keys::kShortcut];
  const SpinShortcut other = name == "unnormalised" ? SpinShortcut::Unnormalised : SpinShortcut::NoGyroscopic;
  StepBudget budget("error.naive_budget", spin_keys::kNaiveStep, progress);
  return {truth, name == "euler-rates" ? SpinShortcut::EulerRates : other, document[spin_keys::kNaiveStep],
          document.timing().endS(), budget};
}

/// Rounds the scale up to `usual` times a power of √2, so that a dragged arrow stays under the cursor.
double scaleFor(double largest, double usual) {
  return largest > 0 ? usual * std::exp2(std::ceil(2 * std::log2(largest / usual)) / 2) : usual;
}

class SpinSnapshot final : public Snapshot {
 public:
  SpinSnapshot(std::shared_ptr<const SpinTake> take, double timeS, const glm::dvec3& torqueNM)
      : take_(std::move(take)),
        timeS_(timeS),
        torqueNM_(torqueNM),
        left_(take_->poseAt(timeS, Side::Left)),
        right_(take_->poseAt(timeS, Side::Right)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    return drawSpin(*take_, {timeS_, pose(side).state, torqueNM_}, side, view);
  }
  [[nodiscard]] Readout difference() const override {
    return {"apart", "°", {degreesBetween(left_.attitude, right_.attitude)}, 1};
  }
  [[nodiscard]] Sphere subject() const override { return kSpinBounds; }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    const BodyState& state = pose(side).state;
    const RigidBody& body = take_->body();
    const glm::dvec3 omega = glm::degrees(state.omegaRadPerS());
    const glm::dvec3 momentum = state.momentum(body);
    const glm::dmat3 axes = glm::mat3_cast(state.worldFromBody);
    Readout tensor = matrixReadout(scaledAxes(state.worldFromBody, body.momentsKgM2) * glm::transpose(axes));
    tensor.id = "tensor";
    tensor.unit = "kg·m²";
    std::vector<Readout> readouts{
        {"omega", "°/s", {omega.x, omega.y, omega.z}, 1, tensor.columns},
        {"momentum", "N·m·s", {momentum.x, momentum.y, momentum.z}, 2, tensor.columns},
        {"energy", "J", {state.energyJ(body)}, 3},
        tensor};
    std::ranges::move(pose(side).attitude.readouts(), std::back_inserter(readouts));
    return readouts;
  }

 private:
  [[nodiscard]] const SpinPose& pose(Side side) const { return side == Side::Left ? left_ : right_; }

  std::shared_ptr<const SpinTake> take_;
  double timeS_;
  glm::dvec3 torqueNM_;
  SpinPose left_;
  SpinPose right_;
};

}  // namespace

SpinTake::SpinTake(const Document& document, const Progress& progress)
    : RigidTake(document),
      truth_(trueMotionOf(document, progress)),
      naive_(naiveOf(document, truth_, progress)) {
  SpinScales largest;
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    progress.report(timing().fractionAt(frame));
    const double timeS = timing().timeOf(frame);
    const BodyState truth = truth_.at(timeS);
    const auto note = [&](Record& record, const BodyState& state) {
      record.attitudes.push_back(
          (frame == 0 ? Attitude() : record.attitudes.back()).nextFromQuaternion({}, state.worldFromBody));
      record.energiesJ.push_back(static_cast<float>(std::min(state.energyJ(body()), 1e30)));
      record.momenta.push_back(static_cast<float>(momentumOf(state, truth)));
      record.norms.push_back(static_cast<float>(state.norm));
    };
    note(left_, naive_.at(timeS));
    note(right_, truth);
    errorsDeg_.push_back(static_cast<float>(degreesBetween(left_.attitudes.back(), right_.attitudes.back())));
    largest = {std::max(largest.omegaRadPerS, glm::length(truth.omegaInBodyRadPerS)),
               std::max(largest.momentum, glm::length(truth.momentum(body()))),
               std::max(largest.torqueNM, glm::length(body().torqueNM.valueAt(timeS)))};
  }
  const double meanMoment = glm::dot(body().momentsKgM2, glm::dvec3(1.0 / 3));
  scales_ = {scaleFor(std::max(largest.omegaRadPerS, 1.5), kPi), largest.momentum > 0 ? largest.momentum : 1,
             scaleFor(std::max(largest.torqueNM, meanMoment / 3), meanMoment / 3)};

  TakeInfo& info = mutableInfo();
  info.columns = attitudeColumns();
  info.columns.insert(info.columns.end(), {"energy", "momentum", "omega_x", "omega_y", "omega_z",
                                           "euler_energy", "euler_momentum", "euler_norm"});
  info.firstCamera = {.yawRad = glm::radians(56.0), .pitchRad = glm::radians(22.0)};
}

double SpinTake::momentumOf(const BodyState& state, const BodyState& truth) const {
  const glm::dvec3 right = truth.momentum(body());
  return glm::length(right) > 0 ? glm::dot(state.momentum(body()), glm::normalize(right)) : 0;
}

SpinPose SpinTake::poseAt(double timeS, Side side) const {
  const BodyState state = stateAt(timeS, side);
  return {state, (side == Side::Left ? left_ : right_)
                     .attitudes[timing().frameAt(timeS)]
                     .nextFromQuaternion({}, state.worldFromBody)};
}

std::shared_ptr<const Snapshot> SpinTake::withDrag(double timeS, const DragInput& drag) const {
  return std::make_shared<const SpinSnapshot>(shared_from_this(), std::min(timeS, timing().endS()),
                                              drag.valueOf(document(), spin_keys::kTorque, timeS));
}

std::vector<Node> SpinTake::nodesAt(double timeS, Side side) const {
  return spinNodes(body(), stateAt(timeS, side), side);
}

std::vector<Plot> SpinTake::plots(const View& /*view*/) const {
  const auto both = [&](const char* id, const char* unit, const std::vector<float> Record::*values) {
    Plot plot = panesPlot(id, unit, left_.*values, right_.*values);
    plot.reach = 3.0 * *std::ranges::max_element(right_.*values);
    return plot;
  };
  return {both("energy", "J", &Record::energiesJ),
          both("momentum", "N·m·s", &Record::momenta),
          both("norm", "", &Record::norms),
          {"error", "°", {{errorsDeg_}}}};
}

std::vector<Sphere> SpinTake::extent(const View& /*view*/) const {
  return {{kSpinBounds.centre + 0.15 * kUp, 1.7}};
}

std::vector<double> SpinTake::row(double timeS) const {
  const SpinPose left = poseAt(timeS, Side::Left);
  const SpinPose right = poseAt(timeS, Side::Right);
  const glm::dvec3 omega = glm::degrees(right.state.omegaInBodyRadPerS);
  std::vector<double> values = attitudeRow(left.attitude, right.attitude);
  values.insert(values.end(),
                {right.state.energyJ(body()), momentumOf(right.state, right.state), omega.x, omega.y, omega.z,
                 left.state.energyJ(body()), momentumOf(left.state, right.state), left.state.norm});
  return values;
}

}  // namespace ballrig
