#include "ui/dialogs/dialogs.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

#include "ui/shell/panel.h"

namespace ballrig {
namespace {

/// How long to block before showing a task's dialog. For a shorter task it would only flash.
constexpr std::chrono::milliseconds kPatience{200};

bool drawQuestion(const Panel& panel, const Question& question) {
  Widgets& widgets = panel.widgets;
  if (!widgets.beginDialog(question.title.c_str(), panel.language(question.title), 460)) return true;
  Widgets::paragraph(panel.language(question.text), palette::kQuietText);
  widgets.say("dialog.text", panel.language(question.text), Widgets::itemRect());
  ImGui::Spacing();
  std::optional<std::size_t> given;
  if (question.settled) given = question.settled();
  for (std::size_t i = 0; i < question.answers.size(); ++i) {
    const Question::Answer& answer = question.answers[i];
    const double rightX = Widgets::itemRect().max().x + widgets.buttonWidthPx(textIdOf(answer.id), 120);
    if (i > 0 && rightX + widgets.px(22) < ImGui::GetWindowPos().x + ImGui::GetWindowWidth())
      ImGui::SameLine();
    // The key that raised the question must not answer it too.
    const bool keyed = !ImGui::IsWindowAppearing() && ((i == 0 && isPressedNow(KeyCode::Enter)) ||
                                                       (!answer.run && isPressedNow(KeyCode::Escape)));
    if (widgets.button(answer.id, {.sizePx = {120, 32}, .on = i == 0}) || keyed) given = i;
  }
  ImGui::EndPopup();
  if (given && question.answers.at(*given).run) panel.notice.attempt(question.answers[*given].run);
  return !given;
}

}  // namespace

void Dialogs::ask(Question question) {
  show([question = std::move(question)](const Panel& panel) { return drawQuestion(panel, question); });
}

void Dialogs::afterBaking(std::function<void()> action) {
  const auto baked = [this](std::chrono::milliseconds patience) {
    editor_.refresh(patience);
    return !editor_.bake.baking();
  };
  await(
      {{"ui.baking"}, Cancel::Offered, baked, [this] { return editor_.bake.fraction(); }, std::move(action)});
}

void Dialogs::await(const Wait& wait) {
  if (wait.doneWithin(kPatience)) return wait.finish();
  show([wait](const Panel& panel) { return drawWait(panel, wait); });
  stack_.back()->waits = wait.cancel;
}

bool Dialogs::drawWait(const Panel& panel, const Wait& wait) {
  Widgets& widgets = panel.widgets;
  if (!widgets.beginDialog("slow work", panel.language("ui.please_wait"), 460)) return true;
  Widgets::paragraph(panel.language(wait.what), palette::kQuietText);
  widgets.tag("ui.please_wait");
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(6)});
  drawProgressTrack(Canvas(ImGui::GetWindowDrawList()), Widgets::itemRect(), wait.fraction());
  ImGui::Spacing();
  const bool cancelled =
      wait.cancel == Cancel::Offered &&
      (widgets.button("ui.cancel#slow", {.sizePx = {120, 32}}) || isPressedNow(KeyCode::Escape));
  ImGui::EndPopup();
  if (cancelled) return false;
  if (!wait.doneWithin({})) return true;
  panel.notice.attempt(wait.finish);
  return false;
}

bool Dialogs::cancelAll() {
  if (std::ranges::any_of(stack_, [](const auto& dialog) { return dialog->waits == Cancel::NotOffered; }))
    return false;
  stack_.clear();
  return true;
}

void Dialogs::closeStalePopup() {
  if (!drawn_ || (!empty() && drawn_->lock() == stack_.back())) return;
  drawn_.reset();
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::ClosePopupToLevel(0, true);
}

void Dialogs::draw(const Panel& panel) {
  closeStalePopup();
  if (!empty()) {
    const std::shared_ptr<Dialog> top = stack_.back();
    drawn_ = top;
    if (!top->draw(panel)) std::erase(stack_, top);
    closeStalePopup();
  } else if (!queued_.empty()) {
    const std::function<void()> action = std::move(queued_.front());
    queued_.pop_front();
    panel.notice.attempt(action);
  }
}

}  // namespace ballrig
