#include "ui/course/hand.h"

#include <algorithm>

#include <fmt/format.h>

#include "course/goal_marks.h"
#include "editor/drag/manipulator.h"

namespace ballrig {

namespace {

constexpr double kGestureS = 2.4;
constexpr int kGestureRepeats = 6;
constexpr double kHesitationS = 2;
constexpr double kConfettiS = 1.3;

/// From where a finger lands to where it lifts. They are the same for a tap.
struct Gesture {
  glm::dvec2 fromPx;
  glm::dvec2 toPx;
};

/// The handle of the left pane's middle ring, which is the one that locks the gimbal.
std::optional<std::size_t> middleRingOf(const Stage& stage) {
  std::vector<std::size_t> rings;
  const std::vector<Handle>& handles = stage.panes.front().scene.handles;
  for (std::size_t i = 0; i < handles.size(); ++i) {
    if (std::holds_alternative<RingConstraint>(handles[i].constraint)) rings.push_back(i);
  }
  return rings.size() == 3 ? std::optional(rings[1]) : std::nullopt;
}

std::optional<Gesture> ringGesture(const Stage& stage) {
  const std::optional<std::size_t> index = middleRingOf(stage);
  if (!index) return std::nullopt;
  const Projection& projection = stage.panes.front().projection;
  const Handle& handle = stage.panes.front().scene.handles[*index];
  const auto& ring = std::get<RingConstraint>(handle.constraint);
  // Between the bearings, on the near side, no other ring is in the way.
  const glm::dmat3 axes = projection.camera().worldFromView();
  const auto nearer = [&](const glm::dvec3& way) { return glm::dot(way, axes[2]) > 0 ? -way : way; };
  const glm::dvec3 spoke = glm::normalize(0.5 * nearer(ring.axis) + nearer(ring.spoke));
  const auto fromPx = projection.toPixel(handle.bounds.centre + handle.bounds.radiusM * spoke);
  const glm::dvec3 tangent = glm::cross(ring.axis, spoke) * axes;
  const double angleDeg = handle.value.value_or(glm::dvec3(0))[ring.component];
  const double leftRad = glm::radians(std::remainder(90 - angleDeg, 180));
  if (!fromPx || glm::length(glm::dvec2(tangent)) < 1e-3) return std::nullopt;
  const double radiusPx = handle.bounds.radiusM / projection.pixelM(handle.bounds.centre);
  return Gesture{*fromPx, *fromPx + glm::normalize(glm::dvec2(tangent.x, -tangent.y)) * leftRad *
                                        kRingRadiiPerRad * radiusPx};
}

std::optional<Gesture> gestureFor(const Panel& panel, const Stage& stage, const Attempt& attempt) {
  const auto& rectangles = panel.widgets.rectangles();
  if (attempt.goal().kind == GoalKind::Lock) return ringGesture(stage);
  if (attempt.ball() && !attempt.ahead().empty()) {
    const StagedPane& pane = stage.panes.back();
    const auto pixelAt = [&](const glm::dvec3& placeRadii) {
      return pane.projection.toPixel(ballCentreAt(pane.scene, *attempt.ball(), placeRadii));
    };
    const auto fromPx = pixelAt(attempt.ball()->now.placeRadii);
    const auto toPx = pixelAt(attempt.ahead().front());
    return fromPx && toPx ? std::optional(Gesture{*fromPx, *toPx}) : std::nullopt;
  }
  const auto control =
      rectangles.find(attempt.goal().kind == GoalKind::Scrub ? "timeline.span" : controlFor(attempt, stage));
  if (control == rectangles.end()) return std::nullopt;
  const Rect& rect = control->second;
  if (attempt.goal().kind == GoalKind::Switch) return Gesture{rect.centre(), rect.centre()};
  const auto pixelAt = [&](double timeS) {
    return rect.min +
           rect.size * glm::dvec2(timeS / std::max(panel.editor.playback.timing().endS(), 1e-9), 0.3);
  };
  return Gesture{pixelAt(panel.editor.timeS()), pixelAt(attempt.wantedTimeS())};
}

/// A hand whose first finger's tip is at `tipPx`. It comes from above if there is no room below.
void paintHand(const Canvas& canvas, const glm::dvec2& tipPx, double scale, float opacity) {
  const bool fromAbove = tipPx.y + 62 * scale > ImGui::GetIO().DisplaySize.y;
  // The first finger, the three curled ones, the thumb and the palm.
  constexpr std::array<std::array<double, 4>, 6> kParts{{{-6, -3, 12, 42},
                                                         {5, 15, 11, 24},
                                                         {14, 18, 11, 22},
                                                         {23, 22, 10, 22},
                                                         {-17, 27, 20, 12},
                                                         {-8, 27, 41, 31}}};
  for (const double borderPx : {2.0, 0.0}) {
    for (const auto& [x, y, width, height] : kParts) {
      const Rect part{tipPx + scale * glm::dvec2(x, fromAbove ? -y - height : y),
                      scale * glm::dvec2(width, height)};
      canvas.box(part.grown(glm::dvec2(borderPx * scale)),
                 faded(borderPx > 0 ? palette::kInk : rgb(0xFFFFFF, 0xFFFFFF), opacity),
                 (std::min(std::min(width, height) / 2, 13.0) + borderPx) * scale);
    }
  }
}

/// `phase` runs from 0 to 1: the hand comes, presses, moves and goes. With none it stands by an arrow.
void paintGesture(const Gesture& gesture, std::optional<double> phase, double scale) {
  const Canvas canvas(ImGui::GetForegroundDrawList());
  const glm::dvec2 tipPx =
      glm::mix(gesture.fromPx, gesture.toPx, easeInOut((phase.value_or(0) - 0.25) / 0.5));
  const auto opacity = static_cast<float>(phase ? easeInOut(std::min(*phase, 1 - *phase) / 0.12) : 1);
  if (!phase && gesture.fromPx != gesture.toPx) {
    const glm::dvec2 along = 14 * scale * glm::normalize(gesture.toPx - gesture.fromPx);
    const glm::dvec2 across(-0.7 * along.y, 0.7 * along.x);
    for (const auto& [colour, widthPx] : {std::pair(palette::kInk, 7), {palette::kWarningFill, 4}}) {
      canvas.line({gesture.fromPx, gesture.toPx}, colour, widthPx * scale);
      canvas.line({gesture.toPx - along + across, gesture.toPx, gesture.toPx - along - across}, colour,
                  widthPx * scale);
    }
  }
  const double pressed = phase ? easeInOut((*phase - 0.12) / 0.1) : 1;
  canvas.disc(tipPx, 17 * scale * pressed, faded(palette::kWarningFill, 0.6F * opacity));
  paintHand(canvas, tipPx, scale * (1.12 - 0.12 * pressed), opacity);
}

void paintConfetti(const glm::dvec2& fromPx, double fraction, double scale) {
  const Canvas canvas(ImGui::GetForegroundDrawList());
  const std::array colours{palette::kRight, palette::kWarningFill, palette::kAccent, palette::kTarget};
  for (std::size_t i = 0; i < 36; ++i) {
    // The golden angle spreads the pieces evenly, with no pattern to see.
    const double headingRad = 2.39996 * static_cast<double>(i);
    const double reachPx = (70 + 3.5 * static_cast<double>(i)) * (1 - std::pow(1 - fraction, 3));
    const glm::dvec2 flownPx = reachPx * glm::dvec2(std::cos(headingRad), std::sin(headingRad));
    canvas.diamond(fromPx + scale * (flownPx + glm::dvec2(0, 70 * fraction * fraction)), 6 * scale,
                   faded(colours.at(i % colours.size()), static_cast<float>(easeInOut(3 * (1 - fraction)))));
  }
}

void sayKeys(Widgets& widgets, const Stage& stage, const std::string& words) {
  const double wrapPx = stage.area.size.x - widgets.px(48);
  const glm::dvec2 sizePx =
      textSize(widgets.fonts().body, words, wrapPx) + widgets.scale() * glm::dvec2(24, 12);
  const bool belowTitles = stage.panes.size() > 1 || stage.area.size.x < sizePx.x + widgets.px(480);
  const Rect pill{glm::round(glm::dvec2(stage.area.centre().x - sizePx.x / 2,
                                        stage.area.min.y + widgets.px(belowTitles ? 72 : 8))),
                  sizePx};
  const Canvas canvas(ImGui::GetForegroundDrawList());
  canvas.box(pill, palette::kSelected, widgets.px(15));
  canvas.text(pill.centre(), {0.5, 0.5}, widgets.fonts().body, palette::kText, words, wrapPx);
  widgets.say("tour.keys", words, pill);
}

}  // namespace

std::string controlFor(const Attempt& attempt, const Stage& stage) {
  const GoalKind kind = attempt.goal().kind;
  if (kind == GoalKind::Switch) return attempt.wantedPane() == Panes::Left ? "mode.left" : "mode.right";
  if (kind == GoalKind::Scrub) return "timeline";
  if (kind == GoalKind::Lock) return fmt::format("handle#0.{}", middleRingOf(stage).value_or(0));
  return fmt::format("handle#{}.0", stage.panes.size() - 1);
}

void Hand::draw(const Panel& panel, const Stage& stage, const Attempt& attempt) {
  Widgets& widgets = panel.widgets;
  const double nowS = ImGui::GetTime();
  const bool byKeys = widgets.controls.focused() != nullptr;
  if (byKeys) {
    const std::string kind = goalKindNames().at(static_cast<std::size_t>(attempt.goal().kind));
    sayKeys(widgets, stage, panel.language("tour.keys." + (attempt.met() ? "met" : kind)));
  }
  if (attempt.met()) {
    // On a button Enter would press that again. A handle or a slider keeps the focus, for one arrow too many.
    if (!metS_ && (!byKeys || widgets.controls.focused()->role < ControlRole::Slider))
      widgets.focusOn("command.go_on");
    if (!metS_) metS_ = nowS;
    moving_ = !widgets.reducedMotion && nowS - *metS_ < kConfettiS;
    const StagedPane& pane = attempt.goal().kind == GoalKind::Lock ? stage.panes.front() : stage.panes.back();
    if (moving_)
      paintConfetti(
          pane.projection.toPixel(panel.editor.snapshot().subject().centre).value_or(stage.area.centre()),
          (nowS - *metS_) / kConfettiS, widgets.scale());
    return;
  }
  if (ImGui::IsAnyMouseDown() || attempt.rolling()) showsFromS_ = nowS + kHesitationS;
  const std::optional<Gesture> gesture = gestureFor(panel, stage, attempt);
  const double repeats = (nowS - showsFromS_) / kGestureS;
  const bool still = widgets.reducedMotion || repeats >= kGestureRepeats;
  moving_ = gesture && !byKeys && (!still || repeats < 0);
  if (!gesture || byKeys || repeats < 0) return;
  widgets.record("hand.from", {gesture->fromPx});
  widgets.record("hand.to", {gesture->toPx});
  paintGesture(*gesture, still ? std::nullopt : std::optional(repeats - std::floor(repeats)),
               widgets.scale());
}

}  // namespace ballrig
