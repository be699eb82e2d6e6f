#include "ui/rig/ladder_card.h"

#include <algorithm>

#include "editor/session/rig_commands.h"

namespace ballrig {

namespace {

/// Returns whether it was clicked. A tick marks one that passes, since colour is never the only cue.
bool drawRung(Widgets& widgets, const Challenge& challenge, std::size_t number, double widthPx) {
  const bool clicked = widgets.button("challenge." + challenge.id, "",
                                      {.sizePx = {widthPx / widgets.scale(), 30}, .on = challenge.open});
  const Canvas canvas(ImGui::GetWindowDrawList());
  const glm::dvec2 centre = glm::round(Widgets::itemRect().centre());
  const auto at = [&](double x, double y) { return centre + widgets.scale() * glm::dvec2(x, y); };
  canvas.text(at(challenge.passed ? -8 : 0, 0), {0.5, 0.5}, widgets.fonts().strong, palette::kText,
              std::to_string(number));
  if (challenge.passed) canvas.line({at(2, 0), at(6, 5), at(14, -6)}, palette::kRight, widgets.px(2.5));
  return clicked;
}

}  // namespace

void LadderCard::drawOpenOne(const Panel& panel, const Challenge& challenge, const Challenge* next) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const std::string id = "challenge." + challenge.id;
  ImGui::PushFont(widgets.fonts().strong);
  Widgets::paragraph(language(id + ".help"), palette::kText);
  ImGui::PopFont();
  Widgets::paragraph(language(challenge.advice), challenge.passed ? palette::kRight : palette::kWarning);
  widgets.tag("ladder.advice#" + challenge.advice.id);
  // Room for two lines keeps the editor below from jumping while the student types.
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       std::max(0.0F, 2 * ImGui::GetTextLineHeight() - ImGui::GetItemRectSize().y));
  if (challenge.passed) {
    if (next == nullptr) return Widgets::paragraph(language("ladder.done"), palette::kRight);
    if (widgets.button("ladder.next", {.on = true}))
      panel.notice.attempt([&] { openChallenge(panel.editor, *next); });
    return;
  }
  int& hints = hintsShown_[challenge.id];
  for (int hint = 1; hint <= hints; ++hint)
    Widgets::paragraph(language(id + ".hint" + std::to_string(hint)), palette::kQuietText);
  if (widgets.button("ladder.worst")) panel.notice.attempt([&] { openChallenge(panel.editor, challenge); });
  ImGui::SameLine();
  ImGui::BeginDisabled(hints == Challenge::kHints);
  if (widgets.button("ladder.hint")) ++hints;
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (widgets.button("ladder.solution", {.flat = true, .ink = palette::kQuietText}))
    panel.notice.attempt([&] { useSolution(panel.editor, challenge, language); });
}

void LadderCard::draw(const Panel& panel) {
  std::vector<Challenge> challenges;
  panel.notice.attempt(
      [&] { challenges = judge_.update(panel.editor.take().document(), panel.editor.tasks()); });
  if (challenges.empty()) return;
  Widgets& widgets = panel.widgets;
  const double gapPx = std::round(widgets.px(4));
  const double eachPx =
      std::floor((ImGui::GetContentRegionAvail().x + gapPx) / static_cast<double>(challenges.size()) - gapPx);
  for (std::size_t i = 0; i < challenges.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, static_cast<float>(gapPx));
    if (drawRung(widgets, challenges[i], i + 1, eachPx))
      panel.notice.attempt([&] { openChallenge(panel.editor, challenges[i]); });
  }
  const auto open = std::ranges::find(challenges, true, &Challenge::open);
  const auto failing = std::ranges::find(challenges, false, &Challenge::passed);
  if (open == challenges.end()) {
    Widgets::paragraph(widgets.language()("ladder.own_path"), palette::kQuietText);
  } else {
    drawOpenOne(panel, *open, failing == challenges.end() ? nullptr : &*failing);
  }
  ImGui::Separator();
}

}  // namespace ballrig
