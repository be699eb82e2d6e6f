#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files/output_file.h"
#include "base/system/desktop.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// A dialog that picks a file to read or to write.
class FileChooser {
 public:
  struct Request {
    std::string title;  ///< A text id.
    /// The extensions to list. When writing, the first is appended unless the name already ends with it.
    std::vector<std::string> extensions;
    Path start;  ///< The starting folder, followed by a file name to suggest.
    bool writing = false;
    std::vector<Path> inputs{};  ///< Files that must not be overwritten.
    /// If this throws an Error, the dialog shows it and stays open.
    std::function<void(const Path&)> use{};
    std::function<void(Widgets&)> drawOptions{};
    bool downloading = false;  ///< Only a name is asked for, since a browser chooses the folder.
    bool wantsFolder = false;  ///< With no name typed, the folder on show is chosen.
  };

  /// With a `systemDialog`, that picks the file, and this dialog shows only for options or a problem.
  FileChooser(FileSystem& files, SystemFileDialog systemDialog, Request request);

  /// Returns false once the dialog has closed.
  bool draw(Widgets& widgets);

 private:
  void enter(const Path& folder);
  void drawEntries(Widgets& widgets);
  void drawBrowser(Widgets& widgets);
  void drawNewFolder(Widgets& widgets);
  void drawName(Widgets& widgets);
  void askSystem(const Language& language);
  void accept();

  FileSystem& files_;
  SystemFileDialog systemDialog_;
  Request request_;
  Path folder_;
  std::vector<FolderEntry> entries_;
  std::string name_;
  std::optional<std::string> newFolder_;  ///< Set while its name is being typed.
  Path replacing_;  ///< The existing file that the user has been asked to confirm replacing.
  std::optional<Error> problem_;
  bool wantsFocus_ = true;
  bool wantsSystem_ = true;
  bool done_ = false;
};

}  // namespace ballrig
