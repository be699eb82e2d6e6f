#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/widgets.h"

namespace ballrig {

/// A dialog with a line of text and a button for each answer.
struct Question {
  std::string title;
  std::string text;
  std::vector<std::string>
      answers;  ///< The buttons' text ids. The first is highlighted, and must never lose data.
  std::optional<std::size_t> onEnter{};
  std::size_t onEscape = 0;
};

/// Call every frame until it returns an answer's index. `given` closes the dialog with that answer.
std::optional<std::size_t> ask(Widgets& widgets, const char* name, const Question& question,
                               std::optional<std::size_t> given = {});

enum class SaveAnswer { Save, Discard, Cancel };

/// Asks whether to save the changes to `subject`. `title` is a text id.
std::optional<SaveAnswer> askToSave(Widgets& widgets, const char* title, const std::string& subject);

}  // namespace ballrig
