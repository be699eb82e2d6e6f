#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// A scene at one time.
struct Moment {
  const Take& take;
  Assets& assets;
  double timeS;
};

/// A derived number that a caption can quote, besides the CSV's columns. Its text is `measure.NAME`.
struct Measure {
  std::string name;
  /// Throws if the scene lacks what is measured, such as a second route.
  double (*of)(const Moment&);
};

/// A collapsible section of the inspector. Its text is `group.ID`.
struct ParameterGroup {
  std::string id;
  bool openByDefault = false;
  std::string within{};  ///< If set, the id of the group whose section this group is shown in.
  /// If set, the group shows the rotation converter for this track of Euler angles.
  std::optional<TrackKey> converts{};
  /// If true of a scene when it is opened, the group is listed first and expanded.
  bool (*isFeatured)(const Document&) = nullptr;
  /// For a group with `within`: the group is hidden unless this returns true.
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

/// A submenu of presets. Its text is `presets.ID`.
struct PresetGroup {
  std::string id;
  std::vector<std::string> presets;
};

/// The inspector's control for a ToolSetting.
struct ToolControl {
  ToolSetting setting;
  /// If set, the setting's value is an index into these options. Each has the text `knob.ID.OPTION`.
  std::vector<std::string> (*options)(const Document&) = nullptr;
};

/// A scene key and its new value, or nullopt if there is nothing to change.
using KeyChange = std::optional<std::pair<std::string, Value>>;

/// A command that changes one key, in the Edit menu and as a button of the inspector. Its texts are
/// `action.ID` and `action.ID.help`.
struct LessonAction {
  std::string id;
  std::string group;
  KeyChange (*change)(const Document&, const View&, const Snapshot&);
};

/// Fields under a key's own, for what that key leads to at the playhead. Typing in them sets the key to suit.
/// Its texts are `derived.ID` and `derived.ID.help`.
struct DerivedRow {
  std::string id;
  PointKey under;
  /// Nullopt hides the row.
  std::optional<glm::dvec3> (*value)(const Document&, const View&, const Snapshot&);
  KeyChange (*change)(const Document&, const View&, const Snapshot&, const glm::dvec3& typed);
};

/// All that the rest of the program knows of a lesson. Its texts are `lesson.NAME`, `lesson.NAME.left`,
/// `lesson.NAME.right` and `lesson.NAME.hint`.
struct Lesson {
  /// Throws InputError for a scene that cannot be baked, and Cancelled.
  using Bake = std::shared_ptr<const Take> (*)(const Document&, Assets&, const Progress&);

  Schema schema;
  std::vector<ParameterGroup> groups;
  std::vector<Overlay> overlays;
  std::vector<BakedCurves> curves;
  /// Each is the scene `assets/presets/NAME.json`, with the texts `preset.NAME` and `preset.NAME.help`.
  std::vector<std::string> presets;
  std::vector<PresetGroup> presetGroups{};  ///< Further presets, in submenus.
  Bake bake;
  bool planar = false;  ///< The camera looks straight down and cannot orbit.
  std::vector<ToolControl> toolSettings{};
  std::vector<LessonAction> actions{};
  std::vector<DerivedRow> derivedRows{};
  std::vector<Measure> measures{};
  /// Fills in omitted keys from the scene's files, such as `fps` from a clip. Throws InputError.
  Document (*withFileDefaults)(const Document&, Assets&) = nullptr;
  /// Files that the scene reads although no key names them.
  std::vector<Path> (*impliedFiles)(const Document&, const FileSystem&) = nullptr;
  /// The file that the scene is about, such as a clip. Choosing another starts again from its defaults.
  std::optional<FileKey> sourceKey{};

  [[nodiscard]] std::vector<std::string> allPresets() const {
    std::vector<std::string> all = presets;
    for (const PresetGroup& group : presetGroups)
      all.insert(all.end(), group.presets.begin(), group.presets.end());
    return all;
  }
};

/// The Lesson::bake of a lesson that reads no files.
template <typename LessonTake>
std::shared_ptr<const Take> bakeAs(const Document& document, Assets& /*assets*/, const Progress& progress) {
  return std::make_shared<const LessonTake>(document, progress);
}

}  // namespace ballrig
