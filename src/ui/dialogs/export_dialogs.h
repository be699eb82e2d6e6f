#pragma once

#include <functional>
#include <memory>

#include "exports/export.h"
#include "ui/dialogs/file_dialogs.h"

namespace ballrig {

/// Asks where to export and at what size, and then watches the job.
class ExportDialogs {
 public:
  ExportDialogs(Editor& editor, Notice& notice, FileDialogs& files, RenderPicture renderPicture)
      : editor_(editor), notice_(notice), files_(files), renderPicture_(std::move(renderPicture)) {}

  /// For when no bake is under way.
  void choose(const ExportFormat& format);
  [[nodiscard]] bool exporting() const { return static_cast<bool>(job_); }

  /// The progress, with a way to cancel; at the end, the outcome goes to the notice.
  void draw(Widgets& widgets, Rect& room);

  /// Does it now if nothing is being exported, and otherwise once that is done or the user has given it up.
  void beforeQuitting(std::function<void()> action);
  [[nodiscard]] bool asking() const { return static_cast<bool>(afterJob_); }
  void drawQuestion(Widgets& widgets);

 private:
  void start(const ExportFormat& format, const OutputFile& output);
  void drawSize(Widgets& widgets);

  Editor& editor_;
  Notice& notice_;
  FileDialogs& files_;
  RenderPicture renderPicture_;
  std::array<std::string, 2> sizeText_{"1280", "720"};
  Task<> job_;
  std::string jobName_;  ///< Of the file that it writes.
  std::function<void()> afterJob_;
  bool succeeded_ = false;
};

}  // namespace ballrig
