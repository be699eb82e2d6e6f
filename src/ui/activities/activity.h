#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "editor/work/scene_work.h"
#include "exports/export.h"
#include "importers/open.h"
#include "ui/activities/scene_side.h"

namespace ballrig {

/// What an activity puts round the panes. A part with no size is not drawn.
struct ActivityPanels {
  double sidePx = 0;
  std::function<void(const Rect&)> drawSide{};
  double captionPx = 0;
  std::function<void(const Rect&)> drawCaption{};
  bool keys = true;  ///< The timeline has its keys, which an audience needs none of.
  bool timeline = true;
  bool tallSide = false;  ///< See LayoutNeeds.
};

/// What the rest of the window says and shows while an activity runs.
struct ActivityLook {
  std::string title;
  std::string caption{};  ///< What an exported picture is offered.
  std::size_t stepNumber = 0;
  std::size_t stepCount = 0;     ///< 0 if it has no steps.
  bool hidesPlot = false;        ///< It would give away an answer, for example.
  bool alonePane = false;        ///< A single pane is framed for itself, and not as one of two.
  bool takesScripts = false;     ///< A dropped script is its own, and not for the scene on show.
  bool barsClassKeys = false;    ///< A stray digit or page key must not start a class over it.
  bool barsPlaying = false;      ///< Moving the playhead would discard the drag that it is waiting for.
  bool prompts = true;           ///< The panes offer to keep or discard a drag, and give advice.
  bool withholdsAnswer = false;  ///< Nothing may show or hand out the rolling rule.
  std::string highlight{};
  std::string handleForArrows{};  ///< The control that they move while no other handle has the focus.
  std::string inPlaceOfPanes{};   ///< If set, these words say why there is nothing to show.
  /// Draws a strip along the top of the stage, and leaves the rest of it for the panes.
  std::function<void(Widgets&, Rect& stage)> drawStrip{};
  /// Draws cards at the top of the room, and takes their height off it.
  std::function<void(Widgets&, Rect& room)> drawCards{};
  /// Adds to the panes before they are drawn, and may paint over the whole window.
  std::function<void(const Panel&, Stage&)> markStage{};
};

/// How an activity opens a file, once the user has been asked about any Work that it `replaces`.
struct Opening {
  Work* replaces;
  std::function<void()> open;
};

/// Something that the user is doing. The Shell runs one at a time, and never asks which.
class Activity {
 public:
  explicit Activity(const ShellContext& context) : context_(context) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  /// Whether it would run. The first in the table that would, does.
  [[nodiscard]] virtual bool wanted() = 0;
  /// Makes way for one that is later in the table. No work is dropped.
  virtual void leave() {}

  // These are asked only of the one that runs. By default they are about the user's own scene.
  [[nodiscard]] virtual ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) = 0;
  [[nodiscard]] virtual ActivityLook look();
  /// Null if there is nothing to save.
  [[nodiscard]] virtual Work* workToSave();
  /// Puts into workToSave() whatever is on show and would not go there by itself.
  virtual void beforeSaving() {}
  [[nodiscard]] virtual Work& workToUndo();

  /// Whether it can do with the first screen's few controls, for a user who has not asked for the editor.
  [[nodiscard]] virtual bool canBeSimple() const { return false; }
  /// Whether it has those few controls, whatever the user prefers.
  [[nodiscard]] virtual bool mustBeSimple() const { return false; }
  /// Whether it needs frames, though nothing in the scene moves.
  [[nodiscard]] virtual bool moving() const { return false; }

  // These are asked of all of them.
  /// What it keeps, beside the user's own scene.
  [[nodiscard]] virtual std::vector<Work*> works() { return {}; }
  virtual void addCommands(std::vector<Command>& /*commands*/) {}
  /// Empty if it does not take that kind of file.
  [[nodiscard]] virtual std::optional<Opening> opening(const Opened& /*opened*/) { return std::nullopt; }
  /// Returns whether it took the files.
  virtual bool takeDrop(const FilesDropped& /*dropped*/) { return false; }
  /// Called at least once a frame, after the panels. Returns whether it has tasks running.
  virtual bool update() { return false; }
  /// Adds where the user is to the autosave's bookmark, and goes back there once the works are open.
  virtual void note(nlohmann::json& /*bookmark*/) {}
  virtual void resume(const nlohmann::json& /*bookmark*/) {}

 protected:
  [[nodiscard]] bool runs() const;

  ShellContext context_;
};

/// The table of activities, and what they all share.
class Activities {
 public:
  /// `context` may refer to this object.
  Activities(const ShellContext& context, const RenderPicture& renderPicture);

  SceneWork scene;
  SceneSide side;

  [[nodiscard]] const std::vector<std::unique_ptr<Activity>>& all() const { return all_; }
  [[nodiscard]] Activity& current() const;
  /// The scene first.
  [[nodiscard]] const std::vector<Work*>& works() const { return works_; }
  [[nodiscard]] bool anyUnsaved() const;

  void leaveAll() const;
  [[nodiscard]] Opening opening(const Opened& opened) const;
  void takeDrop(const FilesDropped& dropped) const;

 private:
  std::vector<std::unique_ptr<Activity>> all_;
  std::vector<Work*> works_;
};

}  // namespace ballrig
