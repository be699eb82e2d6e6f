#include "base/strings.h"
#include "editor/session/view_commands.h"
#include "ui/timeline/timeline.h"

namespace ballrig {

namespace {

constexpr double kHeightPx = 30;

glm::dvec2 squarePx(const Widgets& widgets) {
  return glm::dvec2(widgets.targetPx(kHeightPx) / widgets.scale());
}

void drawSpeed(const Panel& panel) {
  Playback& playback = panel.editor.playback;
  const auto label = [&](double speed) { return panel.widgets.language()({"transport.times", {speed}}); };
  ImGui::SetNextItemWidth(panel.widgets.px(56));
  if (!ImGui::BeginCombo("##speed", label(playback.speed).c_str(),
                         ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    return panel.widgets.tag("transport.speed");
  }
  for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
    if (panel.widgets.menuItem("transport.speed#" + formatCompact(speed), label(speed),
                               speed == playback.speed))
      playback.speed = speed;
  }
  Widgets::closeListOnEscape();
  ImGui::EndCombo();
}

/// Draws the frame field. Its label and the time in seconds are left out if they would pass `rightX`.
void drawClock(const Panel& panel, float rightX) {
  Editor& editor = panel.editor;
  const Timing timing = editor.playback.timing();
  const Language& language = panel.widgets.language();
  const double frame = editor.playback.playing() ? static_cast<double>(timing.frameAt(editor.timeS()))
                                                 : std::round(editor.timeS() * timing.fps * 100) / 100;
  const float sparePx = rightX - ImGui::GetCursorPosX() - panel.widgets.px(56 + 66);
  if (sparePx > ImGui::CalcTextSize(language("transport.frame").c_str()).x + panel.widgets.px(6)) {
    Widgets::caption(language("transport.frame"));
    ImGui::SameLine();
  }
  panel.numberField("transport.frame", frame, panel.widgets.px(56),
                    [&](double typed) { stopAt(editor, typed / timing.fps); });
  if (sparePx < 0) return;
  ImGui::SameLine();
  Widgets::caption(language({"transport.seconds", {fixed(editor.timeS(), 2)}}), palette::kText);
  panel.widgets.tag("transport.seconds");
}

void drawKeying(const Panel& panel, float leftX) {
  const Widgets& widgets = panel.widgets;
  ImGui::SameLine(leftX);
  panel.commandButton("command.record", Icon::Record,
                      {.sizePx = squarePx(widgets),
                       .onColour = palette::kRecording,
                       .ink = panel.editor.tools.recording ? palette::kText : palette::kError});
  ImGui::SameLine(0, widgets.px(2));
  panel.commandButton("command.auto_key", {.sizePx = {1, kHeightPx}, .onColour = palette::kRecording});
  ImGui::SameLine(0, widgets.px(2));
  panel.commandButton("command.set_key", {.sizePx = {1, kHeightPx}});
}

}  // namespace

void drawTransport(const Panel& panel, bool withKeying) {
  Widgets& widgets = panel.widgets;
  const float keyingPx = widgets.targetPx(kHeightPx) + widgets.px(4) +
                         widgets.buttonWidthPx("command.auto_key", 1) +
                         widgets.buttonWidthPx("command.set_key", 1);
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - (withKeying ? keyingPx : 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(8), widgets.paddingPx(7)});
  const auto icon = [&](std::string_view id, Icon shape, double gapPx) {
    panel.commandButton(id, shape, {.sizePx = squarePx(widgets)});
    ImGui::SameLine(0, widgets.px(gapPx));
  };
  icon("command.first_frame", Icon::First, 2);
  icon("command.previous_frame", Icon::Back, 2);
  panel.playButton({46, kHeightPx});
  ImGui::SameLine(0, widgets.px(2));
  icon("command.next_frame", Icon::Forward, 2);
  icon("command.last_frame", Icon::Last, 8);
  // These buttons can be left out when space is short, because the Play menu has the same commands.
  if (right - ImGui::GetCursorPosX() > 2 * widgets.targetPx(kHeightPx) + widgets.px(130)) {
    icon("command.loop", Icon::Loop, 2);
    icon("command.reverse", Icon::Reverse, 2);
  }
  drawSpeed(panel);
  ImGui::SameLine(0, widgets.px(10));
  drawClock(panel, right);
  if (withKeying) drawKeying(panel, right);
  ImGui::PopStyleVar();
}

}  // namespace ballrig
