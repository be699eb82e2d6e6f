#include "editor/work/bookmark.h"

#include <array>
#include <nlohmann/json.hpp>

#include "editor/session/view_commands.h"
#include "formats/scenes/scene_json.h"

namespace ballrig {

nlohmann::json bookmarkOf(const Workspace& workspace, const std::optional<Trail>& trail,
                          const FileSystem& files) {
  nlohmann::json json{{"view", viewToJson(workspace.view)}, {"time", workspace.playback.timeS()}};
  const PendingEdit& pending = workspace.edits.pending();
  json["pending"] = nlohmann::json::object();
  for (const auto& [key, change] : pending.changes)
    json["pending"][key] = valueToJson(workspace.edits.document().schema()[key], change.value, {files});
  json["pending_duration"] = pending.leastDurationS;
  if (!trail) return json;
  json["trail"] = {{"key", trail->parameter}, {"start", trail->startS}};
  for (const TimedPoint& point : trail->stroke.points())
    json["trail"]["points"].push_back({point.position.x, point.position.y, point.position.z, point.timeS});
  return json;
}

void goToBookmark(Editor& editor, const nlohmann::json& bookmark) {
  editor.view = viewFromJson(bookmark.at("view"));
  const Schema& schema = editor.document().schema();
  for (const auto& change : bookmark.at("pending").items())
    editor.edits.propose(change.key(),
                         valueFromJson(schema[change.key()], change.value(), {editor.assets().files()}),
                         bookmark.at("pending_duration").get<double>());
  editor.refresh({});
  stopAt(editor, bookmark.at("time").get<double>());
  if (!bookmark.contains("trail")) return;
  const nlohmann::json& kept = bookmark["trail"];
  const auto points = kept.at("points").get<std::vector<std::array<double, 4>>>();
  const auto positionOf = [](const std::array<double, 4>& point) {
    return glm::dvec3(point[0], point[1], point[2]);
  };
  Trail trail{schema[kept.at("key").get<std::string>()].key, Stroke(positionOf(points.at(0))),
              kept.at("start").get<double>()};
  for (const std::array<double, 4>& point : points) trail.stroke.add(point[3], positionOf(point), 0);
  editor.preview.setTrail(std::move(trail));
}

}  // namespace ballrig
