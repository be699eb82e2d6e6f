#pragma once

#include <span>
#include <string>

#include "homework/exercise.h"
#include "ui/rig/rig_panel.h"

namespace ballrig {

/// The side panel of the scene on show: its inspector, or the editor of the left ball's expressions and
/// script. The activities share one, so a script stays on show from one to the next.
class SceneSide {
 public:
  explicit SceneSide(const Editor& editor) : editor_(editor) {}

  /// It starts as true for a scene that is about its script.
  [[nodiscard]] bool showsScript() { return fresh().script && canBeRigged(editor_.document()); }
  void showScript(bool shown) { fresh().script = shown; }
  /// An audience starts without it, so a class has a switch of its own.
  [[nodiscard]] bool& inspectorOn() { return editor_.visiting() ? inspectorInClass_ : inspectorOn_; }
  [[nodiscard]] bool hasMistypedExpression() { return fresh().inspector.hasMistypedExpression(); }
  void addCommands(const Menu& view, bool inspectorBarred);

  /// The script if that shows, or else the inspector.
  void draw(const Panel& panel, const Rect& rect);
  void drawGroups(const Panel& panel, const Rect& rect, std::span<const std::string> groups) {
    fresh().inspector.drawOnly(panel, rect, groups);
  }

 private:
  struct Panels {
    int scene = 0;  ///< Editor::scenesOpened().
    bool script = false;
    Inspector inspector{};
    RigPanel rig{};
  };

  /// Each scene starts with new panels.
  Panels& fresh();

  const Editor& editor_;
  Panels panels_;
  bool inspectorOn_ = true;
  bool inspectorInClass_ = false;
};

}  // namespace ballrig
