#include "ui/course/writing_class.h"

#include <imgui.h>

#include <nlohmann/json.hpp>

#include "course/class_file.h"
#include "ui/course/giving_class.h"
#include "ui/dialogs/opening.h"
#include "ui/dialogs/saving.h"
#include "ui/shell/caption_strip.h"
#include "ui/shell/layout.h"

namespace ballrig {

Rect WritingClass::drawTabs(Widgets& widgets, const Rect& side) {
  const glm::dvec2 heightPx(0, std::round(widgets.px(40)));
  widgets.beginPanel("class tabs", {side.min, {side.size.x, heightPx.y}}, {12, 6});
  for (const bool scene : {false, true}) {
    if (widgets.button(scene ? "class.tab_scene" : "class.tab_steps",
                       {.sizePx = {110, 0}, .on = sceneTab_ == scene}))
      sceneTab_ = scene;
    ImGui::SameLine();
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
  if (widgets.iconButton("class.hide", Icon::Close, {.flat = true})) leave();
  ImGui::End();
  return {side.min + heightPx, side.size - heightPx};
}

ActivityPanels WritingClass::panels(const Panel& panel, const glm::dvec2& windowPx) {
  SceneSide& side = context_.activities.side;
  const double scale = panel.widgets.scale();
  return {.sidePx = sceneTab_ && side.showsScript() ? rigPanelWidthPx(windowPx.x, scale)
                                                    : classPanelWidthPx(windowPx.x, scale),
          .drawSide =
              [&](const Rect& whole) {
                const Rect rect = drawTabs(panel.widgets, whole);
                sceneTab_ ? side.draw(panel, rect) : panel_.draw(panel, editor_, rect);
              },
          .captionPx = guide_.running() ? captionHeightPx(panel.widgets, guide_, windowPx.x) : 0,
          // The side panel may have deleted the last step.
          .drawCaption =
              [&](const Rect& rect) {
                if (guide_.running()) drawCaption(panel, guide_, rect);
              }};
}

ActivityLook WritingClass::look() {
  ActivityLook look = guide_.running() ? GivingClass::lookOfStep(guide_, context_) : ActivityLook();
  look.title = guide_.own.name(context_.language);
  return look;
}

Work& WritingClass::workToUndo() {
  // A scene that is being set up for the next step is not in the class yet.
  const UndoSteps& scene = context_.editor.edits.history;
  return !editor_.selected() && (scene.canUndo() || scene.canRedo()) ? Activity::workToUndo() : guide_.own;
}

void WritingClass::beginWith(Course course) {
  beforeDropping(context_, {&guide_.own}, [this, fresh = std::make_shared<const Course>(std::move(course))] {
    guide_.own.open(fresh, {});
    edit();
  });
}

void WritingClass::edit() {
  beforeDropping(context_, {&guide_.answers}, [this] {
    guide_.answers.open(nullptr, {});
    state_ = State::Open;
    sceneTab_ = false;
    context_.window.presenting = false;
    const std::optional<std::size_t> step = editor_.lastSelected();
    step ? editor_.select(*step) : guide_.leave();
  });
}

void WritingClass::addCommands(std::vector<Command>& commands) {
  ClassWork& own = guide_.own;
  const Menu menu{commands, "class", "own_class"};
  menu.add("command.new_class", {}, [this] { beginWith({{{{"", context_.language("class.untitled")}}}}); });
  menu.add("command.copy_class", {}, [this] { beginWith(builtInClass("class", context_.editor.assets())); });
  menu.add("command.open_class", {}, [this] { chooseFileToOpen(context_); });
  menu.add("command.edit_class", {}, [this] { wanted() ? leave() : edit(); }).checking(wanted()).enabled =
      own.isOpen();
  menu.add("command.save_class", {}, [&] { saveWork(context_, own); }).enabled = own.isOpen();
  menu.add("command.save_class_as", {}, [&] { saveWorkAs(context_, own); }).enabled = own.isOpen();
  const auto close = [&] {
    leave();
    own.open(nullptr, {});
  };
  menu.add("command.close_class", {}, [&, close] { beforeDropping(context_, {&own}, close); }).enabled =
      own.isOpen() || guide_.answers.isOpen();
}

bool WritingClass::update() {
  const bool presenting = context_.window.presenting;
  if (state_ == State::Open && presenting) state_ = State::OpensAfterPresenting;
  if (state_ == State::OpensAfterPresenting && !presenting) {
    leave();
    edit();
  }
  if (wanted()) editor_.takeChanges(ImGui::IsAnyMouseDown());
  return false;
}

void WritingClass::note(nlohmann::json& bookmark) {
  bookmark["writing"] = wanted();
}

void WritingClass::resume(const nlohmann::json& bookmark) {
  if (bookmark.at("writing") == true && guide_.own.isOpen() && !guide_.answers.isOpen()) state_ = State::Open;
}

}  // namespace ballrig
