#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/files/path.h"
#include "base/tasks/progress.h"
#include "lessons/assets.h"
#include "motion/rigs/takes.h"

// The one table of file formats, which the window, `bake`, `render` and `check` share.

namespace ballrig {

struct SceneText {
  std::string text;
};

/// The layer `course` reads it.
struct ClassText {
  Path file{};  ///< Empty for a built-in class or a link.
  std::string text;
  bool linked = false;  ///< Anyone may have written it, so it may name no file.
  bool shortForm = false;
  bool isTour = false;
  bool checked = false;                    ///< The caller has already checked every step.
  std::optional<std::size_t> firstStep{};  ///< If empty, a learner goes on from where they were.
};

/// A JSON object with a `marking` key. The layer `marking` reads it.
struct MarkingText {
  Path file;
  std::string text;
};

/// A rotation script, in UTF-8 with plain line ends.
struct ScriptText {
  Path file;
  std::string text;
};

/// A position track to open, or a ball's poses to mark: the two take different columns of one table.
struct TableText {
  std::string bytes;
};

/// A motion-capture clip. Its lesson reads it at each bake, so the scene holds only its path.
struct ClipFile {};

/// A file that is no scene by itself, such as a texture.
struct AssetFile {
  std::string extension;  ///< The usual one of its format.
};

/// Neither its content nor its name says what it is.
struct UnknownFile {
  std::string bytes;
  bool isText;
};

using Imported = std::variant<SceneText, ClassText, MarkingText, ScriptText, TableText, ClipFile, RigFile,
                              AssetFile, UnknownFile>;

/// Reads the file as the first format that recognises its content. If none does, its extension chooses, so
/// that a damaged file gets its own format's error. Throws InputError and Cancelled.
Imported importFile(const Path& file, Assets& assets, const Progress& progress);

/// The extensions of the files that open by themselves, for the Open dialog.
std::vector<std::string> sourceExtensions();

/// Whether the text is a JSON object with a `class` key. Throws InputError for bad JSON that may be one.
bool isClassText(std::string_view text);
/// Whether the text is meant as a marking, even a damaged one: a JSON object with a `marking` key.
bool isMarkingText(std::string_view text);
/// Whether the text is meant as a saved exercise or a student's copy of a class, even a damaged one.
bool isAnswerText(std::string_view text);

}  // namespace ballrig
