#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/path.h"

namespace ballrig {

// What a program that is started by a double click needs of the system.

/// The words after the program's name, in UTF-8.
std::vector<std::string> commandLineWords(int argc, char** argv);

/// Closes the console if Windows made one just for this program. Returns whether standard error now goes
/// nowhere.
bool leaveOwnConsole();

/// For a failure that would otherwise be unseen: only where leaveOwnConsole() has returned true.
void showErrorBox(const std::string& text);

/// The licence notices inside the program, or empty where they are a file beside it.
std::string_view bundledNotices();

/// A function or variable of a `library` that is already loaded, or of the program if that is null. Null if
/// there is none, and always on Windows.
void* loadedSymbol(const char* library, const char* name);

struct FileQuestion {
  std::string title;
  std::vector<std::string> extensions;
  Path folder;
  std::string name;
  bool writing;  ///< The dialog then asks before it returns an existing file.
  bool wantsFolder = false;
};

/// Blocks until the user has chosen a file, or cancelled.
using SystemFileDialog = std::function<std::optional<Path>(const FileQuestion&)>;

/// Empty on a system that has no Open and Save dialogs of its own.
SystemFileDialog systemFileDialog();

}  // namespace ballrig
