#pragma once

#include <functional>

#include "exports/export.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Asks where to export and with what options, and then shows the export's progress.
class ExportDialogs {
 public:
  ExportDialogs(const ShellContext& context, RenderPicture renderPicture)
      : context_(context), renderPicture_(std::move(renderPicture)) {}

  /// Those that this system can write.
  [[nodiscard]] std::vector<ExportFormat> formats() const;
  /// Asks about a trail, waits for the bake, and opens the file chooser.
  void choose(const ExportFormat& format);
  [[nodiscard]] bool exporting() const { return static_cast<bool>(job_); }

  /// Draws the progress bar and a Cancel button. When the export ends, reports the outcome in the Notice.
  void draw(Widgets& widgets, Rect& room);

  /// Runs `action` now if nothing is being exported, or else once the export ends or the user abandons it.
  void beforeQuitting(const std::function<void()>& action);

 private:
  /// What the dialog's fields start with.
  struct Proposal {
    int scene;  ///< From Editor::scenesOpened().
    std::string caption;
    std::array<std::string, 2> rangeText;

    bool operator==(const Proposal&) const = default;
  };

  void chooseFile(const ExportFormat& format);
  void start(const ExportFormat& format, const OutputFile& output);
  void drawOptions(Widgets& widgets, const ExportFormat& format);

  ShellContext context_;
  RenderPicture renderPicture_;
  std::array<std::string, 2> sizeText_{"1280", "720"};
  std::array<std::string, 2> rangeText_;
  std::string caption_;
  std::optional<Proposal> proposed_;
  Task<> job_;
  Path jobPath_;  ///< Of the running export, or else the last one.

  bool succeeded_ = false;
};

}  // namespace ballrig
