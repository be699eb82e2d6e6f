#include "ui/marking/marks_list.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"
#include "homework/challenges.h"

namespace ballrig {

namespace {

struct MarkCells {
  std::string name;
  std::string number;  ///< The site's, or the row's. It is never cut, so no two rows look alike.
  std::string verdict;
  std::string last;
  bool flagged = false;
};

/// Paints the cells of the row that starts at `startPx`, which is halfway up its left side.
void paintCells(const Widgets& widgets, const glm::dvec2& startPx, double widthPx, const MarkCells& cells,
                const Colour& plain, const Colour& verdict) {
  const Canvas canvas(ImGui::GetWindowDrawList());
  ImFont* font = widgets.fonts().body;
  const auto at = [&](double xPx) { return startPx + glm::dvec2(xPx, 0); };
  const double verdictPx = std::min<double>(widgets.px(150), 0.34 * widthPx);
  const double verdictAtPx = widthPx - verdictPx - widgets.px(44);
  const Rect number = canvas.text(at(verdictAtPx - widgets.px(26)), {1, 0.5}, widgets.fonts().small,
                                  palette::kQuietText, cells.number);
  canvas.text(startPx, {0, 0.5}, font, plain,
              cutInTheMiddle(cells.name, font, number.min.x - startPx.x - widgets.px(8)));
  if (cells.flagged) {
    const glm::dvec2 top = at(verdictAtPx - widgets.px(17)) - glm::dvec2(0, widgets.px(6));
    canvas.line({top, top + glm::dvec2(0, widgets.px(13))}, palette::kWarning, widgets.px(1.5));
    canvas.polygon({top, top + glm::dvec2(widgets.px(9), widgets.px(4)), top + glm::dvec2(0, widgets.px(8))},
                   palette::kWarning);
  }
  canvas.text(at(verdictAtPx), {0, 0.5}, font, verdict, fitted(cells.verdict, font, verdictPx));
  canvas.text(at(widthPx), {1, 0.5}, font, plain, cells.last);
}

/// So that Ángel is among the As.
std::string sortKeyOf(std::string_view name) {
  constexpr std::string_view kPlainOfLatin1 = "aaaaaaaceeeeiiiidnooooo*ouuuuyts";
  std::string key;
  while (!name.empty()) {
    const char32_t letter = takeCodePoint(name);
    appendUtf8(
        key, letter >= 0xC0 && letter <= 0xFF ? static_cast<char32_t>(kPlainOfLatin1[letter % 32]) : letter);
  }
  return lowercase(key);
}

MarkCells cellsOf(const Gradebook& book, std::size_t index, bool showsGrades, const Language& language) {
  const GradedRow& row = book.rows()[index];
  const GradedStudent& student = book.students()[row.student];
  const Submission& file = row.mark->submission;
  MarkCells cells{ImGuiSession::current().glyphs.legible(student.rows.size() > 1
                                                             ? file.student.name + ": " + file.student.file
                                                             : shownName(file)),
                  file.student.known() ? file.student.id : std::to_string(file.row),
                  language(labelOf(row.verdict)), "", !book.flagsOf(index).empty()};
  if (showsGrades) {
    cells.last = student.grade ? language.numerals(gradeText(*student.grade)) : "–";
  } else if (row.mark->measures) {
    cells.last = language.numerals(fixed(row.mark->measures->slip, 2));
  }
  // The points for `rolls` are the same, so the teacher must see who has not finished the exercise.
  if (const std::size_t failed = row.mark->judgement.failedChallenges;
      failed > 0 && row.verdict == verdicts::kRolls)
    cells.verdict = language({"marks.rolls_unfinished", {challengeCount() - failed, challengeCount()}});
  if (student.needsLook && standingOf(row.verdict) != Standing::Open)
    cells.verdict = language(student.outdated ? "marks.changed" : "marks.disagree");
  return cells;
}

}  // namespace

Colour colourOf(Verdict verdict) {
  const Standing standing = standingOf(verdict);
  if (standing == Standing::Right) return palette::kRight;
  return standing == Standing::Wrong ? palette::kError : palette::kWarning;
}

std::optional<std::size_t> indexOfRow(const Gradebook& book, std::size_t row) {
  const auto found =
      std::ranges::find(book.rows(), row, [](const GradedRow& one) { return one.mark->submission.row; });
  return found == book.rows().end() ? std::nullopt
                                    : std::optional(static_cast<std::size_t>(found - book.rows().begin()));
}

const std::vector<std::size_t>& MarksList::order() {
  if (std::exchange(sortedAt_, work_.arrivals()) == work_.arrivals()) return order_;
  const Gradebook& book = *work_.book();
  std::vector<std::tuple<int, std::string, std::size_t, std::size_t>> keys;
  for (const GradedStudent& student : book.students()) {
    const auto isFlagged = [&](std::size_t row) { return !book.flagsOf(row).empty(); };
    const int rank = std::ranges::any_of(student.rows, isFlagged) ? 1 : 2;
    for (const std::size_t row : student.rows) {
      if (!book.rows()[row].isSource)
        keys.emplace_back(student.needsLook ? 0 : rank, sortKeyOf(book.whoIs(student).name),
                          book.rows()[row].student, book.rows()[row].mark->submission.row);
    }
  }
  std::ranges::sort(keys);
  order_.clear();
  for (const auto& key : keys) order_.push_back(std::get<3>(key));
  return order_;
}

double MarksList::wholeHeightPx(const Widgets& widgets) {
  const std::size_t lines = order().size() + (work_.marking().passedOver.empty() ? 1 : 4);
  return static_cast<double>(lines) * (widgets.listRowPx() + ImGui::GetStyle().ItemSpacing.y);
}

std::optional<std::size_t> MarksList::draw(Widgets& widgets, double heightPx,
                                           std::optional<std::size_t> selected) {
  const Language& language = widgets.language();
  const Gradebook& book = *work_.book();
  const std::vector<std::size_t>& rows = order();
  const bool showsGrades = work_.marking().grading != Grading();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
  widgets.tag(showsGrades ? "marks.grades" : "marks.slip");
  const Rect heading = Widgets::itemRect();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kInset));
  ImGui::BeginChild("marks", {0, static_cast<float>(heightPx)}, true,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const double leftPx = ImGui::GetCursorScreenPos().x - ImGui::GetStyle().ItemSpacing.x / 2 + widgets.px(6);
  const double widthPx = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x - widgets.px(12);
  const float rowPx = widgets.listRowPx() + ImGui::GetStyle().ItemSpacing.y;
  if (std::exchange(scrolls_, false))
    ImGui::SetScrollY(rowPx * (static_cast<float>(std::ranges::find(rows, selected) - rows.begin()) + 1) -
                      ImGui::GetWindowHeight() / 2);
  std::optional<std::size_t> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), rowPx);
  while (clipper.Step()) {
    for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
      const std::size_t row = rows[static_cast<std::size_t>(place)];
      const std::size_t index = indexOfRow(book, row).value_or(0);
      const GradedRow& graded = book.rows().at(index);
      const MarkCells cells = cellsOf(book, index, showsGrades, language);
      const std::string name = "marks.row#" + graded.mark->submission.name;
      ImGui::PushID(place);
      if (ImGui::Selectable("##mark", selected == row, 0, {0, widgets.listRowPx()})) clicked = row;
      widgets.tag(name);
      if (ImGui::IsItemHovered()) widgets.setTooltip(graded.mark->submission.name);
      ImGui::PopID();
      const Rect rect = Widgets::itemRect();
      const Colour ink =
          book.students()[graded.student].needsLook ? palette::kWarning : colourOf(graded.verdict);
      paintCells(widgets, {rect.min.x + widgets.px(6), rect.centre().y}, rect.size.x - widgets.px(12), cells,
                 palette::kText, selected == row ? palette::kText : ink);
    }
  }
  if (const auto& names = work_.marking().passedOver; !names.empty())
    Widgets::paragraph(language(passedOverMessage(names, 20)), palette::kQuietText);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  const bool hasNames = !book.rows().empty() && book.rows().front().mark->submission.student.known();
  paintCells(widgets, {leftPx, heading.centre().y}, widthPx,
             {language(hasNames ? "marks.student" : "marks.file"), language("marks.number"),
              language("marks.verdict"), language(showsGrades ? "marks.grade" : "marks.slip")},
             palette::kQuietText, palette::kQuietText);
  return clicked;
}

}  // namespace ballrig
