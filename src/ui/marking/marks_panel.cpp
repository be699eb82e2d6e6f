#include "ui/marking/marks_panel.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/strings.h"
#include "editor/session/view_commands.h"
#include "marking/report.h"
#include "ui/widgets/progress_track.h"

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

void chooseFolderToMark(FileDialogs& files, std::function<void(const Path&)> use) {
  if (files.browser()) return files.browser()->pickFolder();
  files.choose({.title = "chooser.mark_folder",
                .extensions = submissionExtensions(),
                .start = {},
                .use = std::move(use),
                .wantsFolder = true});
}

void MarksPanel::select(const Panel& panel, std::size_t row) {
  selected_ = row;
  const Mark& mark = marks_.marks().at(row);
  if (!mark.measures) return;
  panel.files.afterAskingToSave([&editor = panel.editor, &progressDialog = panel.progressDialog,
                                 &notice = panel.notice, submission = mark.submission,
                                 worstS = mark.measures->worstS] {
    progressDialog.after(
        {"ui.opening", {submission.name}},
        [submission, &assets = editor.assets()](const Progress& progress) {
          return openSubmission(submission, assets, progress);
        },
        [&editor, &notice, worstS](const Source& source) {
          editor.open(source);
          stopAt(editor, editor.take().timing().snapped(worstS));
          notice.dismiss();
        });
  });
}

void MarksPanel::save(const Panel& panel, const std::string& extension) {
  const Language language = panel.widgets.language();
  const Marking marking = marks_.marking();
  const Path folder = panel.files.browser() ? Path() : folderForReports(marking);
  panel.files.saveText({.title = "chooser.save_marks",
                        .extensions = {extension},
                        .start = folder / (language("marks.file_name") + extension),
                        .inputs = inputsOf(marking)},
                       [marking, language, extension](std::ostream& out, const Progress& /*progress*/) {
                         if (extension == ".html") return writeMarksHtml(out, marking, language);
                         // Without a byte-order mark, Excel garbles accents.
                         out << "\xEF\xBB\xBF";
                         writeMarksCsv(out, marking, language);
                       });
}

void MarksPanel::drawHeader(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  ImGui::BeginDisabled(marks_.busy());
  if (widgets.button("marks.save_report")) panel.notice.attempt([&] { save(panel, ".html"); });
  ImGui::SameLine();
  if (widgets.button("marks.save_csv")) panel.notice.attempt([&] { save(panel, ".csv"); });
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
  if (widgets.iconButton("marks.close", Icon::Close, {.flat = true})) {
    marks_.clear();
    selected_.reset();
    reopens_ = false;
  }
  const std::size_t done = marks_.marks().size();
  const std::size_t all = done + marks_.waiting();
  Widgets::paragraph(
      language(marks_.busy() ? Message{"marks.progress", {done, all}} : summaryOf(marks_.marking())),
      palette::kText);
  if (!marks_.passedOver().empty())
    Widgets::paragraph(language({"marks.others", {marks_.passedOver().size()}}), palette::kWarning);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(4)});
  if (marks_.busy())
    drawProgressTrack(Canvas(ImGui::GetWindowDrawList()), Widgets::itemRect(),
                      static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(all, 1)));
}

void MarksPanel::drawRow(const Panel& panel, std::size_t row) {
  Widgets& widgets = panel.widgets;
  const Mark& mark = marks_.marks()[row];
  ImGui::PushID(static_cast<int>(row));
  const bool clicked = ImGui::Selectable("##mark", selected_ == row);
  widgets.tag("marks.row#" + mark.submission.name);
  if (ImGui::IsItemHovered()) widgets.setTooltip(mark.submission.name);
  ImGui::PopID();
  const Rect rect = Widgets::itemRect();
  const Verdict verdict = mark.judgement.verdict;
  paintCells(widgets, {rect.min.x + widgets.px(6), rect.centre().y}, rect.size.x - widgets.px(12),
             {mark.submission.name, labelOf(verdict, widgets.language()),
              mark.measures ? widgets.language().numerals(fixed(mark.measures->slip, 2)) : ""},
             palette::kText, selected_ == row ? palette::kText : colourOf(verdict));
  if (clicked) panel.notice.attempt([&] { select(panel, row); });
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
  const float rowPx = ImGui::GetTextLineHeightWithSpacing();
  if (std::exchange(scrolls_, false))
    ImGui::SetScrollY(rowPx * static_cast<float>(selected_.value_or(0)) - ImGui::GetWindowHeight() / 2);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(marks_.marks().size()), rowPx);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      drawRow(panel, static_cast<std::size_t>(row));
  }
  if (const auto& names = marks_.passedOver(); !names.empty())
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
  const Mark& mark = marks_.marks()[row];
  const BallChoice chosen = mark.submission.ball;
  const auto correct = [&](const BallChoice& ball) {
    marks_.correct(row, ball);
    reopens_ = true;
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
  const Mark& mark = marks_.marks()[row];
  for (const bool next : {false, true}) {
    ImGui::BeginDisabled(next ? row + 1 == marks_.marks().size() : row == 0);
    if (widgets.iconButton(next ? "marks.next" : "marks.previous", next ? Icon::Forward : Icon::Back)) {
      panel.notice.attempt([&] { select(panel, next ? row + 1 : row - 1); });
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
  if (!selected_ && marks_.marks().size() == 1 && !marks_.busy()) {
    selected_ = 0;
    reopens_ = true;
  }
  if (selected_ && !marks_.busy() && std::exchange(reopens_, false))
    panel.notice.attempt([&] { select(panel, *selected_); });
  widgets.beginPanel("marking", rect, {12, 8});
  drawHeader(panel);
  drawTable(panel, std::max(ImGui::GetContentRegionAvail().y - widgets.px(230), widgets.px(80)));
  if (selected_) {
    drawSelected(panel, *selected_);
  } else {
    Widgets::paragraph(widgets.language()("marks.hint"), palette::kQuietText);
  }
  ImGui::End();
}

}  // namespace ballrig
