#include "base/strings.h"
#include "overlay/imgui_versions.h"
#include "ui/inspector/inspector_views.h"

namespace ballrig {

namespace {

void drawTitle(Widgets& widgets, const Message& title) {
  ImGui::PushFont(widgets.fonts().small);
  Widgets::paragraph(widgets.language()(title), palette::kQuietText);
  ImGui::PopFont();
  widgets.tag(title.id);
}

/// Uses the value's greatest width, not its current one, or the rows would jump about during playback.
double rowHeightPx(const Widgets& widgets, const Listing::Row& row, const ImFont* font) {
  const glm::dvec2 codePx = textSize(font, row.code);
  const double valuePx = widgets.px(row.valuePx) * heightOf(font) / heightOf(widgets.fonts().small);
  const bool twoLines = codePx.x + valuePx + widgets.px(21) > ImGui::GetContentRegionAvail().x;
  return std::round((twoLines ? 2.1 : 1) * codePx.y + widgets.px(8));
}

/// The largest font in which the whole listing is in view.
const ImFont* fontFor(const Widgets& widgets, const Listing& listing) {
  const glm::dvec2 roomPx = fromImGui(ImGui::GetContentRegionAvail());
  for (const ImFont* font : {widgets.fonts().caption, widgets.fonts().body}) {
    glm::dvec2 sizePx(0, textSize(widgets.fonts().small, widgets.language()(listing.footnote), roomPx.x).y);
    for (const Listing::Row& row : listing.rows) {
      const double valuePx = widgets.px(row.valuePx) * heightOf(font) / heightOf(widgets.fonts().small);
      sizePx = {std::max({sizePx.x, textSize(font, row.code).x, valuePx}),
                sizePx.y + rowHeightPx(widgets, row, font) + 1};
    }
    if (sizePx.x + widgets.px(14) <= roomPx.x && sizePx.y + widgets.px(10) <= roomPx.y) return font;
  }
  return widgets.fonts().small;
}

void drawRow(const Panel& panel, const Listing::Row& row, const ImFont* font) {
  Widgets& widgets = panel.widgets;
  const std::string value = widgets.language()(row.value);
  const glm::dvec2 inset(widgets.px(7), widgets.px(4));
  ImGui::Dummy(toImGui({ImGui::GetContentRegionAvail().x, rowHeightPx(widgets, row, font)}));
  widgets.tag("line#" + row.id);
  if (ImGui::IsItemHovered()) {
    panel.editor.view.highlighted = row.id;
    widgets.setTooltip(widgets.prompt(row.help));
  }
  const Rect rect = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  const bool highlighted = panel.editor.view.highlighted == row.id;
  canvas.box(rect, mixed(palette::kInset, row.wrong ? palette::kError : palette::kOther,
                         highlighted || row.wrong ? 0.2F : 0.0F));
  if (highlighted || row.wrong)
    canvas.box({rect.min, {widgets.px(3), rect.size.y}}, row.wrong ? palette::kError : palette::kOther);
  canvas.text(rect.min + inset, {0, 0}, font, row.wrong ? palette::kError : palette::kText,
              widgets.language().numerals(row.code));
  canvas.text(rect.max() - inset, {1, 1}, font, highlighted ? palette::kOther : palette::kAccent, value);
}

void draw(const Panel& panel, const Listing& listing) {
  Widgets& widgets = panel.widgets;
  drawTitle(widgets, listing.title);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  const ImFont* font = fontFor(widgets, listing);
  for (const Listing::Row& row : listing.rows) drawRow(panel, row, font);
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
  if (!listing.footnote.id.empty()) drawTitle(widgets, listing.footnote);
}

void draw(const Panel& panel, const BarChart& chart) {
  Widgets& widgets = panel.widgets;
  drawTitle(widgets, chart.title);
  if (chart.bars.empty()) return;
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(150)});
  widgets.tag(chart.title.id + "#chart");
  const Rect rect = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  const double eachPx = rect.size.x / static_cast<double>(chart.bars.size());
  glm::dvec2 foot(rect.min.x + eachPx / 2, rect.max().y - widgets.px(22));
  canvas.box(rect, palette::kInset, widgets.px(5));
  for (const Bar& bar : chart.bars) {
    const double heightPx = std::max(bar.fraction * (rect.size.y - widgets.px(48)), 1.0);
    canvas.box({foot - glm::dvec2(0.3 * eachPx, heightPx), {0.6 * eachPx, heightPx}}, bar.colour);
    canvas.text(foot - glm::dvec2(0, heightPx + widgets.px(2)), {0.5, 1}, widgets.fonts().body,
                palette::kText, widgets.language()(bar.value));
    canvas.text(foot + glm::dvec2(0, widgets.px(4)), {0.5, 0}, widgets.fonts().small, palette::kQuietText,
                bar.label);
    foot.x += eachPx;
  }
}

void draw(const Panel& panel, const Tree& tree) {
  constexpr std::size_t kRowsShown = 8;
  Widgets& widgets = panel.widgets;
  const float rowPx = std::round(widgets.targetPx(19));
  const std::vector<Tree::Row>& rows = *tree.rows;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::BeginChild("tree", {0, rowPx * static_cast<float>(std::min(rows.size(), kRowsShown))});
  // Scroll to a row that was picked in the viewport.
  const ImGuiID seen = ImGui::GetID("seen");
  const auto current = static_cast<int>(tree.current);
  if (ImGui::GetStateStorage()->GetInt(seen, -1) != current && !ImGui::IsWindowHovered())
    ImGui::SetScrollY(rowPx * static_cast<float>(current - 3));
  ImGui::GetStateStorage()->SetInt(seen, current);

  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), rowPx);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const auto index = static_cast<std::size_t>(i);
      const std::string name = "ui.tree#" + std::to_string(i);
      if (ImGui::Selectable(("##" + name).c_str(), i == current, 0, {0, rowPx}))
        panel.editor.view.picked = {index};
      if (ImGui::IsItemVisible()) widgets.tag(name);
      const Rect rect = Widgets::itemRect();
      const double indentPx =
          std::min(widgets.px(6) * static_cast<double>(1 + rows[index].depth), rect.size.x / 2);
      Canvas(ImGui::GetWindowDrawList())
          .text({rect.min.x + indentPx, rect.centre().y}, {0, 0.5}, widgets.fonts().small, palette::kText,
                fitted(excerpt(rows[index].name), widgets.fonts().small, rect.size.x - indentPx));
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::Dummy({0, 0});
}

}  // namespace

void drawLessonWidget(const Panel& panel, const InspectorWidget& widget) {
  if (const auto* listing = std::get_if<Listing>(&widget)) draw(panel, *listing);
  if (const auto* chart = std::get_if<BarChart>(&widget)) draw(panel, *chart);
  if (const auto* tree = std::get_if<Tree>(&widget)) draw(panel, *tree);
}

}  // namespace ballrig
