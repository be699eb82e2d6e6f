#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/assets.h"
#include "lessons/step.h"
#include "lessons/take.h"

namespace ballrig {

/// A fold of the inspector. Its text is `group.ID`.
struct ParameterGroup {
  std::string id;
  bool openByDefault = false;
  std::string within{};  ///< If set, it is a part of that group's fold, and has none of its own.
  /// If set, it holds the converter, for the track of Euler angles with this key.
  std::optional<TrackKey> converts{};
  /// If this holds for a scene as it is opened, the group comes first, and is open.
  bool (*isFeatured)(const Document&) = nullptr;
  /// For a part of another group: it is left out unless this holds.
  bool (*isRelevant)(const Document&) = nullptr;
};

/// Columns of the CSV that are plotted together. Its texts are `curves.ID` and `curves.ID.help`.
struct BakedCurves {
  struct Column {
    std::string name;
    std::string label{};
  };

  std::string id;
  std::string unit;
  std::vector<Column> columns;
};

/// Its text is `presets.ID`.
struct PresetGroup {
  std::string id;
  std::vector<std::string> presets;
};

/// A ToolSetting as the inspector offers it.
struct ToolControl {
  ToolSetting setting;
  /// If set, it is a choice, and its value an index into these. Each has the text `knob.ID.OPTION`.
  std::vector<std::string> (*options)(const Document&) = nullptr;
};

/// A button of the inspector that changes one key. Its texts are `action.ID` and `action.ID.help`.
struct LessonAction {
  std::string id;
  std::string group;
  /// The key and its new value; nothing where the action has no work to do.
  std::optional<std::pair<std::string, Value>> (*change)(const Document&, const View&);
};

/// Where an imported position track goes.
struct TrackImport {
  TrackKey path;
  TrackKey size;  ///< The user is offered a value for this that suits the path.
};

/// All that the shell knows of a lesson. Its texts are `lesson.NAME`, with `.left`, `.right` and `.hint`
/// after that.
struct Lesson {
  /// Throws InputError for a scene that cannot be baked, and Cancelled.
  using Bake = std::shared_ptr<const Take> (*)(const Document&, Assets&, const Progress&);

  Schema schema;
  std::vector<ParameterGroup> groups;
  std::vector<Overlay> overlays;
  std::vector<BakedCurves> curves;
  /// Each is the scene `assets/presets/NAME.json`, with the texts `preset.NAME` and `preset.NAME.help`.
  std::vector<std::string> presets;
  std::vector<PresetGroup> presetGroups{};  ///< More of them, in submenus.
  Bake bake;
  bool planar = false;  ///< It is seen from straight above, and never orbited.
  std::vector<ToolControl> toolSettings{};
  std::vector<LessonAction> actions{};
  std::vector<ClassStep>
      steps{};  ///< Its own guided steps, with the texts `class.NAME` and `class.NAME.STEP`.
  /// Gives the keys that are left out the defaults that the scene's files hold. Throws InputError.
  Document (*completed)(const Document&, Assets&) = nullptr;
  /// Files that the scene reads although no key names them.
  std::vector<Path> (*impliedFiles)(const Document&, const FileSystem&) = nullptr;
  /// A file that this key takes opens as a scene of the lesson.
  std::optional<FileKey> sourceKey{};
  /// A table of positions opens as a scene of the lesson that has this.
  std::optional<TrackImport> trackImport{};

  [[nodiscard]] std::vector<std::string> allPresets() const {
    std::vector<std::string> all = presets;
    for (const PresetGroup& group : presetGroups)
      all.insert(all.end(), group.presets.begin(), group.presets.end());
    return all;
  }
};

}  // namespace ballrig
