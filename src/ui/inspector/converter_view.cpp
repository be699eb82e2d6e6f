#include <fmt/format.h>

#include "ui/inspector/inspector_views.h"
#include "ui/widgets/field_grid.h"

namespace ballrig {

namespace {

constexpr double kFormGapPx = 3;

struct FormView {
  RotationForm form;
  std::string id;
  std::vector<std::string> headings;  ///< One for each field of a row.
};

void drawOrders(const Panel& panel, Converter& converter) {
  const std::vector<std::string> names = eulerOrderNames();
  if (const auto chosen = panel.widgets.choice("converter.order", names, converter.shownOrder().name()))
    converter.order = EulerOrder::named(*chosen);
}

void drawForm(const Panel& panel, Converter& converter, const FormView& view) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const auto columns = static_cast<float>(view.headings.size());
  const float fieldPx =
      std::floor((ImGui::GetContentRegionAvail().x - (columns - 1) * widgets.px(kFormGapPx)) / columns);
  Widgets::paragraph(language(view.id), palette::kAccent);
  widgets.tag(view.id + "#title");
  if (view.form == RotationForm::Euler) drawOrders(panel, converter);

  ImGui::PushFont(widgets.fonts().small);
  const float pitchPx = fieldPx + widgets.px(kFormGapPx);
  drawColumnHeadings(view.headings, pitchPx);
  const std::vector<double> numbers = converter.numbers(view.form);
  bool typedIn = false;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i % view.headings.size() != 0) ImGui::SameLine(0, widgets.px(kFormGapPx));
    panel.numberField(fmt::format("{}#{}", view.id, i), numbers[i], fieldPx, [&](double typed) {
      typedIn = true;
      converter.type(panel.editor, view.form, i, typed);
    });
  }
  std::vector<std::string> equivalent;
  for (const double value : converter.equivalent(view.form))
    equivalent.push_back(widgets.language().numerals(formatCompact(value)));
  if (!equivalent.empty()) {
    drawColumnHeadings(equivalent, pitchPx, 0, palette::kText);
    Widgets::paragraph(language(view.id + ".twin"), palette::kQuietText);
    widgets.tag(view.id + ".twin");
  }
  if (const auto& remark = converter.remark(); remark && remark->form == view.form) {
    Widgets::paragraph(language(remark->text), remark->fault ? palette::kError : palette::kWarning);
    widgets.tag("converter.remark");
    if (converter.canOrthonormalise() && widgets.button("converter.mend"))
      panel.notice.attempt([&] { converter.orthonormalise(panel.editor); });
    const float hiddenPx = ImGui::GetCursorPosY() - ImGui::GetScrollY() - ImGui::GetWindowHeight();
    if (typedIn && hiddenPx > 0) ImGui::SetScrollY(ImGui::GetScrollY() + hiddenPx);
  }
  ImGui::PopFont();
  ImGui::Spacing();
}

}  // namespace

void drawConverter(const Panel& panel, Converter& converter, const std::string& parameter) {
  converter.follow(panel.editor, parameter);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      {panel.widgets.px(kFormGapPx), panel.widgets.px(kFormGapPx)});
  for (const FormView& view :
       {FormView{RotationForm::Euler, "converter.euler", {"x (°)", "y (°)", "z (°)"}},
        FormView{RotationForm::Quaternion, "converter.quaternion", {"w", "x", "y", "z"}},
        FormView{RotationForm::AxisAngle, "converter.axis_angle", {"x", "y", "z", "θ (°)"}},
        FormView{RotationForm::Matrix, "converter.matrix", {"x", "y", "z"}}}) {
    drawForm(panel, converter, view);
  }
  ImGui::PopStyleVar();
}

}  // namespace ballrig
