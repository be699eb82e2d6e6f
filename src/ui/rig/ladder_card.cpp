#include "ui/rig/ladder_card.h"

#include <fmt/format.h>
#include <algorithm>

#include "editor/session/rig_commands.h"
#include "homework/exercise.h"
#include "ui/activities/activity.h"

namespace ballrig {

namespace {

/// Returns whether it was clicked. A tick marks one that passes, since colour is never the only cue.
bool drawRung(Widgets& widgets, const Challenge& challenge, bool carried, std::size_t number,
              double widthPx) {
  const bool clicked = widgets.button("challenge." + challenge.id, "",
                                      {.sizePx = {widthPx / widgets.scale(), 30}, .on = challenge.open});
  const Canvas canvas(ImGui::GetWindowDrawList());
  const glm::dvec2 centre = glm::round(Widgets::itemRect().centre());
  const auto at = [&](double x, double y) { return centre + widgets.scale() * glm::dvec2(x, y); };
  const bool ticked = challenge.passed || carried;
  canvas.text(at(ticked ? -8 : 0, 0), {0.5, 0.5}, widgets.fonts().strong, palette::kText,
              std::to_string(number));
  if (!ticked) return clicked;
  canvas.line({at(2, 0), at(6, 5), at(14, -6)}, palette::kRight, widgets.px(2.5));
  widgets.record("ladder.tick#" + challenge.id, Widgets::itemRect());
  return clicked;
}

/// A hint has other words for a script where it needs them, and others again for MAXScript.
std::string hintIdOf(const Panel& panel, const Challenge& challenge, int number) {
  const auto grammar = grammarInUse(panel.editor.document());
  std::string id = fmt::format("challenge.{}.hint{}", challenge.id, number);
  if (grammar == script::Grammar::MaxScript && panel.language.has(id + ".maxscript")) id += ".maxscript";
  if (grammar && panel.language.has(id + ".script")) id += ".script";
  return id;
}

void drawNext(const Panel& panel, const std::string& button, const Challenge& next, bool emphasised) {
  if (panel.widgets.button(button, {.on = emphasised}))
    panel.notice.attempt([&] { openChallenge(panel.editor, next); });
}

}  // namespace

std::vector<Challenge> LadderCard::judge(Editor& editor) {
  const Document& document = editor.document();
  std::vector<Challenge> challenges = judge_.update(document, editor.tasks());
  if (grammarInUse(document)) {
    const std::vector<Challenge> alone =
        expressionsJudge_.update(withExpressionsAlone(document), editor.tasks());
    if (!expressionsJudge_.busy()) earned_ = passedIn(alone);
  } else if (!judge_.busy()) {
    earned_ = passedIn(challenges);
  }
  // An endless loop takes seven times as long to judge as to refuse, and the last ticks are not its own.
  if (editor.bake.error() && judge_.busy()) {
    for (Challenge& challenge : challenges) challenge.passed = false;
  }
  climbing_ = isExercise(document) && (challenges.empty() || passedIn(challenges).size() < challenges.size());
  return challenges;
}

bool LadderCard::carries(const Editor& editor, const Challenge& challenge) const {
  return editor.bake.error() && grammarInUse(editor.document()) && earned_.contains(challenge.id);
}

void LadderCard::drawAdvice(const Panel& panel, const Challenge& challenge) const {
  Widgets& widgets = panel.widgets;
  Widgets::heading(panel.language("challenge." + challenge.id + ".help"), widgets.fonts().strong);
  Message advice = challenge.advice;
  if (const auto& error = panel.editor.bake.error(); error && !challenge.passed) {
    advice = {isBlankError(*error) ? "ladder.blanks" : "ladder.broken"};
    if (carries(panel.editor, challenge)) advice = {"ladder.carried"};
  }
  Widgets::paragraph(advice.arguments.empty() ? widgets.prompt(advice.id) : panel.language(advice),
                     challenge.passed ? palette::kRight : palette::kWarning);
  widgets.tag("ladder.advice#" + advice.id);
  // Spare lines keep the editor below from jumping while the student types. A low panel can spare fewer.
  const float lines = ImGui::GetWindowHeight() > widgets.px(560) ? 3 : 2;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       std::max(0.0F, lines * ImGui::GetTextLineHeight() - ImGui::GetItemRectSize().y));
}

void LadderCard::drawHelp(const Panel& panel, std::span<const Challenge> challenges,
                          const Challenge& challenge) {
  Widgets& widgets = panel.widgets;
  int& hints = hintsShown_[challenge.id];
  for (int hint = 1; hint <= hints; ++hint) {
    const std::string id = hintIdOf(panel, challenge, hint);
    Widgets::paragraph(panel.language(id), palette::kQuietText);
    widgets.record(id, Widgets::itemRect());
  }
  drawNext(panel, "ladder.worst", challenge, false);
  ImGui::SameLine();
  // A solution has in it those of the challenges before, so it waits for them, as it does for the hints.
  const std::span<const Challenge> earlier(challenges.data(), &challenge);
  const auto skipped = std::ranges::find_if(
      earlier, [&](const Challenge& one) { return !one.passed && !earned_.contains(one.id); });
  if (hints < Challenge::kHints) {
    if (widgets.button("ladder.hint")) ++hints;
  } else if (panel.activities.current().look().withholdsAnswer) {
    Widgets::caption(panel.language("ladder.withheld"));
  } else if (skipped != earlier.end()) {
    drawNext(panel, "ladder.skipped", *skipped, false);
  } else {
    // Not in the place of Hint, where one click too many would replace the student's script.
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         widgets.buttonWidthPx("ladder.solution", 0));
    if (!widgets.button("ladder.solution")) return;
    Passed solved = passedIn(challenges);
    for (const Challenge& one : challenges.first(earlier.size() + 1)) solved.insert(one.id);
    panel.notice.attempt([&] {
      panel.editor.edits.history.changeInOneStep(
          withSolution(panel.editor.document(), solved, panel.language));
    });
  }
}

void LadderCard::draw(const Panel& panel) {
  std::vector<Challenge> challenges;
  panel.notice.attempt([&] { challenges = judge(panel.editor); });
  if (challenges.empty()) return;
  Widgets& widgets = panel.widgets;
  const double gapPx = std::round(widgets.px(4));
  const double eachPx =
      std::floor((ImGui::GetContentRegionAvail().x + gapPx) / static_cast<double>(challenges.size()) - gapPx);
  for (std::size_t i = 0; i < challenges.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, static_cast<float>(gapPx));
    if (drawRung(widgets, challenges[i], carries(panel.editor, challenges[i]), i + 1, eachPx))
      panel.notice.attempt([&] { openChallenge(panel.editor, challenges[i]); });
  }
  const auto open = std::ranges::find(challenges, true, &Challenge::open);
  const auto failing = std::ranges::find(challenges, false, &Challenge::passed);
  if (open == challenges.end()) {
    Widgets::paragraph(panel.language("ladder.own_path"), palette::kQuietText);
    return ImGui::Separator();
  }
  drawAdvice(panel, *open);
  if (!open->passed) {
    drawHelp(panel, challenges, *open);
  } else if (failing != challenges.end()) {
    drawNext(panel, "ladder.next", *failing, true);
  } else {
    Widgets::paragraph(panel.language("ladder.done"), palette::kRight);
  }
  ImGui::Separator();
}

}  // namespace ballrig
