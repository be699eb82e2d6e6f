#include "ui/dialogs/column_picker.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr std::array kRoles{"columns.time", "columns.x", "columns.y"};
/// A longer path is more likely in pixels or millimetres.
constexpr double kDoubtfulSizeM = 50;

Colour colourOf(std::size_t role) {
  return role == 0 ? palette::kWarning : palette::axis(static_cast<int>(role) - 1);
}

/// As many whole lines as can be read again at each click.
std::string startOf(std::string text) {
  constexpr std::size_t kMostBytes = 1U << 20U;
  if (text.size() > kMostBytes) text.resize(std::min(text.find_first_of("\r\n", kMostBytes), text.size()));
  return text;
}

}  // namespace

ColumnPicker::ColumnPicker(std::string title, std::string text, const ColumnChoice& choice, double fps,
                           Use use)
    : title_(std::move(title)),
      text_(startOf(std::move(text))),
      table_(previewOf(text_, separatorOf(text_))),
      fps_(fps),
      use_(std::move(use)) {
  std::vector<std::size_t> columns{0, 1, 2};
  try {
    columns = parseTrack(text_, fps, choice).columns;
  } catch (const InputError&) {
    const TrackColumns named = columnsNamedBy({0, table_.names}, false);
    if (named.x && named.y) {
      const std::size_t unnamedTime =
          std::min(named.x->index, named.y->index) > 0 ? 0 : TrackColumn::kRowNumber;
      columns = {named.time ? named.time->index : unnamedTime, named.x->index, named.y->index};
    }
    columns.resize(named.y ? 3 : std::clamp<std::size_t>(table_.names.size(), 2, 3));
    // A time that counts in whole numbers is more likely in frames than in seconds.
    const auto whole = [&](const Row& row) {
      return row.cell(columns[0]).find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (std::ranges::all_of(table_.rows, whole)) picks_[0].unit = "frames";
  }
  for (std::size_t role = 0; role < columns.size(); ++role) {
    if (columns[role] != TrackColumn::kRowNumber) picks_.at(role).column = columns[role];
    if (role < choice.size() && !choice[role].unit.empty()) picks_.at(role).unit = choice[role].unit;
    if (const double pixelM = parseNumber(picks_.at(role).unit).value_or(0);
        (role == 1 && pixelM > 0) || (role == 2 && pixelM != 0)) {
      picks_.at(role).unit = "px";
      pixelsPerM_ = 1 / std::abs(pixelM);
      yDown_ = role == 2 && pixelM < 0;
    }
  }
  read();
}

ColumnChoice ColumnPicker::choice() const {
  ColumnChoice chosen;
  for (const Pick& pick : picks_) {
    if (!pick.column && !chosen.empty()) break;
    const double pixelM = (yDown_ && &pick == &picks_[2] ? -1 : 1) / pixelsPerM_;
    const std::string unit = pick.unit == "px" ? fmt::format("{}", pixelM) : pick.unit;
    chosen.push_back({pick.column ? std::to_string(*pick.column + 1) : "row", unit == "own" ? "" : unit});
  }
  return chosen;
}

void ColumnPicker::read() {
  track_.reset();
  problem_.reset();
  try {
    track_ = parseTrack(text_, fps_, choice());
  } catch (const InputError& error) {
    problem_ = Error(error.message(), {.line = error.where().line});
  }
}

std::string ColumnPicker::columnLabel(std::size_t column) const {
  if (column >= table_.names.size()) return std::to_string(column + 1);
  const std::string& owner = table_.owners[column];
  return fmt::format("{}  {}{}", column + 1, excerpt(table_.names[column]),
                     owner.empty() ? "" : " · " + excerpt(owner));
}

void ColumnPicker::drawTable(Widgets& widgets) const {
  const ImFont* font = widgets.fonts().small;
  const glm::dvec2 cellPx(widgets.px(108), widgets.px(19));
  const glm::dvec2 sizePx = cellPx * glm::dvec2(table_.names.size(), table_.rows.size() + 1);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  ImGui::BeginChild("table", {0, static_cast<float>(sizePx.y) + widgets.px(18)}, false,
                    ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::Dummy(toImGui(sizePx));
  const Canvas canvas(ImGui::GetWindowDrawList());
  for (std::size_t column = 0; column < table_.names.size(); ++column) {
    const glm::dvec2 corner = Widgets::itemRect().min + cellPx * glm::dvec2(column, 0);
    if (!ImGui::IsRectVisible(toImGui(corner), toImGui(corner + cellPx))) continue;
    const auto role =
        static_cast<std::size_t>(std::ranges::find(picks_, column, &Pick::column) - picks_.begin());
    const bool picked = role < picks_.size();
    if (picked)
      canvas.box({corner, {cellPx.x - 2, sizePx.y + 4}}, faded(colourOf(role), 0.18F), widgets.px(3));
    for (std::size_t row = 0; row <= table_.rows.size(); ++row) {
      const std::string text = row == 0 ? columnLabel(column) : excerpt(table_.rows[row - 1].cell(column));
      const Colour ink = picked ? palette::kText : palette::kQuietText;
      canvas.text(corner + cellPx * glm::dvec2(0.06, static_cast<double>(row) + 0.6), {0, 0.5}, font,
                  picked && row == 0 ? colourOf(role) : ink, fitted(text, font, 0.88 * cellPx.x));
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

bool ColumnPicker::drawPick(Widgets& widgets, std::size_t role) {
  Pick& pick = picks_.at(role);
  const Pick before = pick;
  const std::string name = kRoles.at(role);
  Widgets::caption(widgets.language()(name), colourOf(role));
  ImGui::SameLine(widgets.px(90));
  const std::string none = widgets.language()(role == 0 ? "columns.rows" : "columns.none");
  ImGui::SetNextItemWidth(widgets.px(190));
  // ImGui would hide whatever follows ## in a user's name.
  std::string shown = pick.column ? columnLabel(*pick.column) : none;
  std::erase(shown, '#');
  if (!ImGui::BeginCombo(("##" + name).c_str(), shown.c_str())) {
    widgets.tag(name);
  } else {
    if (role != 1 && widgets.listItem(name + "#none", none, !pick.column)) pick.column.reset();
    for (std::size_t column = 0; column < table_.names.size(); ++column) {
      ImGui::PushID(static_cast<int>(column));
      if (widgets.listItem(fmt::format("{}#{}", name, column + 1), columnLabel(column),
                           pick.column == column))
        pick.column = column;
      ImGui::PopID();
    }
    Widgets::closeListOnEscape();
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  const std::vector<std::string> timeUnits{"own", "s", "ms", "min", "frames"};
  const std::vector<std::string> lengthUnits{"own", "m", "cm", "mm", "in", "ft", "px"};
  pick.unit =
      widgets.choice(name + "_unit", role == 0 ? timeUnits : lengthUnits, pick.unit).value_or(pick.unit);
  // One unit nearly always serves both axes.
  if (role == 1 && picks_[2].unit == before.unit) picks_[2].unit = pick.unit;
  return pick.column != before.column || pick.unit != before.unit;
}

bool ColumnPicker::drawNumber(Widgets& widgets, const std::string& name, double& value) {
  Widgets::caption(widgets.language()(name));
  ImGui::SameLine(
      std::max(widgets.px(90), ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + widgets.px(8)));
  const auto typed = widgets.field(name, widgets.language().numerals(formatCompact(value)), widgets.px(70));
  if (!typed) return false;
  const double number = parseNumberWithComma(*typed).value_or(0);
  if (number > 0) value = number;
  if (number <= 0)
    problem_ = Error({"error.columns_positive", {excerpt(*typed)}}, {.key = widgets.language()(name)});
  return number > 0;
}

void ColumnPicker::drawPath(Widgets& widgets) const {
  ImGui::Dummy({widgets.px(260), widgets.px(150)});
  const Rect box = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(box, palette::kInset, widgets.px(5));
  canvas.outline(box, palette::kBorder, widgets.px(5), 1);
  ImGui::SameLine();
  ImGui::BeginChild("reading", {0, static_cast<float>(box.size.y)});
  if (problem_) Widgets::paragraph(problem_->describe(widgets.language()), palette::kError);
  if (track_) {
    const auto keys = std::span(track_->positionM.keys());
    glm::dvec2 lowM = keys.front().value;
    glm::dvec2 highM = lowM;
    for (const Keyframe& key : keys) {
      lowM = glm::min(lowM, glm::dvec2(key.value));
      highM = glm::max(highM, glm::dvec2(key.value));
    }
    const glm::dvec2 fits = 0.85 * box.size / glm::max(highM - lowM, 1e-9);
    std::vector<glm::dvec2> points;
    for (std::size_t i = 0; i < keys.size(); i += 1 + keys.size() / 2000)
      points.push_back(box.centre() + std::min(fits.x, fits.y) * glm::dvec2(1, -1) *
                                          (glm::dvec2(keys[i].value) - (lowM + highM) / 2.0));
    canvas.polyline(points, palette::kPath, widgets.px(2));
    canvas.disc(points.front(), widgets.px(4), palette::kAccent);
    const Language& language = widgets.language();
    Widgets::paragraph(
        language({"columns.size",
                  {keys.size(), fixed(keys.back().timeS, 2), Numeral(formatCompact(highM.x - lowM.x)),
                   Numeral(formatCompact(highM.y - lowM.y))}}),
        palette::kText);
    if (picks_[1].unit == "own" && glm::distance(lowM, highM) > kDoubtfulSizeM)
      Widgets::paragraph(language("columns.too_large"), palette::kWarning);
    for (const Message& warning : track_->warnings) Widgets::paragraph(language(warning), palette::kWarning);
  }
  ImGui::EndChild();
}

bool ColumnPicker::draw(Widgets& widgets) {
  if (!widgets.beginDialog("columns", widgets.language()({"columns.title", {title_}}), 720)) return true;
  const bool listOpen = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  // Asked before the fields are drawn, since the Enter that ends one must not open the table too.
  const bool entered = !listOpen && !ImGui::IsAnyItemActive() && isPressedNow(KeyCode::Enter);
  drawTable(widgets);
  bool changed = false;
  for (std::size_t role = 0; role < picks_.size(); ++role) changed = drawPick(widgets, role) || changed;
  changed = drawNumber(widgets, "columns.fps", fps_) || changed;
  if (picks_[1].unit == "px" || picks_[2].unit == "px") {
    ImGui::SameLine(widgets.px(286));
    changed = drawNumber(widgets, "columns.pixels", pixelsPerM_) || changed;
    ImGui::SameLine(0, widgets.px(16));
    if (widgets.checkboxBesideField("columns.y_down", yDown_)) {
      yDown_ = !yDown_;
      changed = true;
    }
  }
  if (changed) read();
  drawPath(widgets);
  ImGui::BeginDisabled(!track_);
  const bool accepted =
      widgets.button("chooser.open", {.sizePx = {110, 32}, .on = true}) || (entered && track_);
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool done = widgets.button("ui.cancel", {.sizePx = {110, 32}}) || accepted ||
                    (!listOpen && isPressedNow(KeyCode::Escape));
  ImGui::EndPopup();
  if (accepted) use_(choice(), fps_);
  return !done;
}

}  // namespace ballrig
