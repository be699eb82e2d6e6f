#include "ui/course/class_panel.h"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

namespace ballrig {
namespace {

std::string rowLabel(const Course& course, std::size_t index, const Language& language) {
  const ClassStep& step = course.steps[index];
  std::string words = step.caption.in(language);
  std::ranges::replace(words, '\n', ' ');
  const std::string scene =
      language(step.preset.empty() ? "lesson." + step.document.schema().lesson : "preset." + step.preset);
  return fmt::format("{}  {}", index + 1, words.empty() ? scene : words);
}

void drawStepButtons(const Panel& panel, ClassEditor& editor) {
  Widgets& widgets = panel.widgets;
  const auto offer = [&](const char* name, const std::string& label, bool enabled,
                         const std::function<void()>& edit) {
    ImGui::BeginDisabled(!enabled);
    if (widgets.button(name, label, {.on = name == std::string_view("class.add")}))
      panel.notice.attempt(edit);
    ImGui::EndDisabled();
    ImGui::SameLine(0, widgets.px(4));
  };
  const Language& language = panel.language;
  const std::size_t count = editor.course()->steps.size();
  const std::size_t at = editor.lastSelected().value_or(0);
  const bool selected = editor.selected().has_value();
  offer("class.add", language("class.add"), true, [&] { editor.addStep(); });
  if (selected) {
    offer("class.up", language("class.up"), at > 0, [&] { editor.moveStep(false); });
    offer("class.down", language("class.down"), at + 1 < count, [&] { editor.moveStep(true); });
    offer("class.delete", language("class.delete"), true, [&] { editor.removeStep(); });
  } else if (count > 0) {
    offer("class.use", language({"class.use", {at + 1}}), true, [&] { editor.replaceScene(); });
  }
  ImGui::NewLine();
  if (!selected && count > 0) Widgets::paragraph(widgets.prompt("class.not_a_step"), palette::kQuietText);
}

}  // namespace

void ClassPanel::drawSteps(const Panel& panel, ClassEditor& editor) {
  Widgets& widgets = panel.widgets;
  const std::shared_ptr<const Course> course = editor.course();
  const float rowPx = widgets.listRowPx() + ImGui::GetStyle().ItemSpacing.y;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  const float formPx = StepForm::heightPx(widgets, editor);
  ImGui::BeginChild("steps", {0, std::max(ImGui::GetContentRegionAvail().y - formPx, 3.3F * rowPx)}, true);
  if (course->steps.empty()) Widgets::paragraph(widgets.prompt("class.no_steps"), palette::kQuietText);
  if (std::exchange(scrolledTo_, editor.selected()) != editor.selected() && !ImGui::IsWindowHovered())
    ImGui::SetScrollY(rowPx * static_cast<float>(editor.lastSelected().value_or(0)) -
                      ImGui::GetWindowHeight() / 2 + rowPx);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(course->steps.size()), rowPx);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const auto index = static_cast<std::size_t>(row);
      ImGui::PushID(row);
      const bool clicked =
          widgets.listItem(fmt::format("class.row#{}", row), rowLabel(*course, index, widgets.language()),
                           editor.selected() == index);
      ImGui::PopID();
      if (index > 0 && course->steps[index].part != course->steps[index - 1].part)
        Canvas(ImGui::GetWindowDrawList())
            .box({Widgets::itemRect().min, {Widgets::itemRect().size.x, 1}}, palette::kQuietText);
      if (clicked) panel.notice.attempt([&] { editor.select(index); });
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

void ClassPanel::draw(const Panel& panel, ClassEditor& editor, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  widgets.beginPanel("class editor", rect, {12, 2}, true);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(6), std::round(widgets.px(5))});
  form_.drawTitle(panel, editor);
  drawSteps(panel, editor);
  drawStepButtons(panel, editor);
  if (editor.selected()) form_.draw(panel, editor);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace ballrig
