#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/jobs/autosave.h"
#include "ui/inspector/inspector.h"
#include "ui/viewport/viewport_input.h"

#include "homework/exercise.h"
#include "ui/course/class_panel.h"
#include "ui/marking/marks_panel.h"
#include "ui/rig/rig_panel.h"
#include "ui/shell/frame_pacer.h"
#include "ui/shell/gallery.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/toggle_ghost.h"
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
};

/// The whole interface, from input events to a Stage and ImGui's draw data. It needs no window and no OpenGL,
/// so tests can drive it as a user would.
class Shell {
 public:
  Shell(Editor& editor, ImGuiSession& session, const ShellEnvironment& environment);

  InputQueue input;

  /// The interface scale to build the fonts for, before the next frame.
  [[nodiscard]] double wantedScale(const glm::dvec2& windowPx, double desktopScale) const;
  /// Builds one frame. Afterwards, stage() and ImGui::GetDrawData() are ready to draw.
  void frame(const glm::dvec2& windowPx, double clockS);
  /// Handles the window's close button. windowState().quit is set once quitting would lose no work.
  void requestQuit();
  /// Blocks until unsaved work is in the autosave. For when the program must exit without asking.
  void autosaveNow();
  /// As if it were pasted. A failure is shown in the Notice.
  void openLink(const std::string& link);
  void giveClass(const Course& course, const Path& file, std::size_t step) {
    classes_.give(course, file, step);
  }
  [[nodiscard]] bool hasUnsavedWork() const {
    return guide_.userWorkspace().edits.history.unsaved() || classes_.unsaved() != nullptr;
  }
  /// Recovers the newest autosave on offer, if there is one, without asking.
  void recoverNewest();
  /// For when the system has ended full screen by itself.
  void leaveFullScreen() { windowState_.fullScreen = windowState_.presenting = false; }
  void warn(const Error& error);
  [[nodiscard]] bool hasShortcut(const Shortcut& shortcut);

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const WindowState& windowState() const { return windowState_; }
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }
  [[nodiscard]] const GuidedClass& guide() const { return guide_; }
  [[nodiscard]] const Notice& notice() const { return notice_; }
  [[nodiscard]] const ClassMarks& marks() const { return marks_; }
  [[nodiscard]] bool exporting() const { return exports_.exporting(); }
  [[nodiscard]] Cursor cursor() const { return cursor_; }
  [[nodiscard]] std::string title() const;
  /// The delay until the next frame if no input arrives. Empty means wait for input.
  [[nodiscard]] std::optional<double> nextFrameInS() const { return pacer_.nextFrameInS(); }

 private:
  void applyPreferences();
  [[nodiscard]] bool inDialog() const {
    return exports_.asking() || files_.showing() || classes_.showing() || progressDialog_.pending();
  }
  [[nodiscard]] bool showsMarks() const { return !marks_.empty() && !guide_.running(); }
  [[nodiscard]] bool showsRig() const { return windowState_.rig && canBeRigged(editor_.document()); }
  /// Draws the rig panel or the marks, if either is open.
  bool drawWidePanel(const Panel& panel, const Rect& rect);
  void drawSide(const Panel& panel, Rect rect, bool inspector);
  void recoverClass();
  void takeDrop(const FilesDropped& dropped);
  /// The width of a wide panel if one is open, or else of the inspector if `inspector` asks for it.
  [[nodiscard]] double sideWidthPx(double windowWidthPx, bool inspector) const;
  [[nodiscard]] std::vector<Command> currentCommands();
  /// Returns the area left for the stage.
  Rect drawPanels(const Panel& panel, const glm::dvec2& windowPx);
  Rect drawPresentation(const Panel& panel, const glm::dvec2& windowPx);
  /// Draws the panels and the stage.
  void drawWorkspace(const Panel& panel, const glm::dvec2& windowPx, double elapsedS);
  /// Draws the gallery or the blank screen, which hide all else.
  void drawCover(const Panel& panel, const glm::dvec2& windowPx);
  /// Resets the inspector and the timeline if another scene has been opened. Returns whether it did.
  bool resetIfSceneChanged();
  void handleEvents(const Panel& panel, const std::vector<InputEvent>& events);
  void continueQuitting();
  void drawDialogs(const Panel& panel);
  void drawMessages(const Panel& panel, const Rect& stage);
  void drawStage(const Panel& panel, const Rect& area);

  Editor& editor_;
  ImGuiSession& session_;
  Settings settings_;
  Preferences preferences_;
  std::string systemLanguage_;
  std::string pageAddress_;
  Language language_ = english();
  GuidedClass guide_{editor_};
  Widgets widgets_;
  Notice notice_;
  ProgressDialog progressDialog_{editor_, notice_};
  FileDialogs files_;
  ClassDialogs classes_;
  ClassPanel classPanel_{classes_, guide_};
  WindowState windowState_;
  ExportDialogs exports_;
  Autosave autosave_;
  KeyClipboard clipboard_;
  Inspector inspector_;
  RigPanel rigPanel_;
  ClassMarks marks_{editor_.assets(), editor_.tasks()};
  MarksPanel marksPanel_{marks_};
  Timeline timeline_;
  Gallery gallery_;
  ViewportInput pointer_;
  ToggleGhost ghost_;
  Tooltip tooltip_;
  Stage stage_;
  Cursor cursor_ = Cursor::Arrow;
  int sceneSeen_ = 0;
  std::pair<double, Theme> styledFor_{};
  std::optional<double> lastClockS_;
  FramePacer pacer_;
};

}  // namespace ballrig
