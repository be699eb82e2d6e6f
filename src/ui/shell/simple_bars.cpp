#include "ui/shell/simple_bars.h"

#include <algorithm>

#include "editor/keys/keying.h"
#include "overlay/stage_overlay.h"
#include "ui/inspector/slider_scale.h"
#include "ui/shell/layout.h"
#include "ui/shell/top_bar.h"

namespace ballrig {

namespace {

constexpr double kEdgePx = 8;

bool windowIsTall() {
  return isTall(fromImGui(ImGui::GetIO().DisplaySize));
}

/// The first single number of the scene that has a slider, such as the ball's radius. May be null.
const Parameter* mainSlider(const Document& document) {
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.slider.high != 0 && parameter.components == 1 && !parameter.group.empty() &&
        document.has(parameter.key) && (parameter.isRelevant == nullptr || parameter.isRelevant(document)))
      return &parameter;
  }
  return nullptr;
}

/// Where a key moves a slider that is at `value`: far enough to reach the next round value.
double keyedValue(const SliderScale& scale, double value, KeyCode key) {
  if (key == KeyCode::Home || key == KeyCode::End) return scale.valueAt(key == KeyCode::End ? 1 : 0);
  const double direction = key == KeyCode::Right || key == KeyCode::Up ? 1 : -1;
  double next = value;
  for (int steps = 1; steps <= 20 && (next - value) * direction <= 0; ++steps)
    next = scale.valueAt(std::clamp(scale.fractionOf(value) + direction * steps / 20, 0.0, 1.0));
  return next;
}

void drawLargeSlider(const Panel& panel, const Parameter& parameter, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  Editor& editor = panel.editor;
  const bool keyable = parameter.kind == ParameterKind::Track;
  const double value =
      keyable ? shownValue(editor, parameter.key).x : editor.document().number(parameter.key);
  const SliderScale scale(parameter, value);
  const std::string name = parameter.textId() + "#slider";
  const std::string label = panel.language(parameter.textId());
  const std::string text = withUnit(panel.language.numerals(formatCompact(value)), parameter.unit);
  const Rect track{{rect.min.x + widgets.px(12), rect.max().y - widgets.px(15)},
                   {rect.size.x - widgets.px(24), widgets.px(4)}};

  Widgets::placeAt(rect.min);
  ImGui::InvisibleButton(name.c_str(), toImGui(glm::max(rect.size, 1.0)));
  widgets.tag(name);
  const double fraction = scale.fractionOf(value);
  const KeyCode key =
      widgets.controls.add({name, ControlRole::Slider, label, rect, true, false, fraction, text});
  double wanted = key == KeyCode::None ? value : keyedValue(scale, value, key);
  if (ImGui::IsItemActive())
    wanted = scale.valueAt(std::clamp((ImGui::GetIO().MousePos.x - track.min.x) / track.size.x, 0.0, 1.0));
  if (wanted != value)
    panel.notice.attempt([&] {
      keyable ? setValueNow(editor, parameter.key, {wanted, 0, 0}) : editor.edits.set(parameter.key, wanted);
    });

  const Canvas canvas(ImGui::GetWindowDrawList());
  const ImFont* font = widgets.fonts().body;
  const Rect number = canvas.text({rect.max().x - widgets.px(4), rect.min.y + widgets.px(2)}, {1, 0}, font,
                                  palette::kText, text);
  canvas.text(rect.min + glm::dvec2(widgets.px(4), widgets.px(2)), {0, 0}, font, palette::kQuietText,
              fitted(label, font, number.min.x - rect.min.x - widgets.px(8)));
  canvas.box(track, palette::kBorder, track.size.y / 2);
  canvas.box({track.min, {fraction * track.size.x, track.size.y}}, palette::kAccent, track.size.y / 2);
  canvas.disc({track.min.x + fraction * track.size.x, track.centre().y}, widgets.px(9), palette::kAccent);
}

/// Sets a key, or on a key removes it, since a phone has no Delete.
void drawKeyToggle(const Panel& panel, const Parameter& track, const glm::dvec2& sizePx) {
  Editor& editor = panel.editor;
  Widgets& widgets = panel.widgets;
  const bool keyed = !editor.preview.trail() && editor.document().track(track.key).indexAt(editor.timeS());
  const std::string name = "command.set_key";
  const bool pressed =
      widgets.button(name, "", {.sizePx = sizePx, .spoken = panel.language(keyed ? "ui.remove_key" : name)});
  if (keyed && ImGui::IsItemHovered()) widgets.setTooltip(panel.language("ui.remove_key"));
  const Canvas canvas(ImGui::GetWindowDrawList());
  const glm::dvec2 centre = glm::round(Widgets::itemRect().centre());
  drawIcon(canvas, keyed ? Icon::Keyed : Icon::Unkeyed, centre - glm::dvec2(0, widgets.px(9)),
           widgets.scale(), palette::kText);
  canvas.text(centre + glm::dvec2(0, widgets.px(12)), {0.5, 0.5}, widgets.fonts().small, palette::kText,
              panel.language("ui.key"));
  if (!pressed) return;
  const KeyRef key{track.key, editor.timeS()};
  if (keyed) return void(panel.notice.attempt([&] { deleteKeys(editor, {key}); }));
  panel.run(panel.command(name));
  // A finger drags a key under the playhead only if it is selected.
  if (editor.document().track(track.key).indexAt(key.timeS)) editor.tools.selection = {key};
}

}  // namespace

void drawSimpleTopBar(const Panel& panel, const ActivityLook& look, const Rect& bar) {
  Widgets& widgets = panel.widgets;
  const double fingerPx = widgets.fingerPx();
  const ButtonLook square{.sizePx = glm::dvec2(fingerPx)};
  const double y = bar.min.y + widgets.px(kSimpleGapPx);
  const float gapPx = widgets.px(kSimpleGapPx);
  const bool roomy = bar.size.x > widgets.px(900);
  widgets.beginPanel("top bar", bar, {0, 0});
  Widgets::placeAt({widgets.px(kEdgePx), y});
  if (!panel.window.simple) {
    drawMenusInOne(panel, fingerPx);
  } else if (look.stepCount == 0) {
    ImGui::PushFont(widgets.fonts().strong);
    panel.commandButton("command.tour", panel.language(roomy ? "command.tour" : "ui.tour"),
                        {.sizePx = {roomy ? 140 : 72, fingerPx},
                         .on = true,
                         .onColour = palette::kWarningFill,
                         .ink = palette::kInk});
    ImGui::PopFont();
  } else {
    // It keeps the tour button's place, so that a second tap there does not open the scenes.
    ImGui::Dummy({widgets.px(roomy ? 140 : 72), widgets.px(fingerPx)});
    const ImFont* font = roomy ? widgets.fonts().strong : widgets.fonts().small;
    Canvas(ImGui::GetWindowDrawList())
        .text(Widgets::itemRect().centre(), {0.5, 0.5}, font, palette::kAccent,
              fitted(look.title, font, Widgets::itemRect().size.x));
  }
  ImGui::SameLine(0, gapPx);
  panel.commandButton("command.gallery", panel.language("ui.scenes"),
                      {.sizePx = {roomy ? 96 : 72, fingerPx}});
  const double leftX = Widgets::itemRect().max().x + gapPx;

  const char* other = panel.window.simple ? "command.editor" : "command.simple";
  const double otherPx = widgets.buttonWidthPx(other, roomy ? 96 : 64);
  const double squarePx = std::round(widgets.px(fingerPx)) + gapPx;
  const double rightX = bar.max().x - widgets.px(kEdgePx) - otherPx - 2 * squarePx;
  if (!windowIsTall()) {
    const double leastPx = roomy ? 116 : fingerPx;
    const double widthPx = modeSwitchWidthPx(panel, leastPx);
    Widgets::placeAt({std::max(leftX, std::min(bar.centre().x - widthPx / 2, rightX - gapPx - widthPx)), y});
    drawModeSwitch(panel, leastPx, fingerPx);
  }
  Widgets::placeAt({rightX, y});
  if (panel.command("command.undo").enabled) panel.commandButton("command.undo", Icon::Reset, square);
  Widgets::placeAt({rightX + squarePx, y});
  panel.commandButton("command.frame", Icon::Fit, square);
  ImGui::SameLine(0, gapPx);
  panel.commandButton(other, {.sizePx = {otherPx / widgets.scale(), fingerPx}});
  ImGui::End();
}

void drawSimpleBottomBar(const Panel& panel, const Rect& bar, Timeline& timeline, TimelineMode mode) {
  Widgets& widgets = panel.widgets;
  const double fingerPx = widgets.fingerPx();
  const double gapPx = widgets.px(kSimpleGapPx);
  const Rect room = bar.grown({-widgets.px(kEdgePx), -gapPx});
  const double rowPx = std::round(widgets.px(fingerPx));
  const Parameter* slider = mainSlider(panel.editor.document());
  const bool tall = windowIsTall();
  widgets.beginPanel("timeline", bar, {0, 0});

  const glm::dvec2 buttonPx(fingerPx + 4, fingerPx + kSimpleKeysPx);
  const double sliderPx = slider == nullptr || tall ? 0 : std::min<double>(widgets.px(220), room.size.x / 4);
  const auto tracks = panel.editor.document().trackParameters();
  const bool keys = mode == TimelineMode::Keys && !tracks.empty();
  Widgets::placeAt(room.min);
  panel.playButton(buttonPx);
  const Rect play = Widgets::itemRect();
  ImGui::SameLine(0, static_cast<float>(gapPx));
  const double afterPx = (keys ? play.size.x + gapPx : 0) + (sliderPx > 0 ? sliderPx + 3 * gapPx : 0);
  timeline.drawCompact(panel, {room.max().x - play.max().x - gapPx - afterPx, play.size.y}, mode);
  if (keys) {
    ImGui::SameLine(0, static_cast<float>(gapPx));
    drawKeyToggle(panel, *tracks.front(), buttonPx);
  }
  Rect sliderRect{{room.max().x - sliderPx, std::round(room.centre().y - rowPx / 2)}, {sliderPx, rowPx}};
  if (tall) {
    Widgets::placeAt({room.min.x, room.max().y - rowPx});
    const double thirdPx = room.size.x / widgets.scale() / (slider == nullptr ? 3 : 6.5);
    drawModeSwitch(panel, std::max(fingerPx, thirdPx), fingerPx);
    const double leftX = Widgets::itemRect().max().x + 2 * gapPx;
    sliderRect = {{leftX, room.max().y - rowPx}, {room.max().x - leftX, rowPx}};
  }
  if (slider != nullptr) drawLargeSlider(panel, *slider, sliderRect);
  ImGui::End();
}

}  // namespace ballrig
