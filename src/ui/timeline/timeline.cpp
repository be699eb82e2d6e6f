#include "ui/timeline/timeline.h"

#include <utility>

#include "base/strings.h"
#include "editor/session/view_commands.h"
#include "ui/timeline/timeline_plot.h"

namespace ballrig {

namespace {

/// The sheet's one ImGui item. To the keyboard it is a slider, whose keys are the playhead's own shortcuts.
void addSheetItem(const Panel& panel, const glm::dvec2& sizePx) {
  ImGui::InvisibleButton("sheet", toImGui(glm::max(sizePx, 1.0)),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  panel.widgets.tag("timeline");
  const double timeS = panel.editor.timeS();
  const Timing& timing = panel.editor.playback.timing();
  const KeyCode key = panel.widgets.controls.add(
      {.name = "timeline",
       .role = ControlRole::Slider,
       .label = panel.language("timeline.time"),
       .rect = Widgets::itemRect(),
       .fraction = timeS / TimeAxis::wholeOf(timing).high,
       .value = panel.language({"timeline.spoken", {timing.frameAt(timeS), fixed(timeS, 2)}})});
  for (const Command& command : panel.commands) {
    if (command.menu == "play" && std::ranges::count(command.shortcuts, Shortcut{key}) > 0)
      panel.run(command);
  }
}

}  // namespace

Range Timeline::shownS(const Editor& editor) const {
  const Timing& timing = editor.playback.timing();
  return zoomS_ ? TimeAxis{timing, *zoomS_, 0, 1}.panned(0) : TimeAxis::wholeOf(timing);
}

void Timeline::show(const Range& rangeS, const Timing& timing) {
  zoomS_ = rangeS.high - rangeS.low < TimeAxis::wholeOf(timing).high ? std::optional(rangeS) : std::nullopt;
}

Timeline::Gesture Timeline::begin(const Panel& panel, const DopeSheet& sheet,
                                  std::span<const KeyLane> lanes) {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::GetIO().KeyAlt) return Gesture::Pan;
  const glm::dvec2 pixel = fromImGui(ImGui::GetMousePos());
  const auto gapTo = [&](double timeS) {
    return std::abs(sheet.axis().pixelOf(timeS) - pixel.x) / panel.widgets.scale();
  };
  if (sheet.rangeBar().contains(pixel)) {
    const Range rangeS = panel.editor.playback.rangeS();
    const double toStartPx = gapTo(rangeS.low);
    const double toEndPx = gapTo(rangeS.high);
    if (std::min(toStartPx, toEndPx) > (panel.widgets.touch() ? 22 : 9)) return Gesture::Scrub;
    return toStartPx < toEndPx ? Gesture::RangeStart : Gesture::RangeEnd;
  }
  const bool amongKeys = !lanes.empty() && (sheet.rows().contains(pixel) ||
                                            (lanes.back().pxPerUnit != 0 && pixel.y > sheet.rows().min.y));
  // A finger covers the playhead and the key under it, and means the playhead unless it has tapped the key.
  const bool onPlayhead = gapTo(panel.editor.timeS()) <= (panel.widgets.touch() ? kFingerPx / 2 : 4);
  if (!amongKeys ||
      (onPlayhead && panel.widgets.touch() && sheet.compact() && panel.editor.tools.selection.empty()))
    return Gesture::Scrub;
  // The playhead can be grabbed anywhere along its line, unless a key is there. A compact sheet is too low
  // for a box.
  const bool boxes = !sheet.compact() && !onPlayhead;
  return keys_.press(panel, sheet.axis(), lanes, pixel) || boxes ? Gesture::Keys : Gesture::Scrub;
}

void Timeline::interact(const Panel& panel, const DopeSheet& sheet, std::span<const KeyLane> lanes) {
  Editor& editor = panel.editor;
  const ImGuiIO& io = ImGui::GetIO();
  const TimeAxis& axis = sheet.axis();
  axis_ = axis;
  area_ = sheet.area();
  panel.widgets.record("timeline.span", {{axis.pixelOf(0), sheet.area().min.y},
                                         {axis.pxPerS() * axis.timing.endS(), sheet.area().size.y}});
  if (ImGui::IsItemHovered() && io.MouseWheel != 0 && !ImGui::IsItemActive())
    show(axis.zoomed(io.MousePos.x, std::pow(1.25, io.MouseWheel)), axis.timing);
  if (ImGui::IsItemActivated()) {
    timeBeforeS_ = editor.timeS();
    playRangeBeforeS_ = editor.view.playRangeS;
    gesture_ = begin(panel, sheet, lanes);
  }
  if (!ImGui::IsItemActive() && std::exchange(gesture_, Gesture::None) == Gesture::Keys) {
    // If the button is still down, Esc ended the gesture.
    ImGui::IsMouseDown(ImGuiMouseButton_Left) ? keys_.cancel(editor) : keys_.release(panel, axis);
  }
  editor.playback.hold(gesture_ == Gesture::Scrub);

  const double pointedS = std::clamp(axis.timeAt(io.MousePos.x), axis.shownS.low, axis.shownS.high);
  switch (gesture_) {
    case Gesture::Scrub:
      return editor.seek(io.KeyShift ? pointedS : axis.timing.snapped(pointedS));
    case Gesture::Keys:
      return keys_.drag(panel, axis, lanes, fromImGui(io.MousePos));
    case Gesture::RangeStart:
    case Gesture::RangeEnd:
      return setRangeEnd(editor, gesture_ == Gesture::RangeEnd, pointedS);
    case Gesture::Pan:
      if (!ImGui::IsItemActivated()) show(axis.panned(io.MouseDelta.x), axis.timing);
      return;
    case Gesture::None:
      return;
  }
}

void Timeline::pinch(Editor& editor, const Pinched& fingers) {
  if (!axis_ || !area_.contains(fingers.originPx)) return;
  if (gesture_ == Gesture::Keys) keys_.cancel(editor);
  if (gesture_ == Gesture::Scrub) editor.seek(seenTimeS_ = timeBeforeS_);
  if (std::exchange(gesture_, Gesture::None) != Gesture::None) editor.view.playRangeS = playRangeBeforeS_;
  // The time between the fingers stays between them.
  axis_->shownS = axis_->panned(fingers.stepPx.x);
  axis_->shownS = axis_->zoomed(fingers.centrePx.x, fingers.spread);
  show(axis_->shownS, axis_->timing);
}

void Timeline::keepPlayheadInView(const Editor& editor, const TimeAxis& axis) {
  const double timeS = editor.timeS();
  const bool moved = std::exchange(seenTimeS_, timeS) != timeS;
  if (!moved || gesture_ != Gesture::None || (timeS >= axis.shownS.low && timeS <= axis.shownS.high)) return;
  // Scroll a page at a time, so that the ruler stays readable during playback.
  const double landingPx = axis.leftPx + axis.widthPx * (editor.playback.reverse ? 0.95 : 0.05);
  show(axis.panned(landingPx - axis.pixelOf(timeS)), axis.timing);
}

void Timeline::drawCompact(const Panel& panel, const glm::dvec2& sizePx, TimelineMode mode) {
  addSheetItem(panel, sizePx);
  panel.widgets.tag("timeline.compact");
  const DopeSheet sheet(panel, Widgets::itemRect(), shownS(panel.editor), mode == TimelineMode::Keys, true);
  const std::vector<KeyLane> lanes = sheet.rowLanes();
  interact(panel, sheet, lanes);
  keepPlayheadInView(panel.editor, sheet.axis());
  ImGui::PushClipRect(toImGui(sheet.area().min), toImGui(sheet.area().max()), true);
  sheet.paintRuler();
  if (mode != TimelineMode::Asking) TimelinePlot(panel, sheet.axis(), sheet.graph()).paintCurves();
  sheet.paintRange();
  sheet.paintPlayhead();
  keys_.paint(panel, sheet.axis(), lanes);
  ImGui::PopClipRect();
}

void Timeline::draw(const Panel& panel, const Rect& rect, TimelineMode mode) {
  Widgets& widgets = panel.widgets;
  const bool curvesShown = mode == TimelineMode::Curves;
  const bool keysShown = curvesShown || mode == TimelineMode::Keys;
  widgets.beginPanel("timeline", rect, {12, 8});
  drawTransport(panel, keysShown && !panel.editor.document().trackParameters().empty());
  ImGui::PushFont(widgets.fonts().small);
  panel.commandButton("command.curves", {.sizePx = {DopeSheet::kGutterPx - 6, 24}});
  const float controlsPx = curvesShown ? ImGui::GetFrameHeightWithSpacing() : 0;
  ImGui::PopFont();

  ImGui::SameLine();
  const glm::dvec2 sizePx = fromImGui(ImGui::GetContentRegionAvail()) - glm::dvec2(0, controlsPx);
  addSheetItem(panel, sizePx);
  const bool hovered = ImGui::IsItemHovered() && gesture_ == Gesture::None;
  const DopeSheet sheet(panel, Widgets::itemRect(), shownS(panel.editor), keysShown);

  const auto layOutLanes = [&] {
    std::vector<KeyLane> lanes = sheet.rowLanes();
    if (curvesShown)
      std::ranges::move(curves_.layOut(panel, sheet.axis(), sheet.graph()), std::back_inserter(lanes));
    return lanes;
  };
  const std::vector<KeyLane> lanes = layOutLanes();
  interact(panel, sheet, lanes);
  // Lay out again, so that the curve moves in the same frame as its key.
  if (gesture_ == Gesture::Keys) layOutLanes();
  keepPlayheadInView(panel.editor, sheet.axis());

  const TimelinePlot plot(panel, sheet.axis(), sheet.graph());
  sheet.paintNames();
  const bool plotShown = !curvesShown && mode != TimelineMode::Asking;
  if (curvesShown) curves_.paintScale(panel, sheet.graph());
  if (plotShown) plot.drawScale(panel, sheet.area().min.x - widgets.px(DopeSheet::kGutterPx));
  ImGui::PushClipRect(toImGui(sheet.area().min), toImGui(sheet.area().max()), true);
  sheet.paintRuler();
  if (curvesShown) curves_.paint(panel, sheet.graph());
  if (plotShown) plot.paint();
  sheet.paintRange();
  sheet.paintPlayhead();
  keys_.paint(panel, sheet.axis(), lanes);
  if (plotShown && gesture_ == Gesture::Scrub) {
    plot.paintValuesAt(panel.editor.timeS());
  } else if (plotShown && hovered && !panel.editor.preview.trail()) {
    plot.paintValuesAt(sheet.axis().timeAt(ImGui::GetIO().MousePos.x));
  }
  ImGui::PopClipRect();
  if (curvesShown) curves_.drawControls(panel);
  ImGui::End();
}

}  // namespace ballrig
