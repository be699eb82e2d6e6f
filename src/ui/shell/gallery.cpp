#include "ui/shell/gallery.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lessons/catalogue.h"
#include "ui/dialogs/opening.h"

namespace ballrig {

namespace {

constexpr double kLessonListPx = 216;
constexpr double kLeastCardPx = 216;
constexpr double kCardGapPx = 16;
constexpr glm::dvec2 kThumbnailPx{288, 180};

}  // namespace

void Gallery::show(const Lesson& lesson) {
  lesson_ = &lesson;
  focus_ = lesson.presets.front();
  scrollsToFocus_ = true;
}

void Gallery::followKeys() {
  const auto step = [](KeyCode back, KeyCode on) {
    return (isPressedNow(on) ? 1 : 0) - (isPressedNow(back) ? 1 : 0);
  };
  const auto moved = [](const auto& items, const auto& from, std::ptrdiff_t by) {
    return items[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
        std::ranges::find(items, from) - items.begin() + by, 0, std::ssize(items) - 1))];
  };
  if (const int by = step(KeyCode::PageUp, KeyCode::PageDown); by != 0) show(*moved(lessons(), lesson_, by));
  const std::ptrdiff_t by = step(KeyCode::Left, KeyCode::Right) +
                            static_cast<std::ptrdiff_t>(columns_) * step(KeyCode::Up, KeyCode::Down);
  if (by == 0) return;
  focus_ = moved(lesson_->allPresets(), focus_, by);
  scrollsToFocus_ = true;
}

bool Gallery::drawLessons(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  widgets.beginPanel("lessons", rect, {16, 14});
  ImGui::PushFont(widgets.fonts().title);
  Widgets::paragraph(widgets.language()("gallery"), palette::kText);
  ImGui::PopFont();
  ImGui::Spacing();
  const glm::dvec2 buttonPx(kLessonListPx - 32, 34);
  for (const Lesson* lesson : lessons()) {
    if (widgets.button("lesson." + lesson->schema.lesson, {.sizePx = buttonPx, .on = lesson == lesson_}))
      show(*lesson);
  }
  ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), static_cast<float>(rect.size.y) - widgets.px(50)));
  const bool closed = widgets.button("gallery.close", {.sizePx = buttonPx}) || isPressedNow(KeyCode::Escape);
  ImGui::End();
  return closed;
}

bool Gallery::drawCards(const Panel& panel, const std::string& heading,
                        const std::vector<std::string>& presets, Stage& stage) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const Fonts& fonts = widgets.fonts();
  const Canvas canvas(ImGui::GetWindowDrawList());
  ImGui::PushFont(fonts.caption);
  Widgets::paragraph(language(heading), palette::kText);
  ImGui::PopFont();
  const float gapPx = widgets.px(kCardGapPx);
  const double roomPx = ImGui::GetContentRegionAvail().x + gapPx;
  columns_ = static_cast<std::size_t>(std::max(1.0, roomPx / (widgets.px(kLeastCardPx) + gapPx)));
  const glm::dvec2 picturePx =
      glm::floor(kThumbnailPx * ((roomPx / static_cast<double>(columns_) - gapPx) / kThumbnailPx.x));
  double linePx = 0;
  for (const std::string& preset : presets)
    linePx = std::max(linePx, textSize(fonts.small, language("preset." + preset + ".help"), picturePx.x).y);

  bool chosen = false;
  for (std::size_t i = 0; i < presets.size(); ++i) {
    const std::string name = "preset." + presets[i];
    if (i % columns_ != 0) ImGui::SameLine(0, gapPx);
    if (ImGui::InvisibleButton(name.c_str(), toImGui(picturePx + glm::dvec2(0, widgets.px(36) + linePx)))) {
      focus_ = presets[i];
      chosen = true;
    }
    if (ImGui::IsItemHovered() && fromImGui(ImGui::GetIO().MouseDelta) != glm::dvec2(0)) focus_ = presets[i];
    const bool marked = presets[i] == focus_;
    // ImGui learns a new window's height only in its second frame.
    if (marked && !ImGui::IsWindowAppearing() && std::exchange(scrollsToFocus_, false))
      ImGui::SetScrollHereY();
    if (!ImGui::IsItemVisible()) continue;
    const Rect picture{glm::round(Widgets::itemRect().min), picturePx};
    widgets.record(name, picture);
    if (auto image = thumbnails_.of(presets[i])) {
      stage.images.push_back({picture, std::move(image)});
    } else {
      canvas.box(picture, palette::kSky);
    }
    canvas.outline(picture, marked ? palette::kAccent : palette::kBorder, 0, widgets.px(marked ? 3 : 1));
    const Rect title = canvas.text({picture.min.x, picture.max().y + widgets.px(6)}, {0, 0}, fonts.strong,
                                   marked ? palette::kAccent : palette::kText,
                                   fitted(language(name), fonts.strong, picturePx.x));
    canvas.text({picture.min.x, title.max().y + widgets.px(2)}, {0, 0}, fonts.small, palette::kQuietText,
                language(name + ".help"), picturePx.x);
  }
  return chosen;
}

bool Gallery::draw(const Panel& panel, const glm::dvec2& windowPx, Stage& stage) {
  Widgets& widgets = panel.widgets;
  if (lesson_ == nullptr) {
    show(panel.editor.lesson());
    if (!panel.editor.file.origin.preset.empty()) focus_ = panel.editor.file.origin.preset;
  }
  followKeys();
  const double sharpness = std::min(widgets.scale() * ImGui::GetIO().DisplayFramebufferScale.x, 2.0);
  thumbnails_.setLook(kThumbnailPx * sharpness, stage.theme);
  const double listPx = std::round(widgets.px(kLessonListPx));
  const bool left = drawLessons(panel, {{0, 0}, {listPx, windowPx.y}});

  stage.area = {{listPx, 0}, {std::max(windowPx.x - listPx, 1.0), windowPx.y}};
  // A window for each lesson keeps each one's scroll.
  widgets.beginPanel(("gallery " + lesson_->schema.lesson).c_str(), stage.area, {14, 18}, true);
  bool chosen = drawCards(panel, "lesson." + lesson_->schema.lesson, lesson_->presets, stage) ||
                isPressedNow(KeyCode::Enter);
  for (const PresetGroup& group : lesson_->presetGroups)
    chosen = drawCards(panel, "presets." + group.id, group.presets, stage) || chosen;
  ImGui::End();
  if (chosen) panel.notice.attempt([&] { openFile(panel, {.preset = focus_}); });
  const bool closed = left || chosen;
  if (closed) lesson_ = nullptr;
  return !closed;
}

}  // namespace ballrig
