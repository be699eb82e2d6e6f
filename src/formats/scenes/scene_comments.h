#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

/// A comment in a scene file, and the place that it belongs to.
struct SceneComment {
  std::string text;   ///< With its `//` or `/* */`.
  std::string key{};  ///< The scene key that it is at. With none, it is at the top of the file or at the end.
  std::string item{};  ///< Inside that key: a keyframe by its time, a member by its name, or else an index.
  enum class Place { Above, Beside, Top, End } place = Place::Above;
};

/// `scene` must be a valid JSON object.
std::vector<SceneComment> readComments(std::string_view scene);

/// Puts comments back into a scene that has none. One whose item has gone moves up to its key, and one whose
/// key has gone moves to the end, so none is lost.
std::string withComments(std::string_view scene, const std::vector<SceneComment>& comments);

}  // namespace ballrig
