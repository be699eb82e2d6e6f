#include "ui/shell/gallery.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/dialogs/opening.h"

namespace ballrig {

namespace {

constexpr double kShelfListPx = 216;
constexpr double kLeastCardPx = 216;
/// A window too narrow for the list of shelves and two cards has the list under the cards, which are smaller.
constexpr double kLeastWidePx = kShelfListPx + 2 * kLeastCardPx + 60;
constexpr double kLeastNarrowCardPx = 140;
constexpr glm::dvec2 kThumbnailPx{288, 180};

std::vector<std::string> presetsOn(const Shelf& shelf) {
  std::vector<std::string> all;
  for (const PresetGroup& group : shelf) all.insert(all.end(), group.presets.begin(), group.presets.end());
  return all;
}

}  // namespace

void Gallery::open(const std::string& preset) {
  const auto found = std::ranges::find_if(
      shelves_, [&](const Shelf& shelf) { return std::ranges::count(presetsOn(shelf), preset) > 0; });
  show(found == shelves_.end() ? 0 : static_cast<std::size_t>(found - shelves_.begin()));
  if (found != shelves_.end()) focus_ = preset;
}

void Gallery::show(std::size_t shelf) {
  shelf_ = shelf;
  focus_ = shelves_[shelf].front().presets.front();
  scrollsToFocus_ = true;
}

void Gallery::followKeys(Widgets& widgets) {
  const auto step = [](KeyCode back, KeyCode on) -> std::ptrdiff_t {
    return (isPressedNow(on) ? 1 : 0) - (isPressedNow(back) ? 1 : 0);
  };
  const auto indexIn = [](const auto& items, std::ptrdiff_t wanted) {
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(items) - 1));
  };
  if (const std::ptrdiff_t by = step(KeyCode::PageUp, KeyCode::PageDown); by != 0)
    show(indexIn(shelves_, static_cast<std::ptrdiff_t>(shelf_.value()) + by));
  const std::vector<std::string> presets = presetsOn(shelves_[shelf_.value()]);
  const std::ptrdiff_t by = step(KeyCode::Left, KeyCode::Right) +
                            static_cast<std::ptrdiff_t>(columns_) * step(KeyCode::Up, KeyCode::Down);
  if (by != 0) {
    focus_ = presets[indexIn(presets, std::ranges::find(presets, focus_) - presets.begin() + by)];
    scrollsToFocus_ = true;
  }
  // Tab and the arrows move the same focus.
  const Control* tabbed = widgets.controls.focused();
  if (scrollsToFocus_) {
    widgets.focusOn("preset." + focus_);
  } else if (tabbed != nullptr && tabbed->name.starts_with("preset.")) {
    focus_ = tabbed->name.substr(tabbed->name.find('.') + 1);
  }
}

void Gallery::drawShelfButtons(Widgets& widgets, std::size_t columns, double heightPx) {
  const double gapPx = ImGui::GetStyle().ItemSpacing.x;
  const double widthPx =
      std::floor((ImGui::GetContentRegionAvail().x + gapPx) / static_cast<double>(columns) - gapPx);
  std::size_t drawn = 0;
  for (std::size_t i = 0; i < shelves_.size(); ++i) {
    // Under a shelf's own cards, its button would do nothing.
    if (columns > 1 && i == shelf_) continue;
    if (drawn++ % columns != 0) ImGui::SameLine();
    if (widgets.button(shelves_[i].front().id,
                       {.sizePx = {widthPx / widgets.scale(), heightPx}, .on = i == shelf_}))
      show(i);
  }
}

bool Gallery::drawBar(Widgets& widgets, const Rect& rect, bool wide) {
  widgets.beginPanel("shelves", rect, wide ? glm::dvec2(16, 14) : glm::dvec2(12, 6), wide);
  const double buttonPx = wide ? 34 : rect.size.y / widgets.scale() - 12;
  if (wide) {
    Widgets::heading(widgets.language()("gallery"), widgets.fonts().title);
    ImGui::Spacing();
    drawShelfButtons(widgets, 1, buttonPx);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), static_cast<float>(rect.size.y) - widgets.px(60)));
  } else {
    Canvas(ImGui::GetWindowDrawList())
        .text(rect.centre(), {0.5, 0.5}, widgets.fonts().title, palette::kText,
              widgets.language()("gallery"));
  }
  const double widthPx = wide ? ImGui::GetContentRegionAvail().x / widgets.scale() : 76;
  const bool closed = widgets.button("gallery.close", {.sizePx = {widthPx, buttonPx}});
  ImGui::End();
  return closed || isPressedNow(KeyCode::Escape);
}

void Gallery::paintCard(Widgets& widgets, const std::string& preset, const Rect& picture, Stage& stage) {
  const std::string name = "preset." + preset;
  const Fonts& fonts = widgets.fonts();
  const Canvas canvas(ImGui::GetWindowDrawList());
  const bool marked = preset == focus_;
  widgets.record(name, picture);
  if (auto image = thumbnails_.of(preset)) {
    stage.images.push_back({picture, std::move(image)});
  } else {
    canvas.box(picture, palette::kSky);
  }
  canvas.outline(picture, marked ? palette::kAccent : palette::kBorder, 0, widgets.px(marked ? 3 : 1));
  const Rect title =
      canvas.text({picture.min.x, picture.max().y + widgets.px(6)}, {0, 0}, fonts.strong,
                  marked ? palette::kAccent : palette::kText, widgets.language()(name), picture.size.x);
  canvas.text({picture.min.x, title.max().y + widgets.px(2)}, {0, 0}, fonts.small, palette::kQuietText,
              widgets.language()(name + ".help"), picture.size.x);
}

bool Gallery::drawCards(Widgets& widgets, const PresetGroup& group, bool wide, Stage& stage) {
  Widgets::heading(widgets.language()(group.id), widgets.fonts().caption);
  const float gapPx = widgets.px(wide ? 16 : 10);
  const double roomPx = ImGui::GetContentRegionAvail().x + gapPx;
  columns_ = static_cast<std::size_t>(
      std::max(1.0, roomPx / (widgets.px(wide ? kLeastCardPx : kLeastNarrowCardPx) + gapPx)));
  const glm::dvec2 picturePx =
      glm::floor(kThumbnailPx * ((roomPx / static_cast<double>(columns_) - gapPx) / kThumbnailPx.x));

  bool chosen = false;
  for (std::size_t i = 0; i < group.presets.size(); ++i) {
    const std::string& preset = group.presets[i];
    const std::string name = "preset." + preset;
    const double wordsPx = textSize(widgets.fonts().strong, widgets.language()(name), picturePx.x).y +
                           textSize(widgets.fonts().small, widgets.language()(name + ".help"), picturePx.x).y;
    if (i % columns_ != 0) ImGui::SameLine(0, gapPx);
    const bool clicked = ImGui::InvisibleButton(
        name.c_str(), toImGui(picturePx + glm::dvec2(0, widgets.px(wide ? 20 : 10) + wordsPx)));
    // Grown, so that the focus ring clears the words.
    const Control card{name, ControlRole::Button,
                       widgets.language()(name) + ". " + widgets.language()(name + ".help"),
                       Widgets::itemRect().grown(glm::dvec2(gapPx / 2, widgets.px(3)))};
    if (widgets.controls.add(card) == KeyCode::Enter || clicked) {
      focus_ = preset;
      chosen = true;
    }
    if (ImGui::IsItemHovered() && fromImGui(ImGui::GetIO().MouseDelta) != glm::dvec2(0)) focus_ = preset;
    // ImGui learns a new window's height only in its second frame.
    if (preset == focus_ && !ImGui::IsWindowAppearing() && std::exchange(scrollsToFocus_, false))
      ImGui::SetScrollHereY();
    if (ImGui::IsItemVisible())
      paintCard(widgets, preset, {glm::round(Widgets::itemRect().min), picturePx}, stage);
  }
  return chosen;
}

bool Gallery::draw(const Panel& panel, const glm::dvec2& windowPx, Stage& stage) {
  Widgets& widgets = panel.widgets;
  if (!shelf_) open(panel.editor.file.origin.preset);
  followKeys(widgets);
  const double sharpness = std::min(widgets.scale() * ImGui::GetIO().DisplayFramebufferScale.x, 2.0);
  thumbnails_.setLook(kThumbnailPx * sharpness, stage.theme);
  const bool wide = windowPx.x >= widgets.px(kLeastWidePx);
  const double buttonPx = widgets.fingerPx();
  const glm::dvec2 cornerPx =
      glm::round(wide ? glm::dvec2(widgets.px(kShelfListPx), 0) : glm::dvec2(0, widgets.px(buttonPx + 12)));
  const bool left =
      drawBar(widgets,
              {{0, 0}, wide ? glm::dvec2(cornerPx.x, windowPx.y) : glm::dvec2(windowPx.x, cornerPx.y)}, wide);

  stage.area = {cornerPx, glm::max(windowPx - cornerPx, 1.0)};
  const Shelf& shelf = shelves_[shelf_.value()];
  // A window for each shelf keeps each one's scroll.
  widgets.beginPanel(shelf.front().id.c_str(), stage.area, wide ? glm::dvec2(14, 18) : glm::dvec2(12, 4),
                     true);
  bool chosen = isPressedNow(KeyCode::Enter);
  for (const PresetGroup& group : shelf) chosen = drawCards(widgets, group, wide, stage) || chosen;
  if (!wide) {
    Widgets::heading(widgets.language()("gallery.more"), widgets.fonts().caption);
    drawShelfButtons(widgets, 2, buttonPx);
    ImGui::Spacing();
  }
  ImGui::End();
  if (chosen) panel.notice.attempt([&] { openFile(panel, {.preset = focus_}); });
  const bool closed = left || chosen;
  if (closed) shelf_.reset();
  return !closed;
}

}  // namespace ballrig
