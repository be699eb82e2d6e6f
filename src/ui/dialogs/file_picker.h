#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/session/settings.h"
#include "formats/images/video.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_chooser.h"

namespace ballrig {

/// What the web page does in place of a disk, file dialogs and ffmpeg.
struct Browser {
  /// Returns at once. If the user picks files with one of `extensions`, they arrive as a FilesDropped event.
  std::function<void(const std::vector<std::string>& extensions)> pickFiles;
  std::function<void(const Path&)> download;
  std::function<void(const std::string& fragment)> showInAddress;
  SaveVideo recordVideo;               ///< Writes an MP4. Empty if the browser has no encoder.
  std::function<void()> pickFolder{};  ///< The folder arrives as if it were dropped.
  std::function<std::string()> ownPage{};
  /// Brings back the user's files that were stored with an autosave's folder.
  std::function<void(const Path& slot)> restoreFiles{};
};

/// Asks the user for a file: with our own chooser, the system's, or the browser's.
class FilePicker {
 public:
  FilePicker(FileSystem& files, Dialogs& dialogs, Settings& settings, SystemFileDialog systemDialog,
             std::optional<Browser> browser)
      : files_(files),
        dialogs_(dialogs),
        settings_(settings),
        systemDialog_(std::move(systemDialog)),
        browser_(std::move(browser)) {}

  /// Set in the web page.
  [[nodiscard]] const std::optional<Browser>& browser() const { return browser_; }
  void noteRecent(const Path& file) {
    if (!file.empty()) settings_.noteRecentFile(file);
  }

  /// In a browser a folder arrives as a drop, and `use` is not called. To write, use chooseOutput().
  void choose(FileChooser::Request request);
  /// Returns whether the files answer a request that choose() gave to the browser.
  bool takePicked(const FilesDropped& dropped);

 private:
  FileSystem& files_;
  Dialogs& dialogs_;
  Settings& settings_;
  SystemFileDialog systemDialog_;
  std::optional<Browser> browser_;
  std::optional<FileChooser::Request> awaitedPick_;
};

/// The first of `paths` that has the earliest of `extensions`.
std::optional<Path> firstWithExtension(std::span<const Path> paths, std::span<const std::string> extensions);

}  // namespace ballrig
