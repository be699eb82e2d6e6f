#include "ui/parameter_rows.h"

#include <algorithm>
#include <filesystem>

#include "editor/keying.h"

namespace ballrig {

namespace {

constexpr double kLabelPx = 84;

void drawUnit(const Parameter& parameter) {
  ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.y);
  Widgets::caption(parameter.unit);
}

/// Shows whether the track is animated, and whether it is keyed here. A click adds or removes that key.
void drawKeyButton(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  const Track& track = editor.document().track(parameter.key);
  const bool animated = !track.keys().empty();
  // A dragged value is not the key's, so a click then keys it.
  const bool keyed =
      track.indexAt(editor.timeS()) && shownValue(editor, parameter.key) == track.valueAt(editor.timeS());
  const Icon unkeyed = animated ? Icon::Animated : Icon::Unkeyed;
  const ButtonLook look{.flat = true, .ink = animated ? palette::kAccent : palette::kQuietText};
  if (!panel.widgets.iconButton("ui.key_button#" + parameter.key, keyed ? Icon::Keyed : unkeyed, look))
    return;
  panel.notice.attempt([&] {
    keyed ? deleteKeys(editor, {{parameter.key, editor.timeS()}}) : setKey(editor, parameter.key);
  });
}

void drawTrack(const Panel& panel, const Parameter& parameter, const std::string& name) {
  Widgets& widgets = panel.widgets;
  glm::dvec3 value = shownValue(panel.editor, parameter.key);
  const auto set = [&] { setValueNow(panel.editor, parameter.key, value); };
  const float fieldPx = widgets.px(parameter.components == 2 ? 76 : 54);
  const float keyButtonX = ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight();
  if (parameter.slider.high > 0) {
    // A scene of marbles or planets has its own idea of a usual size.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID((name + " magnitude").c_str());
    const bool usual = value.x >= parameter.slider.low && value.x <= parameter.slider.high;
    if (!ImGui::IsAnyItemActive()) storage.SetFloat(id, usual ? 1 : static_cast<float>(value.x));
    const double magnitude = storage.GetFloat(id, 1);
    const double low = std::log(std::max(parameter.slider.low * magnitude, parameter.allowed.low));
    const double high = std::log(std::min(parameter.slider.high * magnitude, parameter.allowed.high));
    double exponent = std::log(value.x);
    ImGui::SetNextItemWidth(keyButtonX - ImGui::GetCursorPosX() - fieldPx - widgets.px(26));
    if (ImGui::SliderScalar("##slider", ImGuiDataType_Double, &exponent, &low, &high, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
      const double steps = std::pow(10.0, std::ceil(2 - std::log10(magnitude)));
      value.x = std::clamp(std::round(std::exp(exponent) * steps) / steps, parameter.allowed.low,
                           parameter.allowed.high);
      panel.notice.attempt(set);
    }
    widgets.tag(name + "#slider");
    ImGui::SameLine();
  }
  for (int axis = 0; axis < parameter.components; ++axis) {
    if (axis > 0) ImGui::SameLine();
    panel.numberField(name + "#" + std::to_string(axis), value[axis], fieldPx, [&](double typed) {
      value[axis] = typed;
      set();
    });
  }
  drawUnit(parameter);
  ImGui::SameLine(keyButtonX);
  drawKeyButton(panel, parameter);
}

void drawChoice(const Panel& panel, const Parameter& parameter, const std::string& name) {
  Widgets& widgets = panel.widgets;
  const double gapPx = 2;
  const double eachPx = (ImGui::GetContentRegionAvail().x / widgets.scale() + gapPx) /
                            static_cast<double>(parameter.names.size()) -
                        gapPx;
  ImGui::PushFont(widgets.fonts().small);
  for (const std::string& choice : parameter.names) {
    if (&choice != &parameter.names.front()) ImGui::SameLine(0, widgets.px(gapPx));
    const std::string textId = (name + ".").append(choice);
    const std::string label = widgets.language().has(textId) ? widgets.language()(textId) : choice;
    const ButtonLook look{.sizePx = {std::floor(eachPx), 26},
                          .on = choice == panel.editor.document().text(parameter.key)};
    if (widgets.button((name + "#").append(choice), label, look))
      panel.notice.attempt([&] { panel.editor.set(parameter.key, choice); });
  }
  ImGui::PopFont();
}

void drawImage(const Panel& panel, const Parameter& parameter, const std::string& name) {
  Widgets& widgets = panel.widgets;
  const std::filesystem::path path = panel.editor.document().text(parameter.key);
  const double widthPx =
      ImGui::GetContentRegionAvail().x - (path.empty() ? 0 : ImGui::GetFrameHeight() + widgets.px(2));
  const std::string label = path.empty() ? widgets.language()(name + ".none") : path.filename().string();
  if (widgets.button(name, fitted(label, widgets.fonts().body, widthPx - widgets.px(16)),
                     {.sizePx = {widthPx / widgets.scale(), 0}})) {
    panel.files.chooseImage(parameter.key);
  }
  if (path.empty()) return;
  ImGui::SameLine(0, widgets.px(2));
  if (widgets.iconButton("ui.reset#" + parameter.key, Icon::Reset,
                         {.flat = true, .ink = palette::kQuietText})) {
    panel.notice.attempt([&] { panel.editor.set(parameter.key, parameter.initial); });
  }
}

}  // namespace

void drawParameterRow(const Panel& panel, const Parameter& parameter) {
  const std::string name = "parameter." + parameter.key;
  ImGui::PushID(name.c_str());
  Widgets::caption(panel.widgets.language()(name));
  panel.widgets.tag(name + "#label");
  ImGui::SameLine(panel.widgets.px(kLabelPx));
  if (parameter.kind == ParameterKind::Track) drawTrack(panel, parameter, name);
  if (parameter.kind == ParameterKind::Choice) drawChoice(panel, parameter, name);
  if (parameter.kind == ParameterKind::Image) drawImage(panel, parameter, name);
  if (parameter.kind == ParameterKind::Number) {
    panel.numberField(name, panel.editor.document().number(parameter.key), panel.widgets.px(80),
                      [&](double typed) { panel.editor.set(parameter.key, typed); });
    drawUnit(parameter);
  }
  ImGui::PopID();
}

}  // namespace ballrig
