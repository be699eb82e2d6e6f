#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/jobs/autosave.h"
#include "ui/inspector/inspector.h"
#include "ui/viewport/viewport_input.h"

#include "ui/shell/frame_pacer.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/tooltip.h"

namespace ballrig {

/// What the interface has of the world outside it. With empty folders, nothing is kept between runs.
struct ShellEnvironment {
  Path settingsFolder{};
  Path stateFolder{};
  RenderPicture renderPicture{};  ///< For exports.
  std::string systemLanguage = "en";
  std::optional<std::string> language{};  ///< For this run, whatever the settings say.
  std::optional<Theme> theme{};
};

/// The whole interface, from input events to a Stage and ImGui's draw data. It needs no window and no OpenGL,
/// so tests work it as a user does.
class Shell {
 public:
  Shell(Editor& editor, ImGuiSession& session, const ShellEnvironment& environment);

  InputQueue input;

  /// What the fonts are to be built for, before the next frame.
  [[nodiscard]] double wantedScale(const glm::dvec2& windowPx, double desktopScale) const;
  /// Builds one frame. Afterwards, stage() and ImGui::GetDrawData() are ready to draw.
  void frame(const glm::dvec2& windowPx, double clockS);
  /// The window's close button. windowState().quit follows, once nothing would be lost.
  void requestQuit();
  /// For when the program must end with no questions: returns once unsaved work is in the autosave.
  void autosaveNow();

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const WindowState& windowState() const { return windowState_; }
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }
  [[nodiscard]] const GuidedClass& guide() const { return guide_; }
  [[nodiscard]] const Notice& notice() const { return notice_; }
  [[nodiscard]] bool exporting() const { return exports_.exporting(); }
  [[nodiscard]] Cursor cursor() const { return cursor_; }
  [[nodiscard]] std::string title() const;
  /// How soon the next frame is due if there is no input. None means never.
  [[nodiscard]] std::optional<double> nextFrameInS() const { return pacer_.nextFrameInS(); }

 private:
  void applyPreferences();
  [[nodiscard]] bool inDialog() const {
    return exports_.asking() || files_.showing() || progressDialog_.pending();
  }
  [[nodiscard]] std::vector<Command> currentCommands();
  /// Returns where the stage goes.
  Rect drawPanels(const Panel& panel, const glm::dvec2& windowPx);
  /// Returns whether there is one.
  bool noticeNewScene();
  void handleEvents(const Panel& panel, const std::vector<InputEvent>& events);
  void goOnQuitting();
  void drawDialogs(const Panel& panel);
  void drawMessages(const Panel& panel, const Rect& stage);
  void drawStage(const Panel& panel, const Rect& area);

  Editor& editor_;
  ImGuiSession& session_;
  Settings settings_;
  Preferences preferences_;
  std::string systemLanguage_;
  Language language_ = english();
  GuidedClass guide_{editor_};
  Widgets widgets_;
  Notice notice_;
  ProgressDialog progressDialog_{editor_, notice_};
  FileDialogs files_;
  WindowState windowState_;
  ExportDialogs exports_;
  Autosave autosave_;
  KeyClipboard clipboard_;
  Inspector inspector_;
  Timeline timeline_;
  ViewportInput pointer_;
  Tooltip tooltip_;
  Stage stage_;
  Cursor cursor_ = Cursor::Arrow;
  int sceneSeen_ = 0;
  std::pair<double, Theme> styledFor_{};
  std::optional<double> lastClockS_;
  FramePacer pacer_;
};

}  // namespace ballrig
