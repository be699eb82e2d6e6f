#include "ui/shell.h"

#include <imgui_internal.h>
#include <algorithm>
#include <utility>

#include "overlay/stage_overlay.h"
#include "ui/help_sheet.h"
#include "ui/offers.h"
#include "ui/stage_prompt.h"
#include "ui/top_bar.h"

namespace ballrig {

namespace {

/// A bake as quick as this shows in the frame that asked for it, so a slider is live.
constexpr std::chrono::milliseconds kBakePatience{12};
/// ImGui takes a few frames to measure and place what has just appeared.
constexpr int kSettlingFrames = 3;
/// How often to look at work on another thread.
constexpr double kProgressS = 0.05;

bool anyPopupOpen() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace

Shell::Shell(Editor& editor, const ImGuiSession& session, const Language& language,
             const Surroundings& surroundings)
    : editor_(editor),
      widgets_(session, language),
      notice_(language),
      files_(editor, notice_, surroundings.settingsFolder),
      exports_(editor, notice_, files_, surroundings.wake),
      autosave_(surroundings.stateFolder),
      pointer_(editor),
      framesOwed_(kSettlingFrames) {
  mapImGuiKeys();
  files_.afterOpening();
}

std::string Shell::title() const {
  const Language& language = widgets_.language();
  return language(
      {editor_.history().unsaved() ? "ui.title_unsaved" : "ui.title", {sceneName(editor_.origin, language)}});
}

void Shell::requestQuit() {
  pointer_.cancel();
  files_.afterAskingToSave([this] { wishes_.quit = true; });
  framesOwed_ = kSettlingFrames;
}

void Shell::noticeNewScene() {
  if (std::exchange(sceneSeen_, editor_.scenesOpened()) == editor_.scenesOpened()) return;
  inspector_ = {};
  timeline_.reset();
}

void Shell::handleKey(const Panel& panel, const InputEvent& event) {
  const auto* key = std::get_if<KeyChanged>(&event.what);
  if (key == nullptr || !key->down || ImGui::GetIO().WantTextInput || anyPopupOpen()) return;
  if (key->key == KeyCode::Escape && !key->repeat) {
    if (pointer_.dragging()) return pointer_.cancel();
    if (ImGui::IsAnyItemActive()) {
      ImGui::ClearActiveID();
      return editor_.history().cancelGesture();
    }
    if (!notice_.text().empty()) return notice_.dismiss();
  }
  for (const Command& command : panel.commands) {
    if (std::ranges::count(command.shortcuts, Shortcut{key->key, event.modifiers}) == 0) continue;
    const bool interrupts = (pointer_.dragging() || ImGui::IsAnyItemActive()) && !command.duringGestures;
    if (!interrupts && (command.repeats || !key->repeat)) panel.run(command);
  }
}

void Shell::handleEvents(const Panel& panel, const std::vector<InputEvent>& events) {
  for (const InputEvent& event : events) {
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    const auto* key = std::get_if<KeyChanged>(&event.what);
    if ((button != nullptr && button->down) || (key != nullptr && key->down && !key->repeat))
      notice_.dismissNews();
    // Going straight from one control to another ends the first one's step of undo. A field ends its own.
    const bool movesOn = button != nullptr && button->down && button->button == MouseButton::Left;
    if (movesOn && !pointer_.dragging() && !ImGui::GetIO().WantTextInput) editor_.history().endGesture();

    handleKey(panel, event);
    notice_.attempt([&] { pointer_.handle(event, stage_, ImGui::GetIO().WantCaptureMouse); });
    const auto* dropped = std::get_if<FileDropped>(&event.what);
    if (dropped != nullptr && !files_.showing() && !pointer_.dragging()) files_.openDropped(dropped->path);
  }
}

void Shell::drawMessages(const Panel& panel, const Rect& stage) {
  Rect room{stage.min + glm::dvec2(0, widgets_.px(72)), stage.size};
  drawRecoveryOffer(panel, autosave_, room);
  drawImportReport(panel, room);
  exports_.draw(widgets_, room);
  // While an expression is being typed, its field says what is wrong.
  notice_.draw(widgets_, room, ImGui::GetIO().WantTextInput ? std::nullopt : editor_.error());
}

void Shell::drawStage(const Panel& panel, const Rect& area) {
  // One size of ball for one pane or two, so that toggling the mode never zooms.
  stage_ = stageOf(editor_.moment(), editor_.view, editor_.selection, area, paneSquarePx(Panes::Both, area),
                   widgets_.scale());
  const bool pointerIsFree = !ImGui::GetIO().WantCaptureMouse;
  for (const Hotspot& hotspot :
       drawStageOverlay(ImGui::GetBackgroundDrawList(), stage_, widgets_.fonts(), widgets_.language())) {
    if (pointerIsFree && hotspot.rect.contains(fromImGui(ImGui::GetMousePos())))
      widgets_.offerHelp(widgets_.language()(hotspot.help));
  }
  if (editor_.autoKey || editor_.recording) {
    const double widthPx = std::round(widgets_.px(2));
    Canvas(ImGui::GetBackgroundDrawList())
        .outline({area.min + widthPx / 2, area.size - widthPx}, palette::kRecording, 0, widthPx);
  }
  if (!pointer_.dragging())
    drawStagePrompt(panel, stage_,
                    !pointer_.everDragged() && !editor_.history().canUndo() && editor_.timeS() == 0 &&
                        !editor_.playback().playing());
  drawMessages(panel, area);

  cursor_ = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput ? Cursor::Text : Cursor::Arrow;
  if (pointer_.dragging() || (pointerIsFree && pointer_.overHandle(stage_))) cursor_ = Cursor::Hand;
}

void Shell::frame(const glm::dvec2& windowPx, double clockS) {
  const double elapsedS = clockS - std::exchange(lastClockS_, clockS).value_or(clockS);
  if (std::exchange(themeScale_, widgets_.scale()) != widgets_.scale()) applyTheme(widgets_.scale());
  ImGuiIO& io = ImGui::GetIO();
  if (fromImGui(io.DisplaySize) != windowPx) framesOwed_ = kSettlingFrames;
  io.DisplaySize = toImGui(windowPx);
  io.DeltaTime = static_cast<float>(std::max(elapsedS, 1e-4));
  const std::vector<InputEvent> events = input.feedImGui();
  ImGui::NewFrame();
  widgets_.beginFrame();
  tooltip_.watch(events, clockS);
  noticeNewScene();

  // Time passes first, then input acts, and then the stage is drawn: so a gesture shows in this very frame.
  editor_.advance(elapsedS);
  const std::vector<Command> commands =
      makeCommands({editor_, clipboard_, notice_, files_, exports_, wishes_, widgets_.language()});
  const Panel panel{editor_, widgets_, notice_, files_, commands};
  const bool curvesShown = wishes_.curves;
  const Layout layout = layOutWindow(windowPx, widgets_.scale(), curvesShown);
  handleEvents(panel, events);
  notice_.attempt([&] { pointer_.tick(clockS); });
  inspector_.draw(panel, layout.inspector);
  timeline_.draw(panel, layout.timeline, curvesShown);
  drawTopBar(panel, layout.topBar, layout.stage);
  if (!ImGui::IsAnyItemActive() && !pointer_.dragging()) editor_.history().endGesture();
  const bool wasBaking = editor_.baking();
  editor_.refresh(wasBaking ? std::chrono::milliseconds(0) : kBakePatience);
  drawStage(panel, layout.stage);

  if (wishes_.help && !files_.showing()) wishes_.help = drawHelpSheet(panel);
  files_.draw(widgets_);
  const std::optional<double> tooltipInS = tooltip_.draw(widgets_, clockS);
  ImGui::Render();

  if (wishes_.quit) {
    autosave_.forget();
  } else if (!ImGui::IsAnyMouseDown()) {
    notice_.attempt([&] { autosave_.keepUp(editor_); });
  }
  scheduleNextFrame(!events.empty() || wasBaking != editor_.baking(), tooltipInS);
}

void Shell::scheduleNextFrame(bool changed, std::optional<double> tooltipInS) {
  const ImGuiIO& io = ImGui::GetIO();
  // Held keys repeat on ImGui's own clock, and a dialog fades in.
  const bool imGuiBusy =
      (io.WantTextInput && std::ranges::count(io.KeysDown, true) > 0) ||
      (ImGui::GetTopMostPopupModal() != nullptr && ImGui::GetCurrentContext()->DimBgRatio < 1);
  const bool working = exports_.job() != nullptr || (autosave_.busy() && !ImGui::IsAnyMouseDown());
  const bool moving = changed || !input.empty() || editor_.animating() || pointer_.recording() || imGuiBusy;
  if (moving || working || tooltipInS) framesOwed_ = kSettlingFrames;
  if (moving) {
    nextFrameInS_ = 0;
  } else if (working || tooltipInS) {
    nextFrameInS_ = working ? kProgressS : tooltipInS;
  } else {
    nextFrameInS_ = framesOwed_ > 0 ? std::optional(0.0) : std::nullopt;
    framesOwed_ = std::max(framesOwed_ - 1, 0);
  }
}

}  // namespace ballrig
