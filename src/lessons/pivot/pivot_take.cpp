#include "lessons/pivot/pivot_take.h"

#include <algorithm>

#include "lessons/attitude.h"
#include "lessons/pivot/pivot_lesson.h"

namespace ballrig {

namespace {

constexpr std::array<std::string_view, 3> kStepNames{"origin", "rotate", "back"};

std::string textOf(PivotStep step) {
  return "pivot.step." + std::string(kStepNames.at(static_cast<std::size_t>(step)));
}

PivotTurn pivotTurnOf(const Document& document) {
  PivotTurn turn{document[document.has(pivot_keys::kPivot) ? pivot_keys::kPivot : pivot_keys::kCentre],
                 glm::radians(document[pivot_keys::kAngle])};
  std::ranges::sort(turn.order, {}, [&](PivotStep step) {
    return document[pivot_keys::kSteps].find(kStepNames.at(static_cast<std::size_t>(step)));
  });
  return turn;
}

double gapM(const PivotTake& take, double progress) {
  return glm::distance(take.centreAfter(progress, Side::Left), take.centreAfter(progress, Side::Right));
}

class PivotSnapshot final : public Snapshot, public WithFormula {
 public:
  PivotSnapshot(std::shared_ptr<const PivotTake> take, double timeS)
      : take_(std::move(take)), timeS_(timeS), progress_(take_->progressAt(timeS)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& /*selection*/) const override {
    return drawPivot(*take_, timeS_, side, view);
  }
  [[nodiscard]] Readout difference() const override { return {"gap", "m", {gapM(*take_, progress_)}, 2}; }
  [[nodiscard]] Sphere subject() const override { return {take_->inWorld(centreIn(Side::Right)), 1}; }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    Readout matrix = matrixReadout(take_->matrixAfter(progress_, side));
    matrix.id = "plane_matrix";
    return {{"centre", "m", {centreIn(side).x, centreIn(side).y}, 2, {"x", "y"}}, matrix};
  }

  [[nodiscard]] std::vector<MatrixTerm> formula(const View& /*view*/) const override {
    const PivotTurn& turn = take_->turn();
    std::vector<MatrixTerm> terms;
    // Matrices act on a column vector to their right, so the first step is written last.
    for (const std::size_t index : {2U, 1U, 0U}) {
      terms.push_back({terms.empty() ? "" : "×",
                       {textOf(turn.order[index]), {index + 1}},
                       turn.matrixOf(turn.order[index]),
                       PivotTurn::fractionOf(index, progress_)});
    }
    terms.push_back({"=", {"pivot.product"}, turn.after(3), progress_ >= 3 ? 1.0 : 0.0});
    terms.push_back({"", {"pivot.so_far"}, turn.after(progress_), 1, true});
    return terms;
  }

 private:
  [[nodiscard]] glm::dvec2 centreIn(Side side) const { return take_->centreAfter(progress_, side); }

  std::shared_ptr<const PivotTake> take_;
  double timeS_;
  double progress_;
};

}  // namespace

PivotTake::PivotTake(const Document& document, Assets& assets, const Progress& progress)
    : RigidTake(document),
      centre_(document[pivot_keys::kCentre]),
      turn_(pivotTurnOf(document)),
      yDown_(document[pivot_keys::kScreen]),
      image_(assets.imageOr("boat", document, pivot_keys::kImage, mutableInfo().warnings)) {
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    progress.report(timing().fractionAt(frame));
    const double steps = progressAt(timing().timeOf(frame));
    leftDriftsM_.push_back(static_cast<float>(driftM(steps, Side::Left)));
    rightDriftsM_.push_back(static_cast<float>(driftM(steps, Side::Right)));
  }

  TakeInfo& info = mutableInfo();
  info.columns = {"progress",   "angle", "x",   "y",   "left_x", "left_y", "gap", "drift",
                  "left_drift", "m11",   "m12", "m13", "m21",    "m22",    "m23"};
  info.firstCamera = {.yawRad = 0, .pitchRad = kPi / 2};
  const double thirdS = timing().timeOf(timing().lastFrame()) / 3;
  for (const PivotStep step : turn_.order) {
    const auto index = static_cast<double>(info.phases.size());
    info.phases.push_back({{index * thirdS, (index + 1) * thirdS}, {textOf(step), {info.phases.size() + 1}}});
  }
}

double PivotTake::progressAt(double timeS) const {
  // Ends at the last frame, not the duration, so that the End key and a video show the finished rotation.
  const double lastS = timing().timeOf(timing().lastFrame());
  return timeS >= lastS ? 3 : 3 * timeS / lastS;
}

double PivotTake::turnedFraction(double progress) const {
  return PivotTurn::fractionOf(
      static_cast<std::size_t>(std::ranges::find(turn_.order, PivotStep::Rotate) - turn_.order.begin()),
      progress);
}

glm::dmat3 PivotTake::matrixAfter(double progress, Side side) const {
  return side == Side::Right ? turn_.after(progress)
                             : turn_.matrixOf(PivotStep::Rotate, turnedFraction(progress));
}

double PivotTake::driftM(double progress, Side side) const {
  return glm::distance(transformed(matrixAfter(progress, side), turn_.pivot), turn_.pivot);
}

Node PivotTake::imageNode(std::string name, const glm::dmat3& matrix, float opacity) const {
  const glm::dvec2 half = glm::dvec2(image_->width, image_->height) /
                          static_cast<double>(std::max(image_->width, image_->height));
  // The image's top is up on the screen in either convention, so it is never mirrored.
  const glm::dvec3 right = inWorld(glm::dvec2(matrix[0]));
  const glm::dmat4 placement(glm::dvec4(right * half.x, 0), glm::dvec4(glm::cross(kUp, right) * half.y, 0),
                             glm::dvec4(kUp, 0), glm::dvec4(inWorld(transformed(matrix, centre_)), 1));
  return {std::move(name), 0, placement, PictureShape{image_, opacity}};
}

std::shared_ptr<const Snapshot> PivotTake::withDrag(double timeS, const DragInput& /*drag*/) const {
  return std::make_shared<const PivotSnapshot>(shared_from_this(), timeS);
}

std::vector<Node> PivotTake::nodesAt(double timeS, Side side) const {
  const bool left = side == Side::Left;
  Node image = imageNode(left ? "OriginImage" : "PivotImage", matrixAfter(progressAt(timeS), side), 1);
  // Just above the floor, to avoid z-fighting when the export is opened in another program.
  image.parentFromNode[3].z = 0.002;
  return {{.name = left ? "OriginFloor" : "PivotFloor"}, image};
}

std::vector<Plot> PivotTake::plots(const View& /*view*/) const {
  return {panesPlot("drift", "m", leftDriftsM_, rightDriftsM_)};
}

std::vector<Sphere> PivotTake::extent(const View& /*view*/) const {
  std::vector<Sphere> spheres{{glm::dvec3(0), 0.3}, {inWorld(turn_.pivot), 0.3}};
  for (int sample = 0; sample <= 48; ++sample) {
    for (const Side side : {Side::Left, Side::Right})
      spheres.push_back({inWorld(centreAfter(sample / 16.0, side)), 1.1});
  }
  return spheres;
}

std::vector<double> PivotTake::row(double timeS) const {
  const double progress = progressAt(timeS);
  const glm::dmat3 m = matrixAfter(progress, Side::Right);
  const glm::dvec2 right = centreAfter(progress, Side::Right);
  const glm::dvec2 left = centreAfter(progress, Side::Left);
  return {progress,
          turnedFraction(progress) * document()[pivot_keys::kAngle],
          right.x,
          right.y,
          left.x,
          left.y,
          gapM(*this, progress),
          driftM(progress, Side::Right),
          driftM(progress, Side::Left),
          m[0].x,
          m[1].x,
          m[2].x,
          m[0].y,
          m[1].y,
          m[2].y};
}

}  // namespace ballrig
