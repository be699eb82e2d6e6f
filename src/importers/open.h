#pragma once

#include <span>
#include <variant>

#include "importers/importer.h"
#include "lessons/source.h"

// Load, override and bake, for the window and the command line alike. All of it is safe on a worker.

namespace ballrig {

using Opened = std::variant<Source, ClassText, MarkingText, ScriptText>;

/// Whether the fault is in a script or an expression. Such a scene is work in progress, and may be saved.
bool isInTypedCode(const InputError& error, const Document& document);

/// A scene that was saved with a fault in its typed code. The window opens it, to be mended.
struct UnfinishedScene : InputError {
  UnfinishedScene(const InputError& cause, SceneFile saved) : InputError(cause), scene(std::move(saved)) {}
  SceneFile scene;
};

/// Opens a preset, a built-in class or a file of any format. The overrides apply to a Source only. Throws
/// InputError, naming the origin; it is an UnclearColumns if the user could choose a table's columns instead,
/// and may be an UnfinishedScene if there are no overrides.
Opened openAny(const Origin& origin, std::span<const Override> overrides, Assets& assets,
               const Progress& progress = {});

/// openAny() for a caller that needs a scene. A script gives sourceOfScript(); a class or a marking is
/// refused.
Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const Progress& progress = {});

/// The exercise's scene with that script, as imported data, so that Save never replaces the file. Throws
/// InputError, naming the file and the line, if the script does not run.
Source sourceOfScript(const ScriptText& script, std::span<const Override> overrides, Assets& assets,
                      const Progress& progress = {});

/// The overrides that make the left ball run a script.
std::vector<Override> scriptOverrides(const std::string& text);

/// Fills in the keys that default to what the scene's files say, and bakes.
Source sourceOfScene(Origin origin, const SceneFile& scene, Assets& assets, const Progress& progress);

}  // namespace ballrig
