#pragma once

#include <functional>
#include <ostream>
#include <vector>

#include "editor/work/work.h"
#include "ui/shell/panel.h"

namespace ballrig {

// Every way that the window writes a user's file, or drops their work. `then` runs only once it is safe to go
// on.

/// `wanted`, with a number added if such a file exists.
Path unusedName(const Path& wanted, const FileSystem& files);

/// Asks where to write. It neither proposes nor accepts one of `request.inputs`, or any file that a Work is
/// saved in, reads or was made from, but for the own file of `saving`.
void chooseOutput(const ShellContext& context, FileChooser::Request request,
                  const std::function<void(const OutputFile&)>& use, const Work* saving = nullptr);
/// Asks where, and then has `write` fill the file in the background.
void saveText(const ShellContext& context, FileChooser::Request request,
              const std::function<void(std::ostream&, const Progress&)>& write,
              Dialogs::Cancel cancel = Dialogs::Cancel::NotOffered);

/// Saves in place if the work has a file of its own, unless another program has changed that.
void saveWork(const ShellContext& context, Work& work, const std::function<void()>& then = {});
void saveWorkAs(const ShellContext& context, Work& work, const std::function<void()>& then = {});

/// Asks about each of `works`, and of their dependents, that is unsaved.
void beforeDropping(const ShellContext& context, std::vector<Work*> works, const std::function<void()>& then);
/// For an export that holds only what the scene does: if there is a trail, asks whether to keep it first.
void beforeLeavingOutTrail(const ShellContext& context, const std::function<void()>& then);

}  // namespace ballrig
