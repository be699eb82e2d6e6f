#include "ui/inspector/expression_field.h"

#include <imgui_stdlib.h>

#include "base/strings.h"
#include "homework/exercise.h"

namespace ballrig {

namespace {

/// Shows an excerpt of the text with the error marked, because the field may have scrolled past the error.
void pointAt(const Widgets& widgets, const std::string& text, std::size_t offset) {
  if (offset >= text.size()) return;
  constexpr std::size_t kLead = 18;
  std::size_t start = offset > kLead ? offset - kLead : 0;
  while (continuesCharacter(text, start)) ++start;
  std::size_t end = offset + 1;
  const auto inWord = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  while (continuesCharacter(text, end) || (inWord(offset) && inWord(end) && end < offset + kLead)) ++end;

  const Canvas canvas(ImGui::GetWindowDrawList());
  const ImFont* font = widgets.fonts().body;
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(18)});
  const Rect row = Widgets::itemRect();
  const double gap = widgets.px(3);
  const Rect lead = canvas.text(row.min, {0, 0}, font, palette::kQuietText,
                                (start > 0 ? "…" : "") + text.substr(start, offset - start));
  const std::string wrong = text.substr(offset, end - offset);
  const Rect mark{{lead.max().x + 1, row.min.y - 1}, textSize(font, wrong) + glm::dvec2(2 * gap, 2)};
  canvas.box(mark, palette::kError, gap);
  canvas.text(mark.centre(), {0.5, 0.5}, font, palette::kInset, wrong);
  canvas.text({mark.max().x + 1, row.min.y}, {0, 0}, font, palette::kQuietText,
              fitted(text.substr(end, 2 * kLead), font, row.max().x - mark.max().x));
}

std::optional<std::string> chooseExample(Widgets& widgets, const Parameter& parameter,
                                         const std::string& text) {
  if (parameter.examples.empty()) return std::nullopt;
  std::vector<std::string> names;
  std::string current;
  for (const auto& example : parameter.examples) {
    names.push_back(example.first);
    if (example.second == text) current = example.first;
  }
  const auto chosen = widgets.choice("examples." + parameter.key, names, current);
  if (!chosen) return std::nullopt;
  return parameter.examples[static_cast<std::size_t>(std::ranges::find(names, *chosen) - names.begin())]
      .second;
}

}  // namespace

void ExpressionField::draw(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  Widgets& widgets = panel.widgets;
  const std::string name = parameter.textId();
  if (accepted_ != editor.document().text(parameter.key)) {
    text_ = editor.document().text(parameter.key);
    beforeTyping_ = text_;
    mistake_.reset();
  }
  bool changed = false;
  if (const auto example = chooseExample(widgets, parameter, text_)) {
    text_ = *example;
    changed = true;
  }

  const auto& initial = std::get<std::string>(parameter.initial);
  // Offer no reset in an exercise, since the default expression would give away the answer.
  const bool resettable = text_ != initial && !isExercise(editor.document());

  Widgets::caption(widgets.language()(name));
  ImGui::SameLine(widgets.px(30));
  ImGui::SetNextItemWidth(resettable ? -ImGui::GetFrameHeight() - widgets.px(2) : -1);
  ImGui::PushFont(widgets.fonts().small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(7), widgets.paddingPx(6)});
  Widgets::keepTextOnEscape("##" + name);
  changed = ImGui::InputText(("##" + name).c_str(), &text_) || changed;
  ImGui::PopStyleVar();
  ImGui::PopFont();
  widgets.tagField(name, text_);
  if (ImGui::IsItemActivated()) beforeTyping_ = editor.document().text(parameter.key);
  const bool left = ImGui::IsItemDeactivated();
  const Rect field = Widgets::itemRect();
  if (resettable) {
    ImGui::SameLine(0, widgets.px(2));
    if (widgets.iconButton("ui.reset#" + parameter.key, Icon::Reset,
                           {.flat = true, .ink = palette::kQuietText})) {
      text_ = initial;
      changed = true;
    }
  }
  if (changed) {
    try {
      editor.edits.set(parameter.key, text_);
      mistake_.reset();
    } catch (const InputError& error) {
      mistake_ = error;
      // The last text that parsed is an unintended fragment, such as the 2 of 2*posZ.
      editor.edits.history.cancelGesture();
      // Save, for one, ends the gesture in mid word.
      editor.edits.set(parameter.key, beforeTyping_);
    }
  }
  if (left) editor.edits.history.endGesture();
  accepted_ = editor.document().text(parameter.key);

  const std::optional<InputError>& fault = mistake_ ? mistake_ : editor.preview.error();
  if (!fault || fault->where().key != parameter.key) return;
  Canvas(ImGui::GetWindowDrawList()).outline(field, palette::kError, widgets.px(5), widgets.px(1.5));
  if (const auto offset = fault->where().offset) pointAt(widgets, text_, *offset);
  Widgets::paragraph(widgets.language()(fault->message()), palette::kError);
  widgets.tag("mistake#" + parameter.key);
  // The last good take holds this very text if it ran a script instead.
  if (const std::string& used = editor.take().document().text(parameter.key); used != text_)
    Widgets::paragraph(widgets.language()({"ui.still_using", {used}}), palette::kQuietText);
}

}  // namespace ballrig
