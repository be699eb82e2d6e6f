#include "editor/keys/keying.h"
#include "overlay/free_space.h"
#include "ui/viewport/viewport_overlay.h"

namespace ballrig {

namespace {

double barHeightPx(const Widgets& widgets) {
  return widgets.targetPx(30) + widgets.px(12);
}

/// Finds places for prompts, from the middle of the stage's lower edge.
class PromptRoom {
 public:
  PromptRoom(const Stage& stage, std::vector<Hotspot> taken) : stage_(stage), taken_(std::move(taken)) {
    for (const StagedPane& pane : stage.panes) std::ranges::copy(ballDiscs(pane), std::back_inserter(balls_));
  }

  [[nodiscard]] double widthPx() const { return stage_.area.size.x; }

  /// If the panes have no free place, it lies along that edge.
  Rect take(const glm::dvec2& sizePx) {
    const Rect& area = stage_.area;
    const Rect below{{area.centre().x - sizePx.x / 2, area.max().y}, sizePx};
    const auto clearOfBalls = [&](double radii) {
      std::vector<Disc> discs = balls_;
      for (Disc& disc : discs) disc.radiusPx *= radii;
      return freeRect(below, area.grown(glm::dvec2(-10 * stage_.scale)), taken_, discs, {0, -1},
                      6 * stage_.scale);
    };
    // Where there is room, it also keeps off the rings and the slip arrow.
    std::optional<Rect> free = clearOfBalls(1.7);
    if (!free) free = clearOfBalls(1);
    Rect rect = free.value_or(Rect{below.min - glm::dvec2(0, sizePx.y), sizePx});
    rect.min = glm::round(rect.min);
    taken_.push_back({rect, ""});
    return rect;
  }

 private:
  const Stage& stage_;
  std::vector<Hotspot> taken_;
  std::vector<Disc> balls_;
};

void drawPill(const Widgets& widgets, PromptRoom& room, const std::string& id, const Colour& paper) {
  const std::string text = widgets.prompt(id);
  const double wrapPx = room.widthPx() - widgets.px(60);
  const Rect pill =
      room.take(textSize(widgets.fonts().strong, text, wrapPx) + glm::dvec2(widgets.px(36), widgets.px(16)));
  const Canvas canvas(ImGui::GetBackgroundDrawList());
  canvas.box(pill, paper, pill.size.y / 2);
  canvas.text(pill.centre(), {0.5, 0.5}, widgets.fonts().strong, palette::kText, text, wrapPx);
}

void drawTrailChoices(const Panel& panel, PromptRoom& room) {
  Widgets& widgets = panel.widgets;
  const auto& trail = panel.editor.preview.trail();
  const bool forPose = hasPoseTrail(panel.editor);
  const Command& keep = panel.command(forPose ? "command.set_key" : "command.keep_trail");
  const std::string label = widgets.language()(trail ? keep.id : "ui.keep");
  const double widthPx = textSize(widgets.fonts().body, label).x +
                         widgets.buttonWidthPx("command.discard_trail", 1) + widgets.px(40);
  const Rect bar = room.take({widthPx, barHeightPx(widgets)});
  widgets.beginPanel("trail", bar, {6, 6});
  ImGui::PushClipRect(toImGui(bar.min), toImGui(bar.max()), false);
  Canvas(ImGui::GetWindowDrawList()).box(bar, palette::kInset, widgets.px(9));
  ImGui::PopClipRect();
  if (widgets.button(forPose ? keep.id + "#trail" : keep.id, label, {.sizePx = {1, 30}, .on = true}))
    panel.run(keep);
  ImGui::SameLine();
  panel.commandButton("command.discard_trail", {.sizePx = {0, 30}});
  ImGui::End();
}

void drawBakeProgress(const Panel& panel, PromptRoom& room) {
  Widgets& widgets = panel.widgets;
  Editor& editor = panel.editor;
  const std::string text = widgets.language()("ui.baking");
  const double textPx = textSize(widgets.fonts().body, text).x;
  const double buttonPx = widgets.buttonWidthPx("ui.cancel_bake", 1);
  const Rect bar = room.take({textPx + buttonPx + widgets.px(34), barHeightPx(widgets)});
  const Canvas canvas(ImGui::GetBackgroundDrawList());
  canvas.box(bar, palette::kInset, widgets.px(9));
  const glm::dvec2 start = glm::dvec2(bar.min.x + widgets.px(14), bar.centre().y - widgets.px(14));
  canvas.text(start, {0, 0}, widgets.fonts().body, palette::kText, text);
  drawProgressTrack(canvas, {start + glm::dvec2(0, widgets.px(22)), {textPx, widgets.px(5)}},
                    editor.bake.fraction());
  widgets.beginPanel(
      "baking",
      {{bar.max().x - buttonPx - widgets.px(12), bar.min.y}, {buttonPx + widgets.px(12), bar.size.y}},
      {6, 6});
  if (widgets.button("ui.cancel_bake", {.sizePx = {1, 30}})) {
    editor.edits.discardPending();
    editor.edits.history.change(editor.take().document());
  }
  ImGui::End();
}

/// The text id of a hint, if the subject is off the screen or too small to see.
std::optional<std::string> adviceOn(const Editor& editor, const Stage& stage) {
  const Projection& projection = stage.panes.front().projection;
  const Sphere subject = editor.snapshot().subject();
  const Rect seen = projection.boundsOf(subject);
  if (seen.size.x * seen.size.y == 0) return "ui.subject_lost";
  const bool tiny = subject.radiusM < 9 * stage.scale * projection.pixelM(subject.centre);
  return tiny && !editor.view.follow ? std::optional("ui.subject_small") : std::nullopt;
}

}  // namespace

void drawViewportPrompt(const Panel& panel, const Stage& stage, std::vector<Hotspot> taken, bool showHint) {
  const Editor& editor = panel.editor;
  PromptRoom room(stage, std::move(taken));
  if (editor.preview.trail() || editor.edits.hasPending()) drawTrailChoices(panel, room);
  if (editor.bake.baking()) {
    drawBakeProgress(panel, room);
  } else if (!editor.tools.rowToDraw.empty()) {
    drawPill(panel.widgets, room, editor.document().schema()[editor.tools.rowToDraw].textId() + ".add.hint",
             palette::kSelected);
  } else if (const auto advice = adviceOn(editor, stage); advice && !editor.playback.playing()) {
    drawPill(panel.widgets, room, *advice, palette::kSelected);
  } else if (editor.tools.recording) {
    drawPill(panel.widgets, room, "ui.record_hint", palette::kRecording);
  } else if (showHint && !editor.preview.trail()) {
    drawPill(panel.widgets, room, editor.take().info().hintText, palette::kSelected);
  }
}

}  // namespace ballrig
