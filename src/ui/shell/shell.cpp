#include "ui/shell/shell.h"

#include <imgui_internal.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "overlay/imgui_versions.h"
#include "ui/dialogs/opening.h"
#include "ui/dialogs/saving.h"
#include "ui/shell/caption_strip.h"
#include "ui/shell/commands.h"
#include "ui/shell/keyboard.h"
#include "ui/shell/simple_bars.h"
#include "ui/shell/top_bar.h"
#include "ui/viewport/stage_controls.h"
#include "ui/viewport/viewport_overlay.h"

namespace ballrig {
namespace {

/// How long a frame waits for a bake. A quicker bake shows in the same frame, so sliders respond live.
constexpr std::chrono::milliseconds kBakePatience{12};

}  // namespace

Shell::Shell(Editor& editor, ImGuiSession& session, const ShellEnvironment& environment)
    : editor_(editor),
      session_(session),
      environment_(environment),
      settings_(editor.assets().files(), environment.settingsFolder),
      preferences_(settings_.preferences()),
      files_(editor.assets().files(), dialogs_, settings_, environment.fileDialog, environment.browser),
      activities_(context_, environment.renderPicture),
      recovery_(context_, environment.stateFolder),
      exports_(context_, environment.renderPicture),
      gallery_(editor, environment.renderPicture),
      touch_(environment.touchScreen) {
  preferences_.language = environment.language.value_or(preferences_.language);
  preferences_.theme = environment.theme.value_or(preferences_.theme);
  applyPreferences();
  afterOpeningScene(context_);
  if (!session.hasFont()) notice_.warn(Error({"error.no_font"}));
  if (settings_.damaged()) notice_.warn(Error({"error.settings"}, {.file = settings_.file().text()}));
  if (environment.stateFolder.empty()) notice_.warn(Error({"error.no_home"}));
}

std::string Shell::title() const {
  Activity& activity = activities_.current();
  const Work* work = activity.workToSave();
  return language_(
      {work != nullptr && work->unsaved() ? "ui.title_unsaved" : "ui.title", {activity.look().title}});
}

Screen Shell::screen() const {
  if (window_.presenting) return Screen::Presenting;
  const Activity& activity = activities_.current();
  const bool simple = activity.mustBeSimple() || (activity.canBeSimple() && !preferences_.fullEditor);
  return simple && !window_.curves ? Screen::Simple : Screen::Editor;
}

double Shell::wantedScale(const glm::dvec2& windowPx, double desktopScale) const {
  const double scale = interfaceScale(windowPx, desktopScale, preferences_.scale, screen());
  // With the first screen's bars in place of the editor's, there is room for text that can be read.
  return screen() == Screen::Editor && isPhoneOnItsSide(windowPx) ? std::max(scale, 0.75) : scale;
}

void Shell::applyPreferences() {
  const std::string& code =
      preferences_.language.empty() ? environment_.systemLanguage : preferences_.language;
  if (code != language_.code()) {
    language_ = Language(code);
    notice_.dismiss();
  }
  session_.setTheme(preferences_.theme);
  session_.allowSmallFont(!window_.presenting);
  widgets_.setTouch(touch_);
  const std::tuple look(widgets_.scale(), preferences_.theme, touch_);
  if (std::exchange(styledFor_, look) != look) {
    applyTheme(widgets_.scale());
    widgets_.styleForTouch();
  }
}

std::vector<Command> Shell::currentCommands() {
  window_.simple = screen() == Screen::Simple;
  const ActivityLook look = activities_.current().look();
  std::vector<Command> commands;
  // From the plainest activity, so that New is first in its menu.
  std::for_each(activities_.all().rbegin(), activities_.all().rend(),
                [&](const auto& activity) { activity->addCommands(commands); });
  addFileCommands(commands, context_, exports_, environment_.pageAddress);
  // A browser keeps Ctrl+Q for itself.
  if (!files_.browser())
    Menu{commands, "file"}.add("command.quit", {ctrl('Q')}, [this] { requestQuit(); }).whileTyping = true;
  addEditCommands(commands, context_, clipboard_, look.prompts);
  addViewCommands(commands, context_);
  if (environment_.about) addAboutCommand(commands, context_, environment_.about);
  addPreferenceCommands(commands, context_, preferences_);
  addPlayCommands(commands, editor_);
  std::vector<Shortcut> takenOver;
  for (const Command& command : commands) {
    if (command.takesKeysOver) std::ranges::copy(command.shortcuts, std::back_inserter(takenOver));
  }
  for (Command& command : commands) {
    if (!command.takesKeysOver)
      std::erase_if(command.shortcuts,
                    [&](const Shortcut& keys) { return std::ranges::count(takenOver, keys) > 0; });
  }
  if (look.barsPlaying) {
    for (Command& command : commands) command.enabled = command.enabled && command.menu != "play";
  }
  return commands;
}

void Shell::open(const Opened& opened) {
  notice_.attempt([&] { openInActivity(context_, opened); });
  pacer_.requestFrames();
}

void Shell::openLink(const std::string& link) {
  pointer_.cancel();
  if (dialogs_.cancelAll()) {
    notice_.attempt([&] { ballrig::openLink(context_, link); });
  } else {
    dialogs_.whenClear([this, link] { openLink(link); });
  }
  pacer_.requestFrames();
}

void Shell::autosaveNow() {
  updateActivities();
  notice_.attempt([&] { recovery_.flush(); });
}

void Shell::requestQuit() {
  pacer_.requestFrames();
  if (!dialogs_.cancelAll()) return dialogs_.whenClear([this] { requestQuit(); });
  pointer_.cancel();
  updateActivities();
  exports_.beforeQuitting([this] {
    beforeDropping(context_, activities_.works(), [this] {
      recovery_.forget();
      quit_ = true;
    });
  });
}

void Shell::warn(const Error& error) {
  notice_.warn(error);
  pacer_.requestFrames();
}

bool Shell::hasShortcut(const Shortcut& shortcut) {
  return std::ranges::any_of(currentCommands(), [&](const Command& command) {
    return std::ranges::count(command.shortcuts, shortcut) > 0;
  });
}

void Shell::takeDrop(const FilesDropped& dropped) {
  if (dropped.paths.empty()) return;
  window_.cover = WindowState::Cover::None;
  pointer_.cancel();
  // A field that has the keyboard would write its own text back over what the file brings.
  ImGui::ClearActiveID();
  dialogs_.whenClear([this, dropped] {
    if (!files_.takePicked(dropped)) activities_.takeDrop(dropped);
  });
}

void Shell::handleEvents(const Panel& panel, const std::vector<InputEvent>& events) {
  for (const InputEvent& event : events) {
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    const auto* key = std::get_if<KeyChanged>(&event.what);
    const bool pressed = (button != nullptr && button->down) || (key != nullptr && key->down && !key->repeat);
    if (pressed) notice_.dismissInfo();
    // At the release, so that no control changes its place while it is pressed.
    if (button != nullptr && !button->down) touch_ = event.byFinger;
    if (const auto* pinch = std::get_if<Pinched>(&event.what); pinch != nullptr && dialogs_.empty())
      timeline_.pinch(editor_, *pinch);
    if (const auto* dropped = std::get_if<FilesDropped>(&event.what)) takeDrop(*dropped);
    if (window_.cover == WindowState::Cover::Blank) {
      // The press that ends a blank screen does nothing else.
      if (pressed) window_.cover = WindowState::Cover::None;
      // A button that was held as it began must still end its gesture.
      if (button != nullptr && !button->down) pointer_.handle(event, stage_, true);
      continue;
    }
    // A click ends the previous control's undo step. A text field ends its own step.
    const bool movesOn = button != nullptr && button->down && button->button == MouseButton::Left;
    if (movesOn && !pointer_.dragging() && !ImGui::GetIO().WantTextInput) editor_.edits.history.endGesture();
    const Control* focused = widgets_.controls.focused();
    bool taken = widgets_.controls.take(event);
    notice_.attempt([&] {
      if (taken || key == nullptr) return;
      const bool onHandle = focused != nullptr && focused->role == ControlRole::Handle;
      const bool free = dialogs_.empty() && !ImGui::GetIO().WantTextInput;
      taken = pointer_.handleArrow(
          event, stage_,
          onHandle ? focused->name : (free ? activities_.current().look().handleForArrows : ""));
    });
    if (!taken && dialogs_.empty() && window_.cover == WindowState::Cover::None)
      handleKey(panel, pointer_, event);
    notice_.attempt([&] { pointer_.handle(event, stage_, ImGui::GetIO().WantCaptureMouse); });
  }
}

bool Shell::updateActivities() {
  bool working = false;
  for (const auto& activity : activities_.all())
    notice_.attempt([&] { working = activity->update() || working; });
  return working;
}

Rect Shell::drawPanels(const Panel& panel, const glm::dvec2& windowPx) {
  Activity& activity = activities_.current();
  const ActivityPanels parts = activity.panels(panel, windowPx);
  const ActivityLook look = activity.look();
  const bool presenting = window_.presenting;
  const bool fewControls = !presenting && (window_.simple || isTall(windowPx) || isPhoneOnItsSide(windowPx));
  const Layout layout =
      presenting
          ? layOutPresentation(windowPx, widgets_.scale(), parts.captionPx, parts.sidePx)
          : layOutWindow(
                {windowPx, widgets_.scale(), parts.captionPx, parts.sidePx, window_.curves,
                 parts.keys ? std::optional(editor_.document().trackParameters().size()) : std::nullopt,
                 fewControls ? std::optional<double>(widgets_.px(widgets_.fingerPx())) : std::nullopt,
                 parts.timeline, widgets_.targetPx(27) - widgets_.px(27), parts.tallSide});
  editor_.view.highlighted = look.highlight;
  if (const auto row = selectedRow(editor_)) editor_.view.highlighted = row->highlight();
  if (parts.sidePx > 0) parts.drawSide(layout.side);
  if (std::exchange(sceneSeen_, editor_.scenesOpened()) != editor_.scenesOpened()) timeline_.reset();
  const TimelineMode watching = look.hidesPlot ? TimelineMode::Asking : TimelineMode::Playing;
  const TimelineMode mode = parts.keys ? TimelineMode::Keys : watching;
  if (parts.timeline && fewControls && !window_.curves) {
    drawSimpleBottomBar(panel, layout.timeline, timeline_, mode);
  } else if (parts.timeline && !presenting) {
    timeline_.draw(panel, layout.timeline, window_.curves ? TimelineMode::Curves : mode);
  }
  // These come last: they can open another lesson, which makes this frame's commands stale.
  if (parts.captionPx > 0) parts.drawCaption(layout.caption);
  if (presenting) {
    drawPresenterBar(panel, look, layout.timeline);
  } else {
    fewControls ? drawSimpleTopBar(panel, look, layout.topBar)
                : drawTopBar(panel, layout.topBar, layout.stage);
  }
  return layout.stage;
}

void Shell::drawCards(const Panel& panel, const ActivityLook& look, const Rect& stage) {
  Rect room{stage.min + glm::dvec2(0, widgets_.px(72)), stage.size};
  if (look.drawCards) look.drawCards(widgets_, room);
  if (!window_.presenting) recovery_.drawOffer(widgets_, room);
  drawImportReport(panel, room);
  exports_.draw(widgets_, room);
  // While an expression is being typed, its field says what is wrong, as the rig panel does for a script.
  const bool saidElsewhere = ImGui::GetIO().WantTextInput ||
                             widgets_.rectangles().contains("mistake#script") ||
                             widgets_.rectangles().contains("ladder.advice#ladder.blanks");
  notice_.draw(widgets_, room, saidElsewhere ? std::nullopt : editor_.preview.error());
}

void Shell::drawStage(const Panel& panel, const ActivityLook& look, const Rect& area) {
  if (!look.inPlaceOfPanes.empty()) {
    stage_ = {.theme = preferences_.theme};
    Canvas(ImGui::GetBackgroundDrawList())
        .text(area.centre(), {0.5, 0.5}, widgets_.fonts().caption, palette::kQuietText, look.inPlaceOfPanes,
              0.9 * area.size.x);
    return;
  }
  const std::optional<Handle> active = pointer_.activeHandle(stage_, ImGui::GetIO().WantCaptureMouse);
  if (active && !active->highlight.empty()) editor_.view.highlighted = active->highlight;
  // Use the two-pane scale for one pane too, so that switching panes never zooms.
  const bool alone = look.alonePane && editor_.view.panes != Panes::Both;
  stage_ =
      stageOf(editor_.snapshot(), editor_.view, editor_.tools.selection, area,
              paneFit(alone ? Panes::Left : Panes::Both, area, isTall(fromImGui(ImGui::GetIO().DisplaySize))),
              widgets_.scale());
  stage_.theme = preferences_.theme;
  stage_.lineWidthScale = window_.presenting ? 1.2 : 1;
  ghost_.addTo(stage_, editor_, lastClockS_.value_or(0));
  // The first screen has few words.
  if (window_.simple) {
    for (StagedPane& pane : stage_.panes) {
      std::erase_if(pane.scene.notes, [](const Note& note) { return note.detail && !note.warning; });
      pane.scene.meter.reset();
    }
    // Over the sound method alone, the difference would read as its error.
    if (editor_.view.panes == Panes::Right) stage_.showsDifference = false;
  }
  if (look.markStage) look.markStage(panel, stage_);
  addStageControls(panel, stage_);
  std::vector<Hotspot> taken = drawViewportOverlay(panel, stage_, active);
  if (look.prompts && !pointer_.dragging())
    drawViewportPrompt(panel, stage_, std::move(taken),
                       !editor_.visiting() && !window_.presenting && !window_.curves &&
                           !pointer_.everDragged() && !editor_.edits.history.canUndo() &&
                           !editor_.edits.hasPending() && editor_.timeS() == 0 &&
                           !editor_.playback.playing());

  cursor_ = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput ? Cursor::Text : Cursor::Arrow;
  if (active) cursor_ = Cursor::Hand;
}

void Shell::drawWorkspace(const Panel& panel, const glm::dvec2& windowPx, double elapsedS) {
  Rect stageArea = drawPanels(panel, windowPx);
  editor_.refresh(editor_.bake.baking() ? std::chrono::milliseconds(0) : kBakePatience);
  if (!stage_.panes.empty()) editor_.cameraMotion.watchSize(editor_, stage_.panes.back().projection);
  editor_.cameraMotion.advance(editor_, elapsedS);
  // Cut to where a glide would end.
  while (widgets_.reducedMotion && editor_.cameraMotion.goal()) editor_.cameraMotion.advance(editor_, 1);
  // Asked again, since a panel may have gone to another step.
  const ActivityLook look = activities_.current().look();
  if (look.drawStrip) look.drawStrip(widgets_, stageArea);
  drawStage(panel, look, stageArea);
  drawCards(panel, look, stageArea);
}

void Shell::drawCover(const Panel& panel, const glm::dvec2& windowPx) {
  editor_.playback.pause();
  editor_.refresh({});
  editor_.cameraMotion = {};
  ghost_ = {};
  stage_ = {.theme = preferences_.theme};
  cursor_ = Cursor::Arrow;
  if (window_.cover == WindowState::Cover::Blank) {
    Canvas(ImGui::GetBackgroundDrawList()).box({{0, 0}, windowPx}, rgb(0, 0));
  } else if (!gallery_.draw(panel, windowPx, stage_)) {
    window_.cover = WindowState::Cover::None;
  }
}

void Shell::planNextFrame(bool changed, bool working, std::optional<double> tooltipInS, double clockS) {
  std::optional<double> timerInS = ImGui::IsAnyMouseDown() ? std::nullopt : recovery_.nextUpdateInS(clockS);
  if (tooltipInS) timerInS = std::min(*tooltipInS, timerInS.value_or(*tooltipInS));
  pacer_.plan({.moving = changed || !input.empty() || fingers.moving() || editor_.playback.playing() ||
                         editor_.preview.easing() || pointer_.moving() || editor_.cameraMotion.goal() ||
                         ghost_.fading() ||
                         (window_.cover == WindowState::Cover::None && activities_.current().moving()) ||
                         (window_.curves && timeline_.refiningCurves()),
               .working = working || editor_.bake.baking() || exports_.exporting() || dialogs_.busy() ||
                          gallery_.busy(),
               .timerInS = timerInS});
}

void Shell::frame(const glm::dvec2& windowPx, double clockS) {
  const double elapsedS = clockS - std::exchange(lastClockS_, clockS).value_or(clockS);
  applyPreferences();
  ImGuiIO& io = ImGui::GetIO();
  if (fromImGui(io.DisplaySize) != windowPx) pacer_.requestFrames();
  io.DisplaySize = toImGui(windowPx);
  io.DeltaTime = static_cast<float>(std::max(elapsedS, 1e-4));
  fingers.advance(elapsedS);
  const std::vector<InputEvent> events =
      input.feedImGui([this](KeyCode key) { return widgets_.controls.takes(key); });
  forgetStaleTyping();
  ImGui::NewFrame();
  widgets_.beginFrame();
  tooltip_.watch(events, clockS);

  // Advance time, then apply input, then draw the stage, so that a gesture shows in the same frame.
  editor_.playback.advance(elapsedS);
  editor_.preview.advance(widgets_.reducedMotion ? 1 : elapsedS);
  const int sceneBefore = editor_.scenesOpened();
  std::vector<Command> commands = currentCommands();
  handleEvents({context_, widgets_, commands}, events);
  notice_.attempt([&] { pointer_.tick(clockS); });
  if (editor_.scenesOpened() != sceneBefore || window_.simple != (screen() == Screen::Simple))
    commands = currentCommands();
  const Panel panel{context_, widgets_, commands};
  const bool wasBaking = editor_.bake.baking();
  window_.cover == WindowState::Cover::None ? drawWorkspace(panel, windowPx, elapsedS)
                                            : drawCover(panel, windowPx);

  // Before the dialogs, so that a save has what was just typed; and after, so that no change outlives its
  // frame.
  updateActivities();
  dialogs_.draw(panel);
  const bool working = updateActivities();
  if (!ImGui::IsAnyItemActive() && !pointer_.dragging()) {
    for (Work* work : activities_.works()) work->endGesture();
  }
  const std::optional<double> tooltipInS = tooltip_.draw(widgets_, clockS);
  widgets_.controls.endFrame(widgets_.scale());
  ImGui::Render();
  if (ImGuiSession::current().glyphs.waiting()) pacer_.requestFrames();

  if (!quit_ && !ImGui::IsAnyMouseDown())
    notice_.attempt([&] { recovery_.update(!events.empty() || !editor_.playback.playing(), clockS); });
  planNextFrame(
      !events.empty() || wasBaking != editor_.bake.baking() || editor_.scenesOpened() != sceneBefore, working,
      tooltipInS, clockS);
}

}  // namespace ballrig
