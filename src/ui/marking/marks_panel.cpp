#include "ui/marking/marks_panel.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/strings.h"
#include "editor/session/view_commands.h"
#include "importers/open.h"
#include "marking/report.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/saving.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

namespace {

Colour colourOf(Verdict verdict) {
  const Standing standing = standingOf(verdict);
  if (standing == Standing::Right) return palette::kRight;
  return standing == Standing::Wrong ? palette::kError : palette::kWarning;
}

std::string labelOf(Verdict verdict, const Language& language) {
  return language("verdict." + std::string(verdict.word));
}

/// Paints the cells of the row that starts at `startPx`, which is halfway up its left side.
void paintCells(const Widgets& widgets, const glm::dvec2& startPx, double widthPx,
                const std::array<std::string, 3>& cells, const Colour& plain, const Colour& verdict) {
  const Canvas canvas(ImGui::GetWindowDrawList());
  ImFont* font = widgets.fonts().body;
  const double verdictPx = widgets.px(160);
  const double filePx = widthPx - verdictPx - widgets.px(52);
  canvas.text(startPx, {0, 0.5}, font, plain, fitted(cells[0], font, filePx - widgets.px(8)));
  canvas.text(startPx + glm::dvec2(filePx, 0), {0, 0.5}, font, verdict, fitted(cells[1], font, verdictPx));
  canvas.text(startPx + glm::dvec2(widthPx, 0), {1, 0.5}, font, plain, cells[2]);
}

}  // namespace

std::optional<std::size_t> MarksPanel::selected() const {
  const bool current =
      sceneAtSelection_ == context_.editor.scenesOpened() && selected_ < work_.marking().marks.size();
  return current ? selected_ : std::nullopt;
}

void MarksPanel::show(std::optional<std::size_t> row) {
  selected_ = row;
  reopened_.reset();
  sceneAtSelection_ = context_.editor.scenesOpened();
}

std::string MarksPanel::whyNoBall() const {
  const std::optional<std::size_t> row = selected();
  if (!row) return "";
  const Mark& mark = markAt(*row);
  if (!mark.measures) return "marks.nothing";
  if (context_.editor.file.origin.importedFrom == mark.submission.path) return "";
  return context_.editor.assets().files().exists(mark.submission.path) ? "marks.hint" : "marks.gone";
}

void MarksPanel::select(std::size_t row) {
  const Mark& mark = markAt(row);
  Editor& editor = context_.editor;
  if (!mark.measures || !editor.assets().files().exists(mark.submission.path)) {
    // The last student's name and plot must not stay beside this one's verdict.
    if (selected() && editor.file.origin.imported && !context_.activities.scene.unsaved())
      editor.open(loadSource({}, {}, editor.assets()));
    return show(row);
  }
  const auto open = [this, &editor, row, worstS = mark.measures->worstS](const Source& source) {
    editor.open(source);
    context_.activities.leaveAll();
    stopAt(editor, editor.take().timing().snapped(worstS));
    context_.notice.dismiss();
    show(row);
  };
  beforeDropping(context_, {&context_.activities.scene},
                 [this, open, submission = mark.submission, &assets = editor.assets()] {
                   context_.dialogs.after(
                       {"ui.opening", {submission.name}},
                       [submission, &assets](const Progress& progress) {
                         return openSubmission(submission, assets, progress);
                       },
                       open);
                 });
}

void MarksPanel::saveReport(const std::string& extension) const {
  const Path folder = context_.files.browser() ? Path() : folderForReports(work_.marking());
  saveText(context_,
           {.title = "chooser.save_marks",
            .extensions = {extension},
            .start = folder / (context_.language("marks.file_name") + extension)},
           [marking = work_.marking(), language = context_.language, extension](
               std::ostream& out, const Progress& /*progress*/) {
             if (extension == ".html") return writeMarksHtml(out, marking, language);
             // Without a byte-order mark, Excel garbles accents.
             out << "\xEF\xBB\xBF";
             writeMarksCsv(out, marking, language);
           });
}

void MarksPanel::drawHeader(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  ImGui::BeginDisabled(work_.busy());
  if (widgets.button("marks.save", {.on = work_.unsaved()}))
    panel.notice.attempt([&] { saveWork(context_, work_); });
  ImGui::SameLine();
  if (widgets.button("marks.save_report")) panel.notice.attempt([&] { saveReport(".html"); });
  ImGui::SameLine();
  if (widgets.button("marks.save_csv")) panel.notice.attempt([&] { saveReport(".csv"); });
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
  if (widgets.iconButton("marks.close", Icon::Close, {.flat = true}))
    beforeDropping(context_, {&work_}, [this] {
      work_.open({}, {});
      show(std::nullopt);
      offeredOnlyRow_ = false;
    });
  const std::size_t done = work_.marking().marks.size();
  const std::size_t all = done + work_.waiting();
  Widgets::paragraph(
      language(work_.busy() ? Message{"marks.progress", {done, all}} : summaryOf(work_.marking())),
      palette::kText);
  if (!work_.marking().passedOver.empty())
    Widgets::paragraph(language({"marks.others", {work_.marking().passedOver.size()}}), palette::kWarning);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(4)});
  if (work_.busy())
    drawProgressTrack(Canvas(ImGui::GetWindowDrawList()), Widgets::itemRect(),
                      static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(all, 1)));
}

void MarksPanel::drawRow(const Panel& panel, std::size_t row) {
  Widgets& widgets = panel.widgets;
  const Mark& mark = markAt(row);
  ImGui::PushID(static_cast<int>(row));
  const bool clicked = ImGui::Selectable("##mark", selected() == row, 0, {0, widgets.listRowPx()});
  widgets.tag("marks.row#" + mark.submission.name);
  if (ImGui::IsItemHovered()) widgets.setTooltip(mark.submission.name);
  ImGui::PopID();
  const Rect rect = Widgets::itemRect();
  const Verdict verdict = mark.judgement.verdict;
  paintCells(widgets, {rect.min.x + widgets.px(6), rect.centre().y}, rect.size.x - widgets.px(12),
             {mark.submission.name, labelOf(verdict, widgets.language()),
              mark.measures ? widgets.language().numerals(fixed(mark.measures->slip, 2)) : ""},
             palette::kText, selected() == row ? palette::kText : colourOf(verdict));
  if (clicked) panel.notice.attempt([&] { select(row); });
}

void MarksPanel::drawTable(const Panel& panel, double heightPx) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
  widgets.tag("marks.slip");
  const Rect heading = Widgets::itemRect();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  ImGui::BeginChild("marks", {0, static_cast<float>(heightPx)}, true,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const double leftPx = ImGui::GetCursorScreenPos().x - ImGui::GetStyle().ItemSpacing.x / 2 + widgets.px(6);
  const double widthPx = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x - widgets.px(12);
  const float rowPx = widgets.listRowPx() + ImGui::GetStyle().ItemSpacing.y;
  if (std::exchange(scrolls_, false))
    ImGui::SetScrollY(rowPx * static_cast<float>(selected_.value_or(0)) - ImGui::GetWindowHeight() / 2);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(work_.marking().marks.size()), rowPx);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      drawRow(panel, static_cast<std::size_t>(row));
  }
  if (const auto& names = work_.marking().passedOver; !names.empty())
    Widgets::paragraph(language(passedOverMessage(names, 20)), palette::kWarning);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  paintCells(widgets, {leftPx, heading.centre().y}, widthPx,
             {language("marks.file"), language("marks.verdict"), language("marks.slip")}, palette::kQuietText,
             palette::kQuietText);
}

void MarksPanel::drawCorrections(const Panel& panel, std::size_t row) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const Mark& mark = markAt(row);
  const BallChoice chosen = mark.submission.ball;
  const auto correct = [&](const BallChoice& ball) {
    if (panel.notice.attempt([&] { work_.correct(row, ball); })) reopened_ = row;
  };
  const float restPx = ImGui::GetContentRegionAvail().x;
  if (!mark.objects.empty()) {
    Widgets::caption(language("marks.ball"));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(restPx - widgets.px(270));
    const bool open = ImGui::BeginCombo("##ball", nullptr, ImGuiComboFlags_HeightLarge);
    for (std::size_t i = 0; open && i < mark.objects.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));
      if (widgets.listItem("marks.object#" + mark.objects[i], mark.objects[i],
                           mark.measures && mark.measures->ball == mark.objects[i]))
        correct({mark.objects[i], chosen.radiusM});
      ImGui::PopID();
    }
    if (open) {
      Widgets::closeListOnEscape();
      ImGui::EndCombo();
    }
    widgets.tag("marks.ball");
    const Rect box = Widgets::itemRect();
    const std::string name = mark.measures ? mark.measures->ball : chosen.name;
    Canvas(ImGui::GetWindowDrawList())
        .text({box.min.x + widgets.px(8), box.centre().y}, {0, 0.5}, widgets.fonts().body, palette::kText,
              fitted(name, widgets.fonts().body, box.size.x - widgets.px(40)));
    ImGui::SameLine();
  }
  Widgets::caption(language("marks.radius"));
  ImGui::SameLine();
  panel.numberField(
      "marks.radius", mark.measures ? mark.measures->radiusM : chosen.radiusM.value_or(1), widgets.px(70),
      [&](double radiusM) {
        if (radiusM < limits::kMinRadiusM || radiusM > limits::kMaxRadiusM)
          throw InputError({"error.option_radius", {radiusM, limits::kMinRadiusM, limits::kMaxRadiusM}});
        correct({chosen.name, radiusM});
      });
  if (chosen == BallChoice()) return;
  ImGui::SameLine();
  if (widgets.iconButton("marks.reset", Icon::Reset, {.flat = true})) correct({});
}

void MarksPanel::drawSelected(const Panel& panel, std::size_t row) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const Mark& mark = markAt(row);
  for (const bool next : {false, true}) {
    ImGui::BeginDisabled(next ? row + 1 == work_.marking().marks.size() : row == 0);
    if (widgets.iconButton(next ? "marks.next" : "marks.previous", next ? Icon::Forward : Icon::Back)) {
      panel.notice.attempt([&] { select(next ? row + 1 : row - 1); });
      scrolls_ = true;
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  ImGui::PushFont(widgets.fonts().strong);
  Widgets::caption(labelOf(mark.judgement.verdict, language), colourOf(mark.judgement.verdict));
  ImGui::PopFont();
  if (mark.measures) {
    ImGui::SameLine();
    Widgets::caption(language({"marks.length", {fixed(mark.measures->pathLengthM, 2)}}));
  }
  if (mark.measures || !mark.objects.empty()) drawCorrections(panel, row);
  ImGui::BeginChild("advice");
  Widgets::paragraph(adviceText(mark, language), palette::kText);
  ImGui::EndChild();
}

void MarksPanel::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  // A single file needs no choosing.
  const bool onlyRow = work_.marking().marks.size() == 1 && !work_.busy();
  if (std::exchange(offeredOnlyRow_, onlyRow) != onlyRow && onlyRow && !selected()) reopened_ = 0;
  if (const auto row = work_.takeAlteredRow()) reopened_ = row;
  if (reopened_ && !work_.busy() && context_.dialogs.empty())
    panel.notice.attempt([&] { select(std::exchange(reopened_, std::nullopt).value_or(0)); });
  widgets.beginPanel("marking", rect, {12, 8});
  drawHeader(panel);
  drawTable(panel, std::max(ImGui::GetContentRegionAvail().y - widgets.px(230), widgets.px(80)));
  if (const auto row = selected()) {
    drawSelected(panel, *row);
  } else {
    Widgets::paragraph(widgets.prompt("marks.hint"), palette::kQuietText);
  }
  ImGui::End();
}

}  // namespace ballrig
