#include "ui/marking/marks_panel.h"

#include <imgui_internal.h>
#include <algorithm>
#include <utility>

#include "editor/session/view_commands.h"
#include "importers/open.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/saving.h"
#include "ui/marking/marks_output.h"
#include "ui/marking/review_form.h"

namespace ballrig {

std::optional<std::size_t> MarksPanel::selected() const {
  const bool current =
      sceneAtSelection_ == context_.editor.scenesOpened() && selected_ && work_.marking().find(*selected_);
  return current ? selected_ : std::nullopt;
}

void MarksPanel::show(std::optional<std::size_t> row) {
  selected_ = row;
  reopened_.reset();
  sceneAtSelection_ = context_.editor.scenesOpened();
}

std::string MarksPanel::whyNoBall() const {
  const std::shared_ptr<const Mark> mark = work_.marking().find(selected().value_or(0));
  if (!mark) return "";
  const bool isOpen = context_.editor.file.origin.importedFrom == mark->submission.path;
  if (!mark->measures) return isOpen ? "marks.unfinished" : "marks.nothing";
  if (isOpen) return "";
  return work_.isThere(mark->submission) ? "marks.pick" : "marks.gone";
}

void MarksPanel::showOpened(std::size_t row, const Source& source) {
  context_.editor.open(source);
  context_.activities.leaveAll();
  context_.notice.dismiss();
  show(row);
}

void MarksPanel::loadUnfinished(const std::shared_ptr<const Mark>& mark) {
  context_.dialogs.after(
      {"ui.opening", {shownName(mark->submission)}},
      [mark, files = work_.classFiles()](const Progress& progress) {
        return openUnfinished(mark->submission, files->assets, progress);
      },
      [this, row = mark->submission.row](const std::optional<Source>& source) {
        if (source) showOpened(row, *source);
      });
}

void MarksPanel::select(std::size_t row) {
  const std::shared_ptr<const Mark> mark = work_.marking().find(row);
  if (!mark) return;
  Editor& editor = context_.editor;
  if (!mark->measures || !work_.isThere(mark->submission)) {
    // The last student's name and plot must not stay beside this one's verdict.
    if (selected() && editor.file.origin.imported && !context_.activities.scene.unsaved())
      editor.open(loadSource({}, {}, editor.assets()));
    show(row);
    // Its file may be among those that are still coming in.
    if (work_.busy()) return reopen();
    if (work_.isThere(mark->submission) && !context_.activities.scene.unsaved()) loadUnfinished(mark);
    return;
  }
  const auto open = [this, &editor, row, worstS = mark->measures->worstS](const Source& source) {
    showOpened(row, source);
    stopAt(editor, editor.take().timing().snapped(worstS));
  };
  beforeDropping(context_, {&context_.activities.scene}, [this, open, mark] {
    context_.dialogs.after(
        {"ui.opening", {shownName(mark->submission)}},
        [mark, files = work_.classFiles()](const Progress& progress) {
          return openSubmission(mark->submission, files->assets, progress);
        },
        open);
  });
}

std::optional<std::size_t> MarksPanel::rowBeside(bool forwards) {
  const std::vector<std::size_t>& rows = list_.order();
  const auto here = std::ranges::find(rows, selected());
  if (here == rows.end()) return rows.empty() ? std::nullopt : std::optional(rows.front());
  if (here == (forwards ? rows.end() - 1 : rows.begin())) return std::nullopt;
  return here[forwards ? 1 : -1];
}

void MarksPanel::step(bool forwards) {
  ImGui::ClearActiveID();
  list_.scrollToSelected();
  if (const std::optional<std::size_t> row = rowBeside(forwards)) select(*row);
}

void MarksPanel::drawButtons(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Marking& marking = work_.marking();
  const float endPx = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const auto button = [&](const std::string& name, const ButtonLook& look, const std::function<void()>& run) {
    if (ImGui::GetCursorScreenPos().x + widgets.buttonWidthPx(name, 0) > endPx) ImGui::NewLine();
    if (widgets.button(name, look)) panel.notice.attempt(run);
    ImGui::SameLine();
  };
  const auto hasSite = [](const auto& mark) { return mark->submission.student.known(); };
  ImGui::BeginDisabled(work_.busy());
  button("marks.points", {}, [&] { askForPoints(context_, work_); });
  if (std::ranges::any_of(marking.marks, hasSite))
    button("marks.sheet", {}, [&] { chooseSheet(context_, marking); });
  button("marks.feedback", {}, [&] { saveFeedback(context_, marking); });
  ImGui::NewLine();
  button("marks.save", {.on = work_.unsaved(), .flat = !work_.unsaved()}, [&] { saveWork(context_, work_); });
  button("marks.save_report", {.flat = true}, [&] { saveReport(context_, marking, ".html"); });
  button("marks.save_csv", {.flat = true}, [&] { saveReport(context_, marking, ".csv"); });
  ImGui::NewLine();
  ImGui::EndDisabled();
}

void MarksPanel::drawHeader(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const std::size_t all = std::max({work_.broughtLast(), work_.waiting(), std::size_t{1}});
  const std::size_t done = work_.waiting() > 0 ? all - work_.waiting() : 0;
  const float closeAtPx = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  const Message reading =
      work_.waiting() > 0 ? Message{"marks.progress", {done, all}} : Message{"marks.reading"};
  const std::string status = language(work_.busy() ? reading : work_.book()->summary());
  Widgets::caption(wrapped(ImGui::GetFont(), status, closeAtPx - ImGui::GetCursorPosX() - widgets.px(8)),
                   palette::kText);
  widgets.say("marks.summary", work_.busy() ? language("marks.reading") : status, Widgets::itemRect());
  if (work_.busy()) {
    ImGui::SameLine(closeAtPx - widgets.buttonWidthPx("marks.stop", 0) - widgets.px(8));
    if (widgets.button("marks.stop")) {
      work_.stop();
      panel.notice.warn(Error({"marks.stopped"}));
    }
  }
  ImGui::SameLine(closeAtPx);
  if (widgets.iconButton("marks.close", Icon::Close, {.flat = true}))
    beforeDropping(context_, {&work_}, [this] {
      work_.open({}, {});
      show(std::nullopt);
      offeredOnlyRow_ = false;
    });
  if (work_.busy()) {
    // In the gap under this line, so that nothing moves when it goes.
    const glm::dvec2 startPx = fromImGui(ImGui::GetCursorScreenPos()) - glm::dvec2(0, widgets.px(5));
    drawProgressTrack(Canvas(ImGui::GetWindowDrawList()),
                      {startPx, {ImGui::GetContentRegionAvail().x, widgets.px(3)}},
                      static_cast<double>(done) / static_cast<double>(all));
  }
  drawButtons(panel);
}

void MarksPanel::drawSelected(const Panel& panel, std::size_t row) {
  Widgets& widgets = panel.widgets;
  for (const bool next : {false, true}) {
    ImGui::BeginDisabled(!rowBeside(next));
    // The fields must first give up what has been typed in them.
    if (widgets.iconButton(next ? "marks.next" : "marks.previous", next ? Icon::Forward : Icon::Back))
      panel.dialogs.whenClear([this, next] { step(next); });
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  if (std::exchange(typesGrade_, false)) widgets.controls.press("marks.grade");
  const std::shared_ptr<const Gradebook> book = work_.book();
  if (drawReviewForm(panel, work_, *book, indexOfRow(*book, row).value_or(0))) reopened_ = row;
}

void MarksPanel::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  // A single file needs no choosing.
  const bool onlyRow = list_.order().size() == 1 && !work_.busy();
  if (std::exchange(offeredOnlyRow_, onlyRow) != onlyRow && onlyRow && !selected())
    reopened_ = list_.order().front();
  if (const auto row = work_.takeAlteredRow()) {
    reopened_ = row;
    list_.scrollToSelected();
  }
  if (reopened_ && !work_.busy() && context_.dialogs.empty())
    panel.notice.attempt([&] { select(std::exchange(reopened_, std::nullopt).value_or(0)); });
  widgets.beginPanel("marking", rect, {12, 8}, true);
  drawHeader(panel);
  const double formPx = 2 * ImGui::GetFrameHeightWithSpacing() + widgets.px(176);
  const double roomPx =
      ImGui::GetContentRegionAvail().y - (selected() || !widgets.touch() ? formPx : widgets.px(60));
  // A short list leaves its room to the advice.
  const double listPx = std::max<double>(std::min(roomPx, list_.wholeHeightPx(widgets)), widgets.px(96));
  const std::optional<std::size_t> clicked = list_.draw(widgets, listPx, selected());
  if (const auto row = selected()) {
    drawSelected(panel, *row);
    // On a phone the form starts below the panel's end.
    if (std::exchange(scrolledTo_, row) != row) ImGui::SetScrollHereY(1);
  } else {
    Widgets::paragraph(widgets.prompt("marks.hint"), palette::kQuietText);
  }
  ImGui::End();
  if (!clicked) return;
  // On a phone the table shrinks to make room for the first student's form.
  if (!selected() && widgets.touch()) list_.scrollToSelected();
  panel.notice.attempt([&] { select(*clicked); });
}

}  // namespace ballrig
