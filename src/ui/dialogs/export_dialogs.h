#pragma once

#include <functional>
#include <memory>

#include "exports/export.h"
#include "ui/dialogs/file_dialogs.h"

namespace ballrig {

/// Asks where to export and with what options, and then shows the export's progress.
class ExportDialogs {
 public:
  ExportDialogs(Editor& editor, Notice& notice, FileDialogs& files, RenderPicture renderPicture)
      : editor_(editor), notice_(notice), files_(files), renderPicture_(std::move(renderPicture)) {}

  /// Those that this system can write.
  [[nodiscard]] std::vector<ExportFormat> formats() const;
  /// Opens the file chooser. Call only when no bake is running. A picture is offered `caption`.
  void choose(const ExportFormat& format, const std::string& caption);
  [[nodiscard]] bool exporting() const { return static_cast<bool>(job_); }

  /// Draws the progress bar and a Cancel button. When the export ends, reports the outcome in the Notice.
  void draw(Widgets& widgets, Rect& room);

  /// Runs `action` now if nothing is being exported, or else once the export ends or the user abandons it.
  void beforeQuitting(std::function<void()> action);
  [[nodiscard]] bool asking() const { return static_cast<bool>(afterJob_); }
  void drawQuestion(Widgets& widgets);

 private:
  void start(const ExportFormat& format, const OutputFile& output);
  void drawOptions(Widgets& widgets, const ExportFormat& format);

  Editor& editor_;
  Notice& notice_;
  FileDialogs& files_;
  RenderPicture renderPicture_;
  std::array<std::string, 2> sizeText_{"1280", "720"};
  std::array<std::string, 2> rangeText_;
  std::string caption_;
  Task<> job_;
  Path jobPath_;  ///< Of the running export, or else the last one.
  std::function<void()> afterJob_;
  bool succeeded_ = false;
};

}  // namespace ballrig
