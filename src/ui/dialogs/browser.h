#pragma once

#include <functional>
#include <string>
#include <vector>

#include "exports/export.h"

namespace ballrig {

/// What the web page does in place of a disk, file dialogs and ffmpeg.
struct Browser {
  /// Returns at once. If the user picks files with one of `extensions`, they arrive as a FilesDropped event.
  std::function<void(const std::vector<std::string>& extensions)> pickFiles;
  std::function<void(const Path&)> download;
  std::function<void(const std::string& fragment)> showInAddress;
  std::string videoExtension;  ///< Empty if the browser cannot record.
  SaveVideo recordVideo;
  std::function<void()> pickFolder{};  ///< The folder arrives as if it were dropped.
  std::function<std::string()> ownPage{};
};

}  // namespace ballrig
