#include "ui/shell/shell.h"

#include <algorithm>
#include <utility>

#include "editor/keys/key_selection.h"
#include "formats/script_file.h"
#include "importers/open.h"
#include "ui/course/ballot.h"
#include "ui/dialogs/help_sheet.h"
#include "ui/shell/banners.h"
#include "ui/shell/caption_strip.h"
#include "ui/shell/keyboard.h"
#include "ui/shell/layout.h"
#include "ui/shell/presenter_bar.h"
#include "ui/shell/top_bar.h"
#include "ui/viewport/viewport_overlay.h"
#include "ui/viewport/viewport_prompt.h"
#include "ui/widgets/theme.h"

namespace ballrig {

namespace {

/// How long a frame waits for a bake. A quicker bake shows in the same frame, so sliders respond live.
constexpr std::chrono::milliseconds kBakePatience{12};

}  // namespace

Shell::Shell(Editor& editor, ImGuiSession& session, const ShellEnvironment& environment)
    : editor_(editor),
      session_(session),
      settings_(editor.assets().files(), environment.settingsFolder),
      preferences_(settings_.preferences()),
      systemLanguage_(environment.systemLanguage),
      pageAddress_(environment.pageAddress),
      widgets_(session, language_),
      notice_(editor, language_),
      files_(editor, guide_, notice_, progressDialog_, settings_, environment.fileDialog,
             environment.browser),
      classes_(editor, guide_, files_, progressDialog_, notice_, environment.stateFolder,
               environment.renderPicture),
      exports_(editor, notice_, files_, environment.renderPicture),
      autosave_(editor.assets().files(), editor.tasks(), environment.stateFolder),
      gallery_(editor, environment.renderPicture),
      pointer_(editor) {
  preferences_.language = environment.language.value_or(preferences_.language);
  preferences_.theme = environment.theme.value_or(preferences_.theme);
  applyPreferences();
  files_.onClass = [this](const ClassText& text) { classes_.open(text); };
  files_.afterOpening();
  if (!session.hasFont()) notice_.warn(Error({"error.no_font"}));
  if (settings_.damaged()) notice_.warn(Error({"error.settings"}, {.file = settings_.file().text()}));
  if (environment.stateFolder.empty()) notice_.warn(Error({"error.no_home"}));
}

std::string Shell::title() const {
  if (classes_.editing)
    return language_({classes_.unsaved() != nullptr ? "ui.title_unsaved" : "ui.title",
                      {classes_.draft.value().course()->title.in(language_)}});
  const std::string name =
      guide_.running() ? guide_.partTitle(language_) : sceneName(editor_.file.origin, language_);
  return language_(
      {editor_.edits.history.unsaved() && !guide_.running() ? "ui.title_unsaved" : "ui.title", {name}});
}

double Shell::wantedScale(const glm::dvec2& windowPx, double desktopScale) const {
  return interfaceScale(windowPx, desktopScale, preferences_.scale, windowState_.presenting);
}

void Shell::applyPreferences() {
  const std::string& code = preferences_.language.empty() ? systemLanguage_ : preferences_.language;
  if (code != language_.code()) {
    language_ = Language(code);
    notice_.dismiss();
  }
  session_.setTheme(preferences_.theme);
  session_.allowSmallFont(!windowState_.presenting);
  const std::pair look(widgets_.scale(), preferences_.theme);
  if (std::exchange(styledFor_, look) != look) applyTheme(widgets_.scale());
}

std::vector<Command> Shell::currentCommands() {
  return makeCommands({editor_, clipboard_, notice_, progressDialog_, files_, exports_, windowState_, guide_,
                       settings_, preferences_, language_, pageAddress_, marks_, classes_});
}

double Shell::sideWidthPx(double windowWidthPx, bool inspector) const {
  if (showsRig() || showsMarks()) return rigPanelWidthPx(windowWidthPx, widgets_.scale());
  const bool forAudience = guide_.running() && !windowState_.inspectorInClass && !windowState_.presenting;
  if ((classes_.editing && !windowState_.presenting) || (inspector && forAudience))
    return classPanelWidthPx(windowWidthPx, widgets_.scale());
  return inspector ? inspectorWidthPx(widgets_.scale()) : 0;
}

bool Shell::drawWidePanel(const Panel& panel, const Rect& rect) {
  if (showsRig()) {
    rigPanel_.draw(panel, rect, inspector_);
  } else if (showsMarks()) {
    marksPanel_.draw(panel, rect);
  } else {
    return false;
  }
  return true;
}

Rect Shell::drawPresentation(const Panel& panel, const glm::dvec2& windowPx) {
  const bool inClass = guide_.running();
  const bool side = inClass && !guide_.step().panels.empty();
  const Layout layout = layOutPresentation(windowPx, widgets_.scale(),
                                           inClass ? slimCaptionHeightPx(widgets_, guide_, windowPx) : 0,
                                           sideWidthPx(windowPx.x, side));
  if (!drawWidePanel(panel, layout.side) && side)
    inspector_.drawOnly(panel, layout.side, guide_.step().panels);
  if (inClass) drawSlimCaption(widgets_, guide_, layout.caption, windowPx);
  drawPresenterBar(panel, guide_, layout.timeline);
  return layout.stage;
}

void Shell::drawSide(const Panel& panel, Rect rect, bool inspector) {
  if (classes_.editing) rect = classPanel_.drawTabs(panel, rect);
  if (classes_.editing && !classes_.sceneTab) return classPanel_.draw(panel, rect);
  if (drawWidePanel(panel, rect)) return;
  if (inspector) return inspector_.draw(panel, rect);
  if (guide_.running() && !guide_.step().panels.empty())
    inspector_.drawOnly(panel, rect, guide_.step().panels);
}

Rect Shell::drawPanels(const Panel& panel, const glm::dvec2& windowPx) {
  const bool inClass = guide_.running();
  const bool inspector =
      classes_.editing || (inClass ? windowState_.inspectorInClass : windowState_.inspector);
  const std::vector<std::string> groups = inClass ? guide_.step().panels : std::vector<std::string>();
  const bool forAudience = inClass && !inspector;
  const TimelineMode watching =
      inClass && guide_.step().kind == StepKind::Question ? TimelineMode::Asking : TimelineMode::Playing;
  const TimelineMode mode =
      windowState_.curves ? TimelineMode::Curves : (forAudience ? watching : TimelineMode::Keys);
  const Layout layout =
      layOutWindow({windowPx, widgets_.scale(), inClass ? captionHeightPx(widgets_, guide_, windowPx.x) : 0,
                    sideWidthPx(windowPx.x, inspector || !groups.empty()), windowState_.curves,
                    forAudience ? std::nullopt : std::optional(editor_.document().trackParameters().size())});
  drawSide(panel, layout.side, inspector);
  timeline_.draw(panel, layout.timeline, mode);
  // Draw these two last: they can open another lesson, which makes this frame's commands stale.
  if (inClass && guide_.running()) drawCaption(panel, guide_, layout.caption);
  drawTopBar(panel, layout.topBar, layout.stage);
  return layout.stage;
}

void Shell::requestQuit() {
  windowState_.quitAsked = true;
  continueQuitting();
  pacer_.requestFrames();
}

void Shell::autosaveNow() {
  notice_.attempt([&] { autosave_.flush(guide_.userWorkspace(), guide_.userTake()); });
  notice_.attempt([&] { classes_.autosave.flush(classes_.unsaved()); });
}

void Shell::openLink(const std::string& link) {
  pointer_.cancel();
  files_.openLink(link);
  pacer_.requestFrames();
}

void Shell::recoverClass() {
  classes_.afterAskingToSave(
      [this] { notice_.attempt([&] { classes_.begin(classes_.autosave.recover(0)); }); });
}

void Shell::recoverNewest() {
  if (!classes_.autosave.slots.orphans().empty()) recoverClass();
  if (!autosave_.slots.orphans().empty())
    recoverOrphan({editor_, widgets_, notice_, progressDialog_, files_, {}}, autosave_, 0);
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

void Shell::continueQuitting() {
  if (!windowState_.quitAsked || !progressDialog_.cancel()) return;
  windowState_.quitAsked = false;
  pointer_.cancel();
  exports_.beforeQuitting([this] {
    classes_.afterAskingToSave([this] { files_.afterAskingToSave([this] { windowState_.quit = true; }); });
  });
}

void Shell::drawDialogs(const Panel& panel) {
  if (windowState_.help && !inDialog()) windowState_.help = drawHelpSheet(panel);
  // Show one dialog at a time, in this order of priority.
  if (exports_.asking()) exports_.drawQuestion(widgets_);
  if (!exports_.asking()) files_.draw(widgets_);
  if (!exports_.asking() && !files_.showing()) classes_.draw(widgets_);
  if (!exports_.asking() && !files_.showing() && !classes_.showing()) progressDialog_.draw(widgets_);
}

bool Shell::resetIfSceneChanged() {
  if (std::exchange(sceneSeen_, editor_.scenesOpened()) == editor_.scenesOpened()) return false;
  inspector_ = {};
  rigPanel_ = {};
  windowState_.rig = wantsRigPanel(editor_) && !showsMarks();
  timeline_.reset();
  return true;
}

void Shell::takeDrop(const FilesDropped& dropped) {
  windowState_.gallery = false;
  const bool script = std::ranges::count(dropped.paths, kScriptExtension, &Path::extension) > 0;
  const bool joinsMarks = script && showsMarks() && !showsRig();
  if (!dropped.refused.empty() ||
      (!dropped.picked && (joinsMarks || isForMarking(dropped.paths, editor_.assets().files())))) {
    guide_.leave();
    windowState_.rig = false;
    return marks_.add(dropped.paths, dropped.refused);
  }
  if (script) windowState_.rig = true;
  files_.openDropped(dropped);
}

void Shell::handleEvents(const Panel& panel, const std::vector<InputEvent>& events) {
  for (const InputEvent& event : events) {
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    const auto* key = std::get_if<KeyChanged>(&event.what);
    const bool pressed = (button != nullptr && button->down) || (key != nullptr && key->down && !key->repeat);
    if (pressed) notice_.dismissInfo();
    // The press that ends a blank screen does nothing else.
    if (pressed && std::exchange(windowState_.blank, false)) continue;
    if (windowState_.blank) continue;
    // A click ends the previous control's undo step. A text field ends its own step.
    const bool movesOn = button != nullptr && button->down && button->button == MouseButton::Left;
    if (movesOn && !pointer_.dragging() && !ImGui::GetIO().WantTextInput) editor_.edits.history.endGesture();

    if (!inDialog() && !windowState_.gallery) handleKey(panel, pointer_, event);
    notice_.attempt([&] { pointer_.handle(event, stage_, ImGui::GetIO().WantCaptureMouse); });
    const auto* dropped = std::get_if<FilesDropped>(&event.what);
    if (dropped == nullptr || inDialog() || pointer_.dragging()) continue;
    notice_.attempt([&] { takeDrop(*dropped); });
  }
}

void Shell::drawMessages(const Panel& panel, const Rect& stage) {
  Rect room{stage.min + glm::dvec2(0, widgets_.px(72)), stage.size};
  if (guide_.running()) drawBallot(widgets_, guide_, room);
  const bool offersScene = !guide_.running() && !autosave_.slots.orphans().empty();
  if (!windowState_.presenting && offersScene)
    drawRecoveryBanner(widgets_, autosave_.slots, room, [&] { recoverOrphan(panel, autosave_, 0); });
  if (!windowState_.presenting && !offersScene)
    drawRecoveryBanner(widgets_, classes_.autosave.slots, room, [&] { recoverClass(); });
  drawImportReport(panel, room);
  exports_.draw(widgets_, room);
  // While an expression is being typed, its field says what is wrong, as the rig panel does for a script.
  const bool saidElsewhere = ImGui::GetIO().WantTextInput || widgets_.rectangles().contains("mistake#script");
  notice_.draw(widgets_, room, saidElsewhere ? std::nullopt : editor_.preview.error());
}

void Shell::drawStage(const Panel& panel, const Rect& area) {
  if (showsMarks() && !showsRig() && marksPanel_.lacksBall()) {
    stage_ = {.theme = preferences_.theme};
    Canvas(ImGui::GetBackgroundDrawList())
        .text(area.centre(), {0.5, 0.5}, widgets_.fonts().caption, palette::kQuietText,
              language_("marks.nothing"), area.size.x);
    return drawMessages(panel, area);
  }
  const std::optional<Handle> active = pointer_.activeHandle(stage_, ImGui::GetIO().WantCaptureMouse);
  if (active && !active->highlight.empty()) editor_.view.highlighted = active->highlight;
  // Use the two-pane scale for one pane too, so that switching panes never zooms. The exception is a scene of
  // the guided class that is designed for one pane.
  const bool alone =
      guide_.running() && guide_.step().view.panes != Panes::Both && editor_.view.panes != Panes::Both;
  stage_ = stageOf(editor_.snapshot(), editor_.view, editor_.tools.selection, area,
                   paneSquarePx(alone ? Panes::Left : Panes::Both, area), widgets_.scale());
  stage_.theme = preferences_.theme;
  stage_.lineWidthScale = windowState_.presenting ? 1.2 : 1;
  ghost_.addTo(stage_, editor_, lastClockS_.value_or(0));
  std::vector<Hotspot> taken = drawViewportOverlay(panel, stage_, active);
  if (!pointer_.dragging())
    drawViewportPrompt(panel, stage_, std::move(taken),
                       !guide_.running() && !windowState_.presenting && !windowState_.curves &&
                           !pointer_.everDragged() && !editor_.edits.history.canUndo() &&
                           !editor_.edits.hasPending() && editor_.timeS() == 0 &&
                           !editor_.playback.playing());
  drawMessages(panel, area);

  cursor_ = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput ? Cursor::Text : Cursor::Arrow;
  if (active) cursor_ = Cursor::Hand;
}

void Shell::drawWorkspace(const Panel& panel, const glm::dvec2& windowPx, double elapsedS) {
  editor_.view.highlighted = guide_.running() ? guide_.step().highlight : "";
  if (const auto row = selectedRow(editor_)) editor_.view.highlighted = row->highlight();
  const Rect stageArea =
      windowState_.presenting ? drawPresentation(panel, windowPx) : drawPanels(panel, windowPx);
  if (!ImGui::IsAnyItemActive() && !pointer_.dragging()) editor_.edits.history.endGesture();
  editor_.refresh(editor_.bake.baking() ? std::chrono::milliseconds(0) : kBakePatience);
  editor_.cameraMotion.advance(editor_, elapsedS);
  drawStage(panel, stageArea);
}

void Shell::drawCover(const Panel& panel, const glm::dvec2& windowPx) {
  editor_.playback.pause();
  editor_.refresh({});
  editor_.cameraMotion = {};
  ghost_ = {};
  stage_ = {.theme = preferences_.theme};
  cursor_ = Cursor::Arrow;
  if (windowState_.blank) {
    Canvas(ImGui::GetBackgroundDrawList()).box({{0, 0}, windowPx}, rgb(0, 0));
  } else {
    windowState_.gallery = gallery_.draw(panel, windowPx, stage_);
  }
}

void Shell::frame(const glm::dvec2& windowPx, double clockS) {
  const double elapsedS = clockS - std::exchange(lastClockS_, clockS).value_or(clockS);
  applyPreferences();
  ImGuiIO& io = ImGui::GetIO();
  if (fromImGui(io.DisplaySize) != windowPx) pacer_.requestFrames();
  io.DisplaySize = toImGui(windowPx);
  io.DeltaTime = static_cast<float>(std::max(elapsedS, 1e-4));
  const std::vector<InputEvent> events = input.feedImGui();
  ImGui::NewFrame();
  widgets_.beginFrame();
  tooltip_.watch(events, clockS);

  // Advance time, then apply input, then draw the stage, so that a gesture shows in the same frame.
  editor_.playback.advance(elapsedS);
  editor_.preview.advance(elapsedS);
  std::vector<Command> commands = currentCommands();
  handleEvents({editor_, widgets_, notice_, progressDialog_, files_, commands}, events);
  notice_.attempt([&] { pointer_.tick(clockS); });
  const bool wasMarking = marks_.busy();
  notice_.attempt([&] { marks_.update(); });
  if (resetIfSceneChanged()) commands = currentCommands();
  const Panel panel{editor_, widgets_, notice_, progressDialog_, files_, commands};
  const bool wasBaking = editor_.bake.baking();
  if (windowState_.blank || windowState_.gallery) {
    drawCover(panel, windowPx);
  } else {
    drawWorkspace(panel, windowPx, elapsedS);
  }

  drawDialogs(panel);
  continueQuitting();
  const std::optional<double> tooltipInS = tooltip_.draw(widgets_, clockS);
  ImGui::Render();

  if (windowState_.quit) {
    autosave_.forget();
    classes_.autosave.flush(nullptr);
  } else if (!ImGui::IsAnyMouseDown()) {
    notice_.attempt([&] { autosave_.update(guide_.userWorkspace(), guide_.userTake()); });
    notice_.attempt([&] { classes_.autosave.update(classes_.unsaved()); });
  }
  const bool changed = !events.empty() || wasBaking != editor_.bake.baking() || wasMarking != marks_.busy();
  pacer_.plan({.moving = changed || !input.empty() || editor_.playback.playing() ||
                         editor_.preview.easing() || pointer_.recording() || editor_.cameraMotion.goal() ||
                         ghost_.fading() || (windowState_.curves && timeline_.refiningCurves()),
               .working = editor_.bake.baking() || exports_.exporting() || progressDialog_.pending() ||
                          gallery_.busy() || marks_.busy() ||
                          ((autosave_.busy() || classes_.autosave.busy()) && !ImGui::IsAnyMouseDown()),
               .tooltipInS = tooltipInS});
}

}  // namespace ballrig
