#include "ui/inspector/key_list.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "editor/keys/keying.h"
#include "editor/session/view_commands.h"
#include "ui/widgets/field_grid.h"

namespace ballrig {

namespace {

constexpr double kInterpolationPx = 58;
constexpr std::size_t kKeyRowsShown = 6;

void drawInterpolation(const Panel& panel, const KeyRef& which, Keyframe key, const std::string& row) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const bool linear = key.interpolation == Interpolation::Linear;
  const bool ownSlopes = key.inPerS || key.outPerS;
  const std::string name = "keys.interpolation" + row;
  ImGui::SetNextItemWidth(widgets.px(kInterpolationPx));
  if (!ImGui::BeginCombo(("##" + name).c_str(), language(linear ? "keys.linear" : "keys.smooth").c_str(),
                         ImGuiComboFlags_NoArrowButton)) {
    return widgets.tag(name);
  }
  const auto option = [&](const char* id, bool chosen) { return widgets.menuItem(id, language(id), chosen); };
  const Keyframe before = key;
  if (option("keys.smooth", !linear)) key.interpolation = Interpolation::Smooth;
  if (option("keys.linear", linear)) key.interpolation = Interpolation::Linear;
  if (ownSlopes && option("keys.automatic", false)) key.inPerS = key.outPerS = std::nullopt;
  Widgets::closeListOnEscape();
  ImGui::EndCombo();
  if (key != before) panel.notice.attempt([&] { replaceKey(panel.editor, which, key); });
}

/// `tabbedFrom` is a key whose time was just edited and left with Tab. The focus follows it to its new row.
void drawRow(const Panel& panel, const FieldGrid& grid, const Parameter& parameter, Keyframe key, int index,
             float fieldPx, std::optional<KeyRef>& tabbedFrom) {
  Editor& editor = panel.editor;
  Widgets& widgets = panel.widgets;
  const KeyRef which{parameter.key, key.timeS};
  const std::string row = fmt::format("#{} {}", parameter.key, index);
  // Identify the row by the key's time, not by its index, so that typed text can never go to another key that
  // has moved into this row.
  ImGui::PushID(fmt::format("{}", key.timeS).c_str());
  const auto next = [&] { ImGui::SameLine(0, widgets.px(FieldGrid::kGapPx)); };
  const auto numberOf = [&](const std::string& name, double& number) {
    next();
    panel.numberField(name, number, fieldPx, [&](double typed) {
      number = typed;
      replaceKey(editor, which, key);
      if (key.timeS == which.timeS || !isPressedNow(KeyCode::Tab)) return;
      tabbedFrom = KeyRef{parameter.key, key.timeS};
      editor.tools.selection = {*tabbedFrom};
    });
  };

  const bool here = std::abs(key.timeS - editor.timeS()) < kSameTimeS;
  const ButtonLook mark{.sizePx = {FieldGrid::kIconPx, 0},
                        .on = editor.tools.selection.contains(which),
                        .flat = true,
                        .ink = here ? palette::kAccent : palette::kQuietText};
  if (widgets.iconButton("keys.go" + row, here ? Icon::Keyed : Icon::Unkeyed, mark)) {
    if (!ImGui::GetIO().KeyShift) editor.tools.selection.clear();
    editor.tools.selection.insert(which);
    stopAt(editor, key.timeS);
  }
  numberOf("keys.time" + row, key.timeS);
  if (tabbedFrom == which) {
    ImGui::SetKeyboardFocusHere();
    tabbedFrom.reset();
  }
  for (int axis = 0; axis < parameter.components; ++axis)
    numberOf(fmt::format("keys.value{} {}", row, axis), key.value[axis]);
  next();
  drawInterpolation(panel, which, key, row);
  next();
  if (grid.removeButton("keys.delete" + row)) {
    panel.notice.attempt([&] { deleteKeys(editor, {which}); });
  }
  ImGui::PopID();
}

void drawKeyHeadings(const Widgets& widgets, const Parameter& parameter, float fieldPx) {
  const Language& language = widgets.language();
  std::vector<std::string> headings{language("keys.time")};
  for (int axis = 0; axis < parameter.components; ++axis) {
    const std::string name = parameter.components == 1 ? language("keys.value") : axisLetter(axis);
    headings.push_back(parameter.unit.empty() || parameter.unit.size() > 2
                           ? name
                           : language({"ui.in_unit", {name, parameter.unit}}));
  }
  headings.push_back(language("keys.interpolation"));
  drawColumnHeadings(headings, fieldPx + widgets.px(FieldGrid::kGapPx),
                     widgets.px(FieldGrid::kIconPx + FieldGrid::kGapPx));
}

}  // namespace

const Parameter& KeyList::chooseTrack(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const auto tracks = panel.editor.document().trackParameters();
  if (std::ranges::find(tracks, parameter_, &Parameter::key) == tracks.end())
    parameter_ = tracks.front()->key;
  const auto fitsBeside = [&](const std::string& name) {
    return ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + widgets.px(FieldGrid::kGapPx) +
               widgets.buttonWidthPx(name, 1) <=
           ImGui::GetContentRegionMax().x;
  };
  for (const Parameter* track : tracks) {
    const std::string name = track->textId();
    if (track != tracks.front() && fitsBeside(name)) ImGui::SameLine(0, widgets.px(FieldGrid::kGapPx));
    if (widgets.button("keys.track#" + track->key, widgets.language()(name),
                       {.sizePx = {1, 0}, .on = track->key == parameter_}))
      parameter_ = track->key;
  }
  if (fitsBeside("keys.add")) ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - widgets.buttonWidthPx("keys.add", 1));
  if (widgets.button("keys.add", {.sizePx = {1, 0}}))
    panel.notice.attempt([&] { setKey(panel.editor, parameter_); });
  return panel.editor.document().schema()[parameter_];
}

void KeyList::draw(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Selection& selection = panel.editor.tools.selection;
  const auto first = selection.empty() ? std::nullopt : std::optional(*selection.begin());
  const bool newlySelected = std::exchange(seen_, first) != first && first;
  if (newlySelected) parameter_ = selection.begin()->parameter;
  const Parameter& parameter = chooseTrack(panel);
  // A copy, because editing a row can replace the Document's track.
  const Track track = panel.editor.edits.shownTrack(parameter.key);
  if (track.keys().empty()) return Widgets::paragraph(widgets.language()("keys.none"), palette::kQuietText);

  const FieldGrid grid(widgets);
  const float rowPx = ImGui::GetFrameHeightWithSpacing();
  const float scrollbarPx = track.keys().size() > kKeyRowsShown ? ImGui::GetStyle().ScrollbarSize : 0;
  const float roomPx = ImGui::GetContentRegionAvail().x - scrollbarPx -
                       widgets.px(2 * FieldGrid::kIconPx + kInterpolationPx + 2 * FieldGrid::kGapPx);
  const float fieldPx =
      std::floor(roomPx / static_cast<float>(parameter.components + 1) - widgets.px(FieldGrid::kGapPx));
  drawKeyHeadings(widgets, parameter, fieldPx);

  ImGui::BeginChild(parameter.key.c_str(),
                    {0, rowPx * static_cast<float>(std::min(track.keys().size(), kKeyRowsShown))});
  if (newlySelected) {
    const float rowY = rowPx * static_cast<float>(track.indexAt(selection.begin()->timeS).value_or(0));
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), rowY - rowPx * (kKeyRowsShown - 1), rowY));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(track.keys().size()), rowPx);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      drawRow(panel, grid, parameter, track.keys()[static_cast<std::size_t>(i)], i, fieldPx, tabbedFrom_);
    }
  }
  ImGui::EndChild();
}

}  // namespace ballrig
