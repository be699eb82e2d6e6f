#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/error.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// A dialog that picks a file to read or to write.
class FileChooser {
 public:
  struct Request {
    std::string title;  ///< A text id.
    std::vector<std::string>
        extensions;               ///< The files to list. A name to write is given the first if it has none.
    std::filesystem::path start;  ///< A folder, and after it a name to suggest.
    bool writing = false;
    /// If this throws an Error, the dialog shows it and stays open.
    std::function<void(const std::filesystem::path&)> use;
    std::function<void(Widgets&)> drawOptions{};
  };

  explicit FileChooser(Request request);

  /// Returns false once it has closed.
  bool draw(Widgets& widgets);

 private:
  struct Entry {
    std::string name;
    bool isFolder;
  };

  void enter(const std::filesystem::path& folder);
  void drawEntries(Widgets& widgets);
  void accept();

  Request request_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::filesystem::path replacing_;  ///< The file that the user has been asked about.
  std::optional<Error> problem_;
  bool wantsFocus_ = true;
  bool done_ = false;
};

}  // namespace ballrig
