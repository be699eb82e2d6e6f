#include "ui/course/step_form.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>
#include <algorithm>

#include "base/limits.h"
#include "base/strings.h"
#include "course/caption.h"
#include "course/goal.h"
#include "homework/exercise.h"
#include "lessons/roll/roll_lesson.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

struct WrappingField {
  double widthPx;
  std::size_t& caret;
  bool& movesCaret;
};

/// ImGui's field does not wrap. The breaks take the place of spaces, so no offset changes.
int keepWrapped(ImGuiInputTextCallbackData* data) {
  const auto& field = *static_cast<const WrappingField*>(data->UserData);
  if (std::exchange(field.movesCaret, false))
    data->CursorPos = data->SelectionStart = data->SelectionEnd =
        std::min(static_cast<int>(field.caret), data->BufTextLen);
  field.caret = static_cast<std::size_t>(data->CursorPos);
  const std::string_view typed(data->Buf, static_cast<std::size_t>(data->BufTextLen));
  std::string text(typed);
  std::ranges::replace(text, '\n', ' ');
  text = wrapped(ImGui::GetFont(), text, field.widthPx);
  if (text == typed || text.size() != typed.size()) return 0;
  std::ranges::copy(text, data->Buf);
  data->BufDirty = true;
  return 0;
}

void labelled(const Widgets& widgets, const char* id) {
  Widgets::caption(widgets.language()(id));
  ImGui::SameLine(widgets.px(84));
}

void drawTimes(const Panel& panel, ClassEditor& editor, const ClassStep& step) {
  Widgets& widgets = panel.widgets;
  labelled(widgets, "class.at");
  panel.numberField("class.at", step.atS, widgets.px(60),
                    [&](double timeS) { editor.setTimes(timeS, step.playToS); });
  ImGui::SameLine();
  if (widgets.checkboxBesideField("class.plays", step.playToS.has_value()))
    editor.setTimes(step.atS, step.playToS ? std::nullopt : step.endS());
  if (!step.playToS) return;
  ImGui::SameLine();
  panel.numberField("class.play_to", *step.playToS, widgets.px(60),
                    [&](double timeS) { editor.setTimes(step.atS, std::max(timeS, step.atS)); });
}

void drawKind(Widgets& widgets, ClassEditor& editor, const ClassStep& step) {
  const std::vector<std::string> kinds = stepKindNames();
  const auto chosen = widgets.choice("class.kind", kinds, kinds.at(static_cast<std::size_t>(step.kind)));
  if (chosen)
    editor.changeStep([&](ClassStep& own) {
      own.kind = static_cast<StepKind>(std::ranges::find(kinds, *chosen) - kinds.begin());
    });
}

void drawGoalKind(Widgets& widgets, ClassEditor& editor, const ClassStep& step) {
  std::vector<std::string> kinds = goalKindNames();
  kinds.emplace_back("none");
  labelled(widgets, "class.goal");
  const std::string current = step.goal ? kinds.at(static_cast<std::size_t>(step.goal->kind)) : kinds.back();
  const auto chosen = widgets.choice("class.goal", kinds, current);
  if (!chosen || chosen == current) return;
  editor.changeStep([&](ClassStep& own) {
    own.goal = Goal{.kind = static_cast<GoalKind>(std::ranges::find(kinds, *chosen) - kinds.begin()),
                    .done = step.goal.value_or(Goal()).done};
    if (chosen == kinds.back()) own.goal.reset();
  });
}

/// The settings that the goal's kind has.
void drawGoalSettings(const Panel& panel, ClassEditor& editor, const Goal& goal) {
  Widgets& widgets = panel.widgets;
  const auto change = [&](const std::function<void(Goal&)>& edit) {
    editor.changeStep([&](ClassStep& own) { edit(own.goal.value()); });
  };
  if (goal.kind == GoalKind::Roll) {
    const auto ball = ballFromHome(panel.editor.take(), panel.editor.snapshot());
    ImGui::BeginDisabled(!ball || goal.throughM.size() == limits::kGoalPlaces);
    if (widgets.button("class.goal_add", {.on = goal.throughM.empty()}))
      change([&](Goal& own) {
        own.throughM.push_back(inSteps(ball->toM(ball->now.placeRadii), roundStep(ball->radiusM / 100)));
      });
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (widgets.button("class.goal_clear", panel.language({"class.goal_clear", {goal.throughM.size()}}), {}))
      change([](Goal& own) { own.throughM.clear(); });
  } else if (goal.kind == GoalKind::Scrub) {
    labelled(widgets, "class.goal_to");
    if (widgets.checkboxBesideField("class.goal_worst", !goal.toS))
      change([&](Goal& own) {
        own.toS = goal.toS ? std::nullopt : std::optional(panel.editor.playback.timing().endS());
      });
    if (!goal.toS) return;
    ImGui::SameLine();
    panel.numberField("class.goal_to", *goal.toS, widgets.px(60), [&](double timeS) {
      change([&](Goal& own) { own.toS = std::clamp(timeS, 0.0, panel.editor.playback.timing().endS()); });
    });
  } else if (goal.kind == GoalKind::Pose) {
    labelled(widgets, "class.goal_turn");
    panel.numberField("class.goal_turn", goal.turnDeg, widgets.px(60), [&](double turnDeg) {
      change([&](Goal& own) { own.turnDeg = std::remainder(turnDeg, 360); });
    });
  }
}

}  // namespace

const Language& StepForm::languageWritten(const Widgets& widgets) const {
  return other_ ? *other_ : widgets.language();
}

Wording StepForm::withText(const Widgets& widgets, Wording wording, const std::string& text) const {
  auto& texts = wording.byLanguage;
  // One text serves every language until a second is written.
  const bool single = texts.size() == texts.count("");
  if (other_ && texts.contains("")) texts[widgets.language().code()] = texts.extract("").mapped();
  const std::string code = single && !other_ ? "" : languageWritten(widgets).code();
  texts[code] = text;
  return wording;
}

std::optional<Wording> StepForm::field(Widgets& widgets, const std::string& name, const Wording& wording,
                                       float widthPx, const std::string& hint) const {
  std::string text = wording.in(languageWritten(widgets));
  ImGui::SetNextItemWidth(widthPx);
  Widgets::keepTextOnEscape("##" + name);
  const bool edited = ImGui::InputTextWithHint(("##" + name).c_str(), hint.c_str(), &text);
  widgets.tag(name);
  return edited ? std::optional(withText(widgets, wording, text)) : std::nullopt;
}

void StepForm::drawTitle(const Panel& panel, ClassEditor& editor) {
  Widgets& widgets = panel.widgets;
  labelled(widgets, "class.title");
  if (const auto title = field(widgets, "class.title", editor.course()->title, -widgets.px(92)))
    editor.change([&](Course& course) { course.title = *title; }, "title");
  ImGui::SameLine();
  if (const auto code = widgets.choice("class.language", languageCodes(), languageWritten(widgets).code()))
    other_.emplace(*code);
  if (other_ && other_->code() == widgets.language().code()) other_.reset();
}

void StepForm::drawNumberList(const Panel& panel, ClassEditor& editor, const ClassStep& step) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  ImGui::SetNextWindowSizeConstraints({widgets.px(480), 0}, {widgets.px(480), widgets.px(400)});
  if (!ImGui::BeginPopup("numbers")) return;
  std::vector<std::string> names = captionNumberNames(panel.editor.take());
  std::stable_partition(names.begin(), names.end(),
                        [&](const std::string& name) { return language.has("measure." + name); });
  for (const std::string& name : names) {
    const std::string about = language.has("measure." + name) ? language("measure." + name) : "";
    const std::string placeholder =
        fmt::format("{{{}:.{}f}}{}", name, name.ends_with("_deg") || name.ends_with("percent") ? 1 : 2,
                    name.ends_with("_deg") ? "°" : "");
    ImGui::PushID(name.c_str());
    const bool picked = widgets.listItem("class.number#" + name,
                                         about.empty() ? name : fmt::format("{} · {}", about, name), false);
    ImGui::PopID();
    if (!picked) continue;
    std::string text = step.caption.in(languageWritten(widgets));
    std::size_t at = std::min(caret_, text.size());
    while (at < text.size() && continuesCharacter(text, at)) ++at;
    editor.changeStep(
        [&](ClassStep& own) { own.caption = withText(widgets, own.caption, text.insert(at, placeholder)); });
    caret_ = at + placeholder.size();
    resumesTyping_ = true;
  }
  Widgets::closeListOnEscape();
  ImGui::EndPopup();
}

void StepForm::drawCaption(const Panel& panel, ClassEditor& editor, const ClassStep& step) {
  Widgets& widgets = panel.widgets;
  if (std::exchange(caretStep_, editor.selected().value()) != editor.selected()) caret_ = std::string::npos;
  const float widthPx = ImGui::GetContentRegionAvail().x;
  WrappingField wrapping{widthPx - widgets.px(36), caret_, resumesTyping_};
  std::string shown = wrapped(ImGui::GetFont(), step.caption.in(languageWritten(widgets)), wrapping.widthPx);
  if (resumesTyping_) ImGui::SetKeyboardFocusHere();
  Widgets::keepTextOnEscape("##caption");
  const bool edited =
      ImGui::InputTextMultiline("##caption", &shown, {widthPx, 5.7F * ImGui::GetTextLineHeight()},
                                ImGuiInputTextFlags_CallbackAlways, keepWrapped, &wrapping);
  widgets.tag("class.words");
  if (shown.empty() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    Canvas(ImGui::GetForegroundDrawList())
        .text(Widgets::itemRect().min + fromImGui(ImGui::GetStyle().FramePadding), {0, 0},
              widgets.fonts().body, palette::kQuietText, widgets.language()("class.words.hint"));
  std::ranges::replace(shown, '\n', ' ');
  if (edited)
    editor.changeStep([&](ClassStep& own) { own.caption = withText(widgets, own.caption, shown); },
                      "caption");
  if (widgets.button("class.numbers")) ImGui::OpenPopup("numbers");
  drawNumberList(panel, editor, step);
}

void StepForm::drawChoices(const Panel& panel, ClassEditor& editor, const ClassStep& step) const {
  Widgets& widgets = panel.widgets;
  for (std::size_t i = 0; i < step.choices.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    if (widgets.button(fmt::format("class.correct#{}", i), std::string(1, static_cast<char>('A' + i)),
                       {.sizePx = {30, 0}, .on = step.correct == i}))
      editor.changeStep(
          [&](ClassStep& own) { own.correct = step.correct == i ? std::nullopt : std::optional(i); });
    ImGui::SameLine();
    if (const auto words =
            field(widgets, fmt::format("class.choice#{}", i), step.choices[i].words, -widgets.px(36)))
      editor.changeStep([&](ClassStep& own) { own.choices[i].words = *words; }, fmt::format("choice {}", i));
    ImGui::SameLine();
    if (widgets.iconButton(fmt::format("class.remove_choice#{}", i), Icon::Close, {.flat = true}))
      editor.changeStep([&](ClassStep& own) {
        own.choices.erase(own.choices.begin() + static_cast<std::ptrdiff_t>(i));
        if (own.correct == i) own.correct.reset();
        if (own.correct > i) own.correct = own.correct.value() - 1;
      });
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + widgets.px(36));
    if (const auto reason = field(widgets, fmt::format("class.reason#{}", i), step.choices[i].reason,
                                  -widgets.px(36), widgets.language()("class.reason")))
      editor.changeStep([&](ClassStep& own) { own.choices.at(i).reason = *reason; },
                        fmt::format("reason {}", i));
    ImGui::PopID();
  }
  if (!step.choices.empty() && !step.correct)
    Widgets::paragraph(widgets.language()("class.mark_right"), palette::kQuietText);
}

// Counted, because a measured height is a frame late, and the form would jump when it gains a row.
float StepForm::heightPx(const Widgets& widgets, const ClassEditor& editor) {
  std::size_t extraRows = 0;
  if (const auto selected = editor.selected()) {
    const ClassStep& step = editor.course()->steps.at(*selected);
    extraRows = 2 * step.choices.size() + (step.goal ? 2 : 0) + (step.isExercise() ? 1 : 0);
  }
  return widgets.px(350 + 31 * static_cast<double>(extraRows));
}

void StepForm::draw(const Panel& panel, ClassEditor& editor) {
  Widgets& widgets = panel.widgets;
  // Each edit replaces the Course, so this frame keeps hold of the one that it draws.
  const std::shared_ptr<const Course> course = editor.course();
  const ClassStep& step = course->steps.at(editor.selected().value());
  drawCaption(panel, editor, step);
  ImGui::SameLine();
  ImGui::BeginDisabled(step.choices.size() == limits::kChoices);
  if (widgets.button("class.add_choice"))
    editor.changeStep([](ClassStep& own) {
      own.choices.resize(std::max<std::size_t>(own.choices.size() + 1, 2));
      own.kind = StepKind::Question;
    });
  ImGui::EndDisabled();
  drawChoices(panel, editor, step);
  drawKind(widgets, editor, step);
  drawTimes(panel, editor, step);
  drawGoalKind(widgets, editor, step);
  if (step.goal) {
    drawGoalSettings(panel, editor, *step.goal);
    labelled(widgets, "class.goal_done");
    if (const auto done = field(widgets, "class.goal_done", step.goal->done, -1))
      editor.changeStep([&](ClassStep& own) { own.goal.value().done = *done; }, "done");
  }
  labelled(widgets, "class.part");
  if (const auto title = field(widgets, "class.part", step.part.title, -1)) editor.namePart(*title);
  if (step.isExercise() && widgets.checkbox("parameter.withhold_answer", withholdsAnswer(step.document)))
    panel.editor.edits.history.changeInOneStep(
        step.document.with(roll_keys::kWithholdAnswer, !withholdsAnswer(step.document)));
  if (widgets.checkbox("class.short", step.inShortForm))
    editor.changeStep([](ClassStep& own) { own.inShortForm = !own.inShortForm; });
  if (widgets.checkbox("class.alone", course->alone))
    editor.change([](Course& own) { own.alone = !own.alone; });
}

}  // namespace ballrig
