#include "ui/inspector/inspector.h"

#include <algorithm>

#include "course/exhibits.h"
#include "homework/exercise.h"
#include "ui/activities/activity.h"
#include "ui/inspector/inspector_views.h"
#include "ui/inspector/parameter_rows.h"

namespace ballrig {

namespace {

/// Draws the group's overlay checkboxes, two to a row where their labels fit.
void drawOverlaySwitches(const Panel& panel, std::string_view group) {
  Widgets& widgets = panel.widgets;
  View& view = panel.editor.view;
  const double halfPx = ImGui::GetContentRegionAvail().x / 2;
  bool roomBeside = false;
  for (const Overlay& overlay : panel.editor.lesson().overlays) {
    if (overlay.group != group) continue;
    const Command& command = panel.command("overlay." + std::string(overlay.id));
    const bool narrow =
        textSize(widgets.fonts().body, widgets.language()(command.id)).x + widgets.px(32) < halfPx &&
        !overlay.hasAngle;
    if (roomBeside && narrow) ImGui::SameLine(ImGui::GetCursorPosX() + static_cast<float>(halfPx));
    roomBeside = narrow && !roomBeside;
    if (widgets.checkbox(command.id, command.checked, command.keysText(widgets.language())))
      panel.run(command);
    if (overlay.hasAngle && command.checked) {
      drawAngle(panel, command.id + "#angle", view.angleDeg(overlay), [&](double angleDeg) {
        view.anglesDeg[std::string(overlay.id)] = std::remainder(angleDeg, 360);
      });
    }
  }
}

/// Draws a collapsible section, and scrolls it into view if it opens at the bottom of the panel.
void drawFold(Widgets& widgets, const std::string& name, bool openByDefault,
              const std::function<void()>& drawContents) {
  const float top = ImGui::GetCursorPosY();
  if (!widgets.fold(name, openByDefault)) return;
  const bool justOpened = ImGui::IsItemDeactivated();
  drawContents();
  ImGui::Spacing();
  if (justOpened)
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), ImGui::GetCursorPosY() - ImGui::GetWindowHeight())));
}

void drawHeading(Widgets& widgets, const ParameterGroup& group) {
  Widgets::heading(widgets.language()("group." + group.id), widgets.fonts().strong);
  widgets.tag("group." + group.id);
}

InspectorWidget widgetOf(const Editor& editor, std::string_view group) {
  const auto* part = editor.snapshot().part<WithWidgets>();
  return part != nullptr ? part->widget(group, editor.view) : InspectorWidget();
}

bool isRelevant(const Parameter& parameter, const Document& document) {
  return parameter.isRelevant == nullptr || parameter.isRelevant(document);
}

}  // namespace

bool Inspector::hasMistypedExpression() const {
  return std::ranges::any_of(expressions_, [](const auto& field) { return field.second.hasMistake(); });
}

void Inspector::drawContents(const Panel& panel, const ParameterGroup& group) {
  const Editor& editor = panel.editor;
  for (const Parameter& parameter : editor.lesson().schema.parameters) {
    if (parameter.group != group.id) continue;
    ImGui::BeginDisabled(!isRelevant(parameter, editor.document()));
    if (parameter.kind == ParameterKind::Expression) {
      expressions_[parameter.key].draw(panel, parameter);
    } else if (parameter.kind == ParameterKind::Script) {
      if (panel.widgets.wideButton("command.rig")) panel.run(panel.command("command.rig"));
    } else if (parameter.kind == ParameterKind::Rows) {
      drawTable(panel, parameter);
    } else {
      drawParameterRow(panel, parameter);
    }
    ImGui::EndDisabled();
    // In an exercise the challenge says it, and under a typing mistake it would seem to be about that.
    if (parameter.kind == ParameterKind::Expression &&
        (isExercise(editor.document()) || expressions_[parameter.key].hasMistake()))
      continue;
    for (const InputError& remark : editor.take().info().remarks) {
      if (remark.where().key != parameter.key) continue;
      Widgets::paragraph(panel.widgets.language()(remark.message()), palette::kWarning);
      panel.widgets.tag("remark#" + parameter.key);
    }
  }
  drawTools(panel, group.id);
  drawOverlaySwitches(panel, group.id);
  drawLessonWidget(panel, widgetOf(panel.editor, group.id));
  if (group.converts) drawConverter(panel, converter_, *group.converts);
}

void Inspector::drawGroup(const Panel& panel, const ParameterGroup& group, bool openByDefault) {
  // It switches to the rolling rule, and lists it.
  if (group.id == "script" && panel.activities.current().look().withholdsAnswer) return;
  drawFold(panel.widgets, "group." + group.id, openByDefault, [&] {
    drawContents(panel, group);
    for (const ParameterGroup& part : panel.editor.lesson().groups) {
      if (part.within != group.id ||
          (part.isRelevant != nullptr && !part.isRelevant(panel.editor.document())))
        continue;
      drawHeading(panel.widgets, part);
      drawContents(panel, part);
    }
  });
}

void Inspector::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  const std::vector<ParameterGroup>& groups = panel.editor.lesson().groups;
  const bool opened = !featured_;
  if (opened) {
    featured_.emplace();
    for (const ParameterGroup& group : groups) {
      if (group.isFeatured != nullptr && group.isFeatured(panel.editor.document()))
        featured_->push_back(&group);
    }
  }
  const std::vector<const ParameterGroup*>& featured = featured_.value();
  const auto drawGroups = [&](bool openByDefault) {
    for (const ParameterGroup& group : groups) {
      if (group.openByDefault == openByDefault && group.within.empty() &&
          std::ranges::count(featured, &group) == 0)
        drawGroup(panel, group, openByDefault);
    }
  };
  widgets.beginPanel("inspector", rect, {12, 0}, true);
  if (opened) ImGui::SetScrollY(0);
  // A new ImGui id for each scene makes featured groups start open, whatever was collapsed before.
  ImGui::PushID(panel.editor.scenesOpened());
  for (const ParameterGroup* group : featured) drawGroup(panel, *group, true);
  ImGui::PopID();
  drawGroups(true);
  if (!panel.editor.document().trackParameters().empty())
    drawFold(widgets, "group.keys", false, [&] { keys_.draw(panel); });
  drawGroups(false);
  drawGroup(panel, {"time"}, false);
  drawGroup(panel, {"show"}, false);
  drawFold(widgets, "group.numbers", false, [&] { drawNumbers(panel); });
  ImGui::End();
}

bool listsScript(const Editor& editor, std::span<const std::string> groups) {
  return std::ranges::any_of(groups, [&](const std::string& group) {
    const InspectorWidget widget = widgetOf(editor, group);
    return std::holds_alternative<Listing>(widget) && std::get<Listing>(widget).isScript;
  });
}

void Inspector::drawOnly(const Panel& panel, const Rect& rect, std::span<const std::string> groups) {
  Widgets& widgets = panel.widgets;
  widgets.beginPanel("step's groups", rect, {12, 8}, true);
  const bool opened = !std::exchange(drawnOnly_, true);
  if (opened) ImGui::SetScrollY(0);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(6), std::round(widgets.px(3))});
  for (const ParameterGroup& group : panel.editor.lesson().groups) {
    if (std::ranges::count(groups, group.id) == 0) continue;
    const InspectorWidget widget = widgetOf(panel.editor, group.id);
    // A low panel, as under stacked panes, has no room for controls above the listing that a caption points
    // to, and a script needs all the room in any panel.
    if (const auto* listing = std::get_if<Listing>(&widget);
        listing != nullptr && (listing->isScript || rect.size.y < widgets.px(320))) {
      drawExhibit(panel, *listing, opened);
      continue;
    }
    if (groups.size() == 1) drawHeading(widgets, group);
    drawContents(panel, group);
  }
  if (std::ranges::count(groups, kPlotPanel) > 0)
    drawExhibit(panel, curveChartOf(panel.editor.take(), panel.editor.view, panel.editor.timeS()));
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace ballrig
