#include "ui/course/learner_strip.h"

#include <algorithm>

#include <fmt/format.h>

namespace ballrig {

namespace {

constexpr double kStripEdgePx = 12;
constexpr double kStripGapPx = 4;
constexpr double kProgressPx = 4;
/// The room for a button with words, where the window can spare it.
constexpr double kWordButtonPx = 104;
/// On the two sides of a choice's words.
constexpr double kChoicePaddingPx = 24;

Colour inkOf(Tone tone) {
  if (tone == Tone::Plain) return palette::kText;
  return tone == Tone::Right ? palette::kRight : palette::kWarning;
}

}  // namespace

LearnerStrip::LearnerStrip(const Panel& panel, StripContent content, const glm::dvec2& windowPx)
    : panel_(panel), content_(std::move(content)) {
  const Widgets& widgets = panel.widgets;
  const double edgePx = std::round(widgets.px(kStripEdgePx));
  const double gapPx = std::round(widgets.px(kStripGapPx));
  const double fingerPx = std::round(widgets.px(widgets.fingerPx()));
  const bool beside = windowPx.x >= widgets.px(760);
  font_ = beside && windowPx.y >= widgets.px(560) ? widgets.fonts().caption : widgets.fonts().strong;

  const double fullPx = windowPx.x - 2 * edgePx;
  const double buttonsPx =
      2 * fingerPx + gapPx +
      static_cast<double>(content_.commands.size() + 1) * (widgets.px(kWordButtonPx) + gapPx);
  const double top = widgets.px(kProgressPx) + 2 * gapPx;
  const double widthPx = beside ? fullPx - buttonsPx - 2 * edgePx : fullPx;
  // A teacher's text may be of any length.
  const auto heightOf = [&](const std::string& text) {
    return text.empty() ? 0 : std::min(textSize(font_, text, widthPx).y, 0.25 * windowPx.y);
  };
  // Room for both texts, so that the panes keep still when the goal is met.
  words_ = {
      {edgePx, top},
      {widthPx, std::max({heightOf(content_.caption), heightOf(content_.done), beside ? fingerPx : 0})}};
  double y = layOutChoices(words_.max().y + gapPx);
  feedback_ = {{edgePx, y + gapPx}, {widthPx, heightOf(content_.feedback.text)}};
  if (!content_.feedback.text.empty()) y = feedback_.max().y + gapPx;
  buttons_ = beside ? Rect{{windowPx.x - edgePx - buttonsPx, words_.centre().y - fingerPx / 2},
                           {buttonsPx, fingerPx}}
                    : Rect{{edgePx, y}, {fullPx, fingerPx}};
  heightPx_ = std::round(std::max(y, buttons_.max().y) + gapPx);
}

double LearnerStrip::layOutChoices(double y) {
  if (content_.choices.empty()) return y;
  const Widgets& widgets = panel_.widgets;
  const double gapPx = std::round(widgets.px(kStripGapPx));
  const double paddingPx = widgets.px(kChoicePaddingPx);
  glm::dvec2 eachPx(widgets.px(widgets.fingerPx()));
  for (const TonedText& choice : content_.choices)
    eachPx = glm::max(eachPx, textSize(widgets.fonts().body, choice.text, words_.size.x - paddingPx) +
                                  glm::dvec2(paddingPx + 1, 2 * gapPx));
  const std::size_t columns = std::clamp<std::size_t>(
      static_cast<std::size_t>((words_.size.x + gapPx) / (eachPx.x + gapPx)), 1, content_.choices.size());
  eachPx.x = std::min((words_.size.x + gapPx) / static_cast<double>(columns) - gapPx,
                      std::max<double>(eachPx.x, widgets.px(380)));
  for (std::size_t i = 0; i < content_.choices.size(); ++i) {
    const glm::dvec2 cell(i % columns, i / columns);
    choices_.push_back({glm::dvec2(words_.min.x, y + gapPx) + cell * (eachPx + gapPx), eachPx});
  }
  return choices_.back().max().y + gapPx;
}

void LearnerStrip::paintProgress(const Rect& rect) const {
  const Canvas canvas(ImGui::GetWindowDrawList());
  const double eachPx = rect.size.x / static_cast<double>(content_.stepCount);
  for (std::size_t i = 0; i < content_.stepCount; ++i) {
    const Colour own = content_.ready ? palette::kRight : palette::kWarningFill;
    canvas.box({rect.min + glm::dvec2(static_cast<double>(i) * eachPx, 0),
                {eachPx > 12 ? eachPx - 3 : eachPx, panel_.widgets.px(kProgressPx)}},
               i == content_.step ? own : (i < content_.step ? palette::kAccent : palette::kBorder));
  }
}

void LearnerStrip::drawChoices(const glm::dvec2& origin) const {
  Widgets& widgets = panel_.widgets;
  const Canvas canvas(ImGui::GetWindowDrawList());
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    const TonedText& choice = content_.choices[i];
    Widgets::placeAt(origin + choices_[i].min);
    if (widgets.button(
            fmt::format("tour.choice#{}", i),
            wrapped(widgets.fonts().body, choice.text, choices_[i].size.x - widgets.px(kChoicePaddingPx)),
            {.sizePx = choices_[i].size / widgets.scale(), .spoken = choice.text}))
      content_.pick(i);
    if (choice.tone != Tone::Plain)
      canvas.outline(Widgets::itemRect().grown({-1, -1}), inkOf(choice.tone), widgets.px(5),
                     widgets.px(choice.tone == Tone::Right ? 3 : 1.5));
  }
}

void LearnerStrip::drawButtons(const Rect& row) const {
  Widgets& widgets = panel_.widgets;
  const float gapPx = std::round(widgets.px(kStripGapPx));
  const glm::dvec2 squarePx(widgets.fingerPx());
  Widgets::placeAt(row.min);
  panel_.commandButton("command.leave_class", Icon::Close, {.sizePx = squarePx, .flat = true});
  ImGui::SameLine(0, gapPx);
  panel_.commandButton("command.previous_step", Icon::Back, {.sizePx = squarePx, .flat = true});

  const auto count = static_cast<double>(content_.commands.size() + 1);
  const double roomPx = row.max().x - Widgets::itemRect().max().x;
  const double eachPx = std::floor(std::min<double>(roomPx / count - gapPx, widgets.px(1.3 * kWordButtonPx)));
  ButtonLook look{.sizePx = {eachPx / widgets.scale(), squarePx.y}};
  ImGui::SameLine(0, static_cast<float>(roomPx - count * (eachPx + gapPx)) + gapPx);
  for (const std::string& id : content_.commands) {
    const std::string& label = panel_.command(id).label;
    panel_.commandButton(id, label.empty() ? panel_.language(id) : label, look);
    ImGui::SameLine(0, gapPx);
  }
  look.on = content_.ready;
  look.flat = !content_.ready;
  look.onColour = palette::kWarningFill;
  look.ink = content_.ready ? palette::kInk : palette::kQuietText;
  ImGui::PushFont(content_.ready ? widgets.fonts().strong : widgets.fonts().body);
  panel_.commandButton("command.go_on", content_.goOn, look);
  ImGui::PopFont();
}

void LearnerStrip::draw(const Rect& rect) const {
  Widgets& widgets = panel_.widgets;
  widgets.beginPanel("caption", rect, {0, 0});
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(rect, content_.met ? mixed(palette::kInset, palette::kRight, 0.13F) : palette::kInset);
  paintProgress(rect);
  const auto paint = [&](const Rect& place, const std::string& text, const Colour& ink) {
    const Rect box{rect.min + place.min, place.size};
    ImGui::PushClipRect(toImGui(box.min), toImGui(box.max()), true);
    const double sparePx = std::max(box.size.y - textSize(font_, text, box.size.x).y, 0.0);
    canvas.text(box.min + glm::dvec2(0, sparePx / 2), {0, 0}, font_, ink, text, box.size.x);
    ImGui::PopClipRect();
    return box;
  };
  const std::string& words = content_.met ? content_.done : content_.caption;
  widgets.say("class.caption",
              panel_.language({content_.met ? "tour.spoken_done" : "tour.spoken",
                               {content_.step + 1, content_.stepCount, words}}),
              paint(words_, words, palette::kText));
  drawChoices(rect.min);
  widgets.say("tour.feedback", content_.feedback.text,
              paint(feedback_, content_.feedback.text, inkOf(content_.feedback.tone)));
  drawButtons({rect.min + buttons_.min, buttons_.size});
  ImGui::End();
}

}  // namespace ballrig
