#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

/// A comment in a scene file, and the place that it belongs to.
struct SceneComment {
  std::string text;    ///< With its `//` or `/* */`.
  std::string key{};   ///< The scene key that it belongs to. Empty at the top or the end of the file.
  std::string item{};  ///< The item inside `key`: a keyframe's time, a member's name, or else an index.
  enum class Position { Above, Beside, Top } position = Position::Above;
  std::string member{};  ///< The member of `item` that it belongs to, if the item is an object.

  bool operator==(const SceneComment&) const = default;
};

/// `scene` must be a valid JSON object.
std::vector<SceneComment> readComments(std::string_view scene);

/// Inserts comments into scene text that has none. A comment whose item is gone moves up to its key, and a
/// comment whose key is gone moves to the end, so none is lost.
std::string withComments(std::string_view scene, const std::vector<SceneComment>& comments);

}  // namespace ballrig
