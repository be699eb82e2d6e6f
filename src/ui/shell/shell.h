#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "ui/activities/activity.h"
#include "ui/dialogs/export_dialogs.h"
#include "ui/shell/frame_pacer.h"
#include "ui/shell/gallery.h"
#include "ui/shell/layout.h"
#include "ui/shell/recovery.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/toggle_ghost.h"
#include "ui/viewport/touch_input.h"
#include "ui/viewport/viewport_input.h"
#include "ui/widgets/tooltip.h"

namespace ballrig {

/// What the host program supplies to the Shell. With empty folders, nothing is kept between runs.
struct ShellEnvironment {
  Path settingsFolder{};
  Path stateFolder{};
  RenderPicture renderPicture{};  ///< For exports.
  std::string systemLanguage = "en";
  std::optional<std::string> language{};  ///< Overrides the settings for this run.
  std::optional<Theme> theme{};
  SystemFileDialog fileDialog{};
  std::optional<Browser> browser{};
  std::string pageAddress = "ballrig.html";  ///< What a copied link starts with.
  bool touchScreen = false;                  ///< Until the first click or tap shows what the user has.
  /// The version, the commit and the graphics, for a report of a fault.
  std::function<std::string()> about{};
};

/// The whole interface, from input events to a Stage and ImGui's draw data. It needs no window and no OpenGL,
/// so tests can drive it as a user would.
class Shell {
 public:
  Shell(Editor& editor, ImGuiSession& session, const ShellEnvironment& environment);

  InputQueue input;
  TouchInput fingers{input};

  /// The interface scale to build the fonts for, before the next frame.
  [[nodiscard]] double wantedScale(const glm::dvec2& windowPx, double desktopScale) const;
  /// Builds one frame. Afterwards, stage() and ImGui::GetDrawData() are ready to draw.
  void frame(const glm::dvec2& windowPx, double clockS);

  // A failure of any of these is shown in the Notice.
  void open(const Opened& opened);
  /// As if it were pasted.
  void openLink(const std::string& link);
  /// Goes on from the autosave's slot of this name, as after a page's reload. Returns false if there is none.
  bool resume(const std::string& slot) { return recovery_.resume(slot); }
  /// Blocks until unsaved work is in the autosave. For when the program must exit without asking.
  void autosaveNow();
  /// Handles the window's close button. hasQuit() is true once quitting would lose no work.
  void requestQuit();

  /// For when the system has ended full screen by itself.
  void leaveFullScreen() { window_.fullScreen = window_.presenting = false; }
  void warn(const Error& error);
  [[nodiscard]] bool hasShortcut(const Shortcut& shortcut);

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const WindowState& windowState() const { return window_; }
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }
  [[nodiscard]] Controls& controls() { return widgets_.controls; }
  /// For a screen reader, whose press comes with no input event.
  void pressControl(const std::string& name) {
    widgets_.controls.press(name);
    pacer_.requestFrames();
  }
  void reduceMotion(bool reduced) { widgets_.reducedMotion = reduced; }
  [[nodiscard]] const Activities& activities() const { return activities_; }
  [[nodiscard]] const Notice& notice() const { return notice_; }
  [[nodiscard]] bool exporting() const { return exports_.exporting(); }
  [[nodiscard]] bool hasQuit() const { return quit_; }
  [[nodiscard]] Cursor cursor() const { return cursor_; }
  [[nodiscard]] std::string title() const;
  /// The delay until the next frame if no input arrives. Empty means wait for input.
  [[nodiscard]] std::optional<double> nextFrameInS() const { return pacer_.nextFrameInS(); }

 private:
  [[nodiscard]] Screen screen() const;
  [[nodiscard]] bool isPhoneOnItsSide(const glm::dvec2& windowPx) const { return touch_ && windowPx.y < 500; }
  void applyPreferences();
  [[nodiscard]] std::vector<Command> currentCommands();
  void handleEvents(const Panel& panel, const std::vector<InputEvent>& events);
  void takeDrop(const FilesDropped& dropped);
  /// Returns whether any has tasks running.
  bool updateActivities();
  /// Returns the area left for the stage.
  Rect drawPanels(const Panel& panel, const glm::dvec2& windowPx);
  /// Draws the panels and the stage.
  void drawWorkspace(const Panel& panel, const glm::dvec2& windowPx, double elapsedS);
  /// Draws the gallery or the blank screen, which hide all else.
  void drawCover(const Panel& panel, const glm::dvec2& windowPx);
  void drawStage(const Panel& panel, const ActivityLook& look, const Rect& area);
  void drawCards(const Panel& panel, const ActivityLook& look, const Rect& stage);
  void planNextFrame(bool changed, bool working, std::optional<double> tooltipInS, double clockS);

  Editor& editor_;
  ImGuiSession& session_;
  ShellEnvironment environment_;
  Settings settings_;
  Preferences preferences_;
  Language language_ = english();
  Widgets widgets_{session_, language_};
  WindowState window_;
  Notice notice_{editor_, language_};
  Dialogs dialogs_{editor_};
  FilePicker files_;
  ShellContext context_{editor_, language_, window_, notice_, dialogs_, files_, activities_, settings_};
  Activities activities_;
  Recovery recovery_;
  ExportDialogs exports_;
  KeyClipboard clipboard_;
  Timeline timeline_;
  Gallery gallery_;
  ViewportInput pointer_{editor_};
  ToggleGhost ghost_;
  Tooltip tooltip_;
  Stage stage_;
  Cursor cursor_ = Cursor::Arrow;
  int sceneSeen_ = 0;
  bool quit_ = false;
  bool touch_;
  std::tuple<double, Theme, bool> styledFor_{};
  std::optional<double> lastClockS_;
  FramePacer pacer_;
};

}  // namespace ballrig
