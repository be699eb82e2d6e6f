#include "ui/inspector/parameter_rows.h"

#include <algorithm>

#include "editor/keys/keying.h"
#include "math/round_numbers.h"
#include "ui/inspector/slider_scale.h"

namespace ballrig {

namespace {

constexpr double kLabelPx = 84;
constexpr double kGapPx = 4;

float unitWidthPx(const Widgets& widgets, const Parameter& parameter) {
  return static_cast<float>(textSize(widgets.fonts().body, parameter.unit).x) + widgets.px(kGapPx);
}

void drawUnit(const Parameter& parameter) {
  ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.y);
  Widgets::caption(parameter.unit);
}

/// Shows whether the track is animated, and whether it has a key at the playhead. A click toggles that key.
void drawKeyButton(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  const Track& track = editor.document().track(parameter.key);
  const bool animated = !track.keys().empty();
  // A dragged value differs from the key's, so it counts as unkeyed and a click keys it.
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

float fieldWidthPx(const Widgets& widgets, const Parameter& parameter) {
  if (parameter.components == 1) return widgets.px(parameter.slider.high > 1e4 ? 72 : 54);
  const int buttons =
      parameter.kind == ParameterKind::Track && parameter.suggest != nullptr
          ? 2
          : static_cast<int>(parameter.kind == ParameterKind::Track || parameter.components == 2);
  const float roomPx = ImGui::GetContentRegionAvail().x -
                       static_cast<float>(buttons) * ImGui::GetFrameHeight() -
                       unitWidthPx(widgets, parameter);
  return std::floor(roomPx / static_cast<float>(parameter.components) - widgets.px(kGapPx));
}

void drawComponents(const Panel& panel, const Parameter& parameter, const std::string& name, glm::dvec3 value,
                    const std::function<void(const glm::dvec3&)>& use) {
  const float fieldPx = fieldWidthPx(panel.widgets, parameter);
  for (int axis = 0; axis < parameter.components; ++axis) {
    if (axis > 0) ImGui::SameLine(0, panel.widgets.px(kGapPx));
    panel.numberField(name + "#" + std::to_string(axis), value[axis], fieldPx, [&](double typed) {
      value[axis] = typed;
      use(value);
    });
  }
  drawUnit(parameter);
}

/// Draws a slider over the parameter's usual range, leaving `afterPx` of the row free.
void drawSlider(const Panel& panel, const Parameter& parameter, const std::string& name, double value,
                float afterPx, const std::function<void(double)>& use) {
  if (parameter.slider.high == 0) return;
  ImGui::SetNextItemWidth(-afterPx);
  const SliderScale scale(parameter, value);
  if (double fraction = scale.fractionOf(value); slide(fraction, 0, 1))
    panel.notice.attempt([&] { use(scale.valueAt(fraction)); });
  panel.widgets.tag(name + "#slider");
  ImGui::SameLine();
}

/// A slider for each axis, under the label.
void drawAngles(const Panel& panel, const Parameter& parameter, const std::string& name) {
  glm::dvec3 anglesDeg = shownValue(panel.editor, parameter.key);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
  drawKeyButton(panel, parameter);
  for (int axis = 0; axis < parameter.components; ++axis) {
    ImGui::PushFont(panel.widgets.fonts().strong);
    Widgets::caption(axisLetter(axis), palette::axis(axis));
    ImGui::PopFont();
    ImGui::SameLine(panel.widgets.px(32));
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, toImGui(palette::axis(axis)));
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, toImGui(palette::axis(axis)));
    drawAngle(panel, name + "#" + std::to_string(axis), anglesDeg[axis], [&](double angleDeg) {
      anglesDeg[axis] = angleDeg;
      setValueNow(panel.editor, parameter.key, anglesDeg);
    });
    ImGui::PopStyleColor(2);
  }
}

void drawTrack(const Panel& panel, const Parameter& parameter, const std::string& name) {
  const glm::dvec3 value = shownValue(panel.editor, parameter.key);
  const auto set = [&](const glm::dvec3& changed) { setValueNow(panel.editor, parameter.key, changed); };
  const float keyButtonX = ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight();
  drawSlider(
      panel, parameter, name, value.x,
      ImGui::GetFrameHeight() +
          std::max(panel.widgets.px(80), fieldWidthPx(panel.widgets, parameter) + panel.widgets.px(10) +
                                             unitWidthPx(panel.widgets, parameter)),
      [&](double slid) {
        set({slid, 0, 0});
      });
  drawComponents(panel, parameter, name, value, set);
  ImGui::SameLine(keyButtonX - (parameter.suggest != nullptr ? ImGui::GetFrameHeight() : 0));
  drawKeyButton(panel, parameter);
}

void drawColour(const Panel& panel, const Parameter& parameter, const std::string& name) {
  glm::vec3 colour = panel.editor.document().point(parameter.key);
  if (ImGui::ColorButton("##swatch", {colour.r, colour.g, colour.b, 1},
                         ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                         {ImGui::GetContentRegionAvail().x, 0}))
    ImGui::OpenPopup("picker");
  panel.widgets.tag(name);
  // A finger drags the colour up and down, so it must not swipe here.
  if (!ImGui::BeginPopup("picker", ImGuiWindowFlags_NoScrollWithMouse)) return;
  ImGui::SetNextItemWidth(panel.widgets.px(220));
  if (ImGui::ColorPicker3(
          "##picker", &colour.r,
          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions))
    panel.notice.attempt([&] { panel.editor.edits.set(parameter.key, inSteps(colour, 0.01)); });
  Widgets::closeListOnEscape();
  ImGui::EndPopup();
}

void drawControl(const Panel& panel, const Parameter& parameter, const std::string& name) {
  const Document& document = panel.editor.document();
  const auto set = [&](const Value& value) { panel.editor.edits.set(parameter.key, value); };
  if (parameter.unit == "RGB") return drawColour(panel, parameter, name);
  if (parameter.kind == ParameterKind::Track)
    (parameter.isAngle() && parameter.components > 1 ? drawAngles : drawTrack)(panel, parameter, name);
  if (parameter.kind == ParameterKind::Point)
    drawComponents(panel, parameter, name, panel.editor.edits.staged().point(parameter.key),
                   [&](const glm::dvec3& point) {
                     panel.editor.edits.keepPendingOf(parameter.key);
                     set(point);
                   });
  if (parameter.kind == ParameterKind::File) drawFile(panel, parameter, name);
  if (parameter.kind == ParameterKind::Choice) {
    std::vector<std::string> options = parameter.names;
    if (document.text(parameter.key) != parameter.unlisted) std::erase(options, parameter.unlisted);
    if (const auto chosen = panel.widgets.choice(name, options, document.text(parameter.key)))
      panel.notice.attempt([&] { set(*chosen); });
  }
  if (parameter.kind != ParameterKind::Number) return;
  if (parameter.isAngle()) return drawAngle(panel, name + "#0", document.number(parameter.key), set);
  drawSlider(panel, parameter, name, document.number(parameter.key), panel.widgets.px(112), set);
  panel.numberField(name, document.number(parameter.key),
                    panel.widgets.px(parameter.slider.high > 0 ? 60 : 80), set);
  drawUnit(parameter);
}

/// Draws an optional parameter: a button to add it, or its control and a button to remove it.
void drawOptional(const Panel& panel, const Parameter& parameter, const std::string& name) {
  Editor& editor = panel.editor;
  Widgets& widgets = panel.widgets;
  if (!editor.document().has(parameter.key)) {
    if (widgets.wideButton(name + ".add"))
      panel.notice.attempt([&] { editor.edits.set(parameter.key, parameter.suggest(editor.document())); });
    return;
  }
  drawControl(panel, parameter, name);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
  if (widgets.iconButton(name + ".remove", Icon::Close, {.flat = true, .ink = palette::kQuietText}))
    panel.notice.attempt([&] { editor.edits.set(parameter.key, Value()); });
}

void drawDerivedRow(const Panel& panel, const Parameter& parameter, const DerivedRow& row) {
  Editor& editor = panel.editor;
  const auto value = row.value(editor.document(), editor.view, editor.snapshot());
  if (!value) return;
  drawRowLabel(panel.widgets, "derived." + row.id);
  drawComponents(panel, parameter, "derived." + row.id, *value, [&](const glm::dvec3& typed) {
    validate(parameter, typed);
    if (const KeyChange change = row.change(editor.document(), editor.view, editor.snapshot(), typed))
      editor.edits.set(change->first, change->second);
  });
}

}  // namespace

bool slide(double& value, double low, double high) {
  return ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &low, &high, "",
                             ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
}

void drawAngle(const Panel& panel, const std::string& name, double angleDeg,
               const std::function<void(double)>& use) {
  Widgets& widgets = panel.widgets;
  ImGui::PushID(name.c_str());
  // The slider spans the 360 degrees that contain the angle, and keeps that range while it is dragged.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID("middle");
  if (!ImGui::IsAnyItemActive() && std::abs(angleDeg - storage.GetFloat(id)) > 180)
    storage.SetFloat(id, static_cast<float>(360 * std::round(angleDeg / 360)));
  const double low = storage.GetFloat(id) - 180;

  double slidDeg = angleDeg;
  ImGui::SetNextItemWidth(-widgets.px(78));
  if (slide(slidDeg, low, low + 360)) panel.notice.attempt([&] { use(withDetentsDeg(slidDeg)); });
  widgets.tag(name + " slider");
  ImGui::SameLine();
  panel.numberField(name, std::round(10 * angleDeg) / 10, widgets.px(60), use);
  ImGui::SameLine(0, widgets.px(3));
  Widgets::caption("°");
  ImGui::PopID();
}

void drawRowLabel(Widgets& widgets, const std::string& name, const Colour& colour) {
  Widgets::caption(widgets.language()(name), colour);
  widgets.tag(name + "#label");
  ImGui::SameLine(widgets.px(kLabelPx));
}

void drawParameterRow(const Panel& panel, const Parameter& parameter) {
  Widgets& widgets = panel.widgets;
  const std::string name = parameter.textId();
  if (parameter.kind == ParameterKind::Switch) {
    const bool on = panel.editor.document().isOn(parameter.key);
    if (widgets.checkbox(name, on)) panel.notice.attempt([&] { panel.editor.edits.set(parameter.key, !on); });
    return;
  }
  ImGui::PushID(name.c_str());
  const auto& error = panel.editor.preview.error();
  drawRowLabel(widgets, name,
               error && error->where().key == parameter.key ? palette::kError : palette::kQuietText);
  (parameter.suggest != nullptr ? drawOptional : drawControl)(panel, parameter, name);
  for (const DerivedRow& row : panel.editor.lesson().derivedRows) {
    if (row.under.name == parameter.key) drawDerivedRow(panel, parameter, row);
  }
  ImGui::PopID();
}

}  // namespace ballrig
