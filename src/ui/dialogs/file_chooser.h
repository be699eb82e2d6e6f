#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files/output_file.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// A dialog that picks a file to read or to write.
class FileChooser {
 public:
  struct Request {
    std::string title;  ///< A text id.
    std::vector<std::string>
        extensions;  ///< The files to list. A name to write is given the first if it has none.
    Path start;      ///< A folder, and after it a name to suggest.
    bool writing = false;
    std::vector<Path> inputs{};  ///< Files that a name to write must not be.
    /// If this throws an Error, the dialog shows it and stays open.
    std::function<void(const Path&)> use;
    std::function<void(Widgets&)> drawOptions{};
  };

  FileChooser(FileSystem& files, Request request);

  /// Returns false once it has closed.
  bool draw(Widgets& widgets);

 private:
  void enter(const Path& folder);
  void drawEntries(Widgets& widgets);
  void accept();

  FileSystem& files_;
  Request request_;
  Path folder_;
  std::vector<FolderEntry> entries_;
  std::string name_;
  Path replacing_;  ///< The file that the user has been asked about.
  std::optional<Error> problem_;
  bool wantsFocus_ = true;
  bool done_ = false;
};

}  // namespace ballrig
