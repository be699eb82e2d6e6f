#include "ui/dialogs/question.h"

namespace ballrig {

std::optional<std::size_t> ask(Widgets& widgets, const char* name, const Question& question,
                               std::optional<std::size_t> given) {
  if (!widgets.beginDialog(name, question.title, 460)) return std::nullopt;
  Widgets::paragraph(question.text, palette::kQuietText);
  ImGui::Spacing();
  if (question.onEnter && isPressedNow(KeyCode::Enter)) given = question.onEnter;
  if (isPressedNow(KeyCode::Escape)) given = question.onEscape;
  for (std::size_t i = 0; i < question.answers.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    if (widgets.button(question.answers[i], {.sizePx = {120, 32}, .on = i == 0})) given = i;
  }
  if (given) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return given;
}

std::optional<SaveAnswer> askToSave(Widgets& widgets, const char* title, const std::string& subject) {
  const auto answer = ask(widgets, title,
                          {.title = widgets.language()(title),
                           .text = widgets.language()({"unsaved.text", {subject}}),
                           .answers = {"unsaved.save", "unsaved.discard", "ui.cancel"},
                           .onEnter = static_cast<std::size_t>(SaveAnswer::Save),
                           .onEscape = static_cast<std::size_t>(SaveAnswer::Cancel)});
  return answer ? std::optional(static_cast<SaveAnswer>(*answer)) : std::nullopt;
}

}  // namespace ballrig
