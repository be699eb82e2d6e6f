#pragma once

#include <string>
#include <vector>

#include "editor/keys/key_selection.h"
#include "ui/dialogs/export_dialogs.h"

namespace ballrig {

// The commands that every activity has, with their present states. Each activity adds its own.

/// `pageAddress` is what a copied link starts with.
void addFileCommands(std::vector<Command>& commands, const ShellContext& context, ExportDialogs& exports,
                     const std::string& pageAddress);
/// `prompts` is that of the ActivityLook.
void addEditCommands(std::vector<Command>& commands, const ShellContext& context, KeyClipboard& clipboard,
                     bool prompts);
void addViewCommands(std::vector<Command>& commands, const ShellContext& context);
void addAboutCommand(std::vector<Command>& commands, const ShellContext& context,
                     const std::function<std::string()>& about);
/// `preferences` are those in use, which the command line may have overridden.
void addPreferenceCommands(std::vector<Command>& commands, const ShellContext& context,
                           Preferences& preferences);
void addPlayCommands(std::vector<Command>& commands, Editor& editor);

}  // namespace ballrig
