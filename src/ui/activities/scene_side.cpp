#include "ui/activities/scene_side.h"

namespace ballrig {

SceneSide::Panels& SceneSide::fresh() {
  if (panels_.scene != editor_.scenesOpened()) panels_ = {editor_.scenesOpened(), wantsRigPanel(editor_)};
  return panels_;
}

void SceneSide::addCommands(const Menu& view, bool inspectorBarred) {
  view.addSwitch("command.rig", {plain('S')}, fresh().script).enabled = canBeRigged(editor_.document());
  view.addSwitch("command.inspector", {plain('I')}, inspectorOn()).enabled = !inspectorBarred;
}

void SceneSide::draw(const Panel& panel, const Rect& rect) {
  showsScript() ? panels_.rig.draw(panel, rect, panels_.inspector) : panels_.inspector.draw(panel, rect);
}

}  // namespace ballrig
