#include "ui/course/class_panel.h"

#include <fmt/format.h>
#include <algorithm>

#include "ui/course/class_dialogs.h"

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

}  // namespace

void showSelectedStep(const ClassDraft& draft, GuidedClass& guide) {
  guide.revise(draft.course());
  const auto step = draft.selected();
  step ? guide.start(draft.course(), *step) : guide.leave();
}

Rect ClassPanel::drawTabs(const Panel& panel, const Rect& side) {
  Widgets& widgets = panel.widgets;
  const glm::dvec2 heightPx(0, std::round(widgets.px(40)));
  widgets.beginPanel("class tabs", {side.min, {side.size.x, heightPx.y}}, {12, 6});
  for (const bool scene : {false, true}) {
    if (widgets.button(scene ? "class.tab_scene" : "class.tab_steps",
                       {.sizePx = {110, 0}, .on = dialogs_.sceneTab == scene}))
      dialogs_.sceneTab = scene;
    ImGui::SameLine();
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
  if (widgets.iconButton("class.hide", Icon::Close, {.flat = true})) dialogs_.editing = false;
  ImGui::End();
  return {side.min + heightPx, side.size - heightPx};
}

void ClassPanel::drawSteps(const Panel& panel, ClassDraft& draft) {
  Widgets& widgets = panel.widgets;
  const std::shared_ptr<const Course> course = draft.course();
  const float rowPx = ImGui::GetTextLineHeightWithSpacing();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  const std::size_t choices = draft.selected() ? course->steps.at(*draft.selected()).choices.size() : 0;
  const float formPx = widgets.px(390 + 31 * std::max(static_cast<double>(choices) - 2, 0.0));
  ImGui::BeginChild("steps", {0, std::max(ImGui::GetContentRegionAvail().y - formPx, 3.3F * rowPx)}, true);
  if (course->steps.empty()) Widgets::paragraph(widgets.language()("class.no_steps"), palette::kQuietText);
  if (std::exchange(scrolledTo_, draft.selected()) != draft.selected() && !ImGui::IsWindowHovered())
    ImGui::SetScrollY(rowPx * static_cast<float>(draft.selected().value_or(0)) -
                      ImGui::GetWindowHeight() / 2 + rowPx);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(course->steps.size()), rowPx);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const auto index = static_cast<std::size_t>(row);
      ImGui::PushID(row);
      const bool clicked =
          widgets.listItem(fmt::format("class.row#{}", row), rowLabel(*course, index, widgets.language()),
                           draft.selected() == index);
      ImGui::PopID();
      if (index > 0 && course->steps[index].part != course->steps[index - 1].part)
        Canvas(ImGui::GetWindowDrawList())
            .box({Widgets::itemRect().min, {Widgets::itemRect().size.x, 1}}, palette::kQuietText);
      if (!clicked) continue;
      draft.select(index);
      panel.notice.attempt([&] { showSelectedStep(draft, guide_); });
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

void ClassPanel::drawStepButtons(const Panel& panel, ClassDraft& draft) {
  const std::size_t count = draft.course()->steps.size();
  const std::size_t at = draft.selected().value_or(0);
  const auto offer = [&](const char* name, bool enabled, const std::function<void()>& edit) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = panel.widgets.button(name, {.on = name == std::string_view("class.add")});
    ImGui::EndDisabled();
    ImGui::SameLine(0, panel.widgets.px(4));
    if (pressed && panel.notice.attempt(edit)) panel.notice.attempt([&] { showSelectedStep(draft, guide_); });
  };
  offer("class.add", true, [&] { draft.add(withPresentScene({panel.editor.document()}, panel.editor)); });
  offer("class.update", count > 0,
        [&] { draft.changeStep([&](ClassStep& step) { step = withPresentScene(step, panel.editor); }); });
  offer("class.up", at > 0, [&] { draft.moveStep(at - 1); });
  offer("class.down", at + 1 < count, [&] { draft.moveStep(at + 1); });
  offer("class.delete", count > 0, [&] { draft.removeStep(); });
  ImGui::NewLine();
}

void ClassPanel::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  ClassDraft& draft = dialogs_.draft.value();
  if (guide_.running() && &guide_.course() == draft.course().get()) draft.select(guide_.index());
  widgets.beginPanel("class editor", rect, {12, 2}, true);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(6), std::round(widgets.px(5))});
  form_.drawTitle(panel, draft);
  drawSteps(panel, draft);
  drawStepButtons(panel, draft);
  if (draft.selected()) form_.draw(panel, draft);
  ImGui::PopStyleVar();
  ImGui::End();
  guide_.revise(draft.course());
}

}  // namespace ballrig
