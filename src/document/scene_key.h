#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "math/table.h"
#include "math/track.h"

namespace ballrig {

/// std::monostate means that the key is left out, as for a duration that follows the last keyframe.
using Value = std::variant<std::monostate, double, Track, std::string, bool, glm::dvec3, Table>;

enum class ParameterKind {
  Number,      ///< A double.
  Track,       ///< A Track.
  Point,       ///< A glm::dvec3, which is never keyed.
  Rows,        ///< A Table of records, each made of `fields`.
  Switch,      ///< A bool.
  Choice,      ///< A string, one of `names`.
  Expression,  ///< A string, a formula in `names`.
  Script,      ///< A string. It may be broken, so that half-written work is kept; the bake reports the fault.
  File,        ///< A string: an absolute path with an extension in `names`, one of `examples`, or empty.
};

/// A typed handle to one scene key: `document[key]` is a `Type`. Each lesson declares its own in
/// `*_lesson.h`.
template <ParameterKind Kind, typename Type>
struct SceneKey {
  std::string_view name;

  // For code that is shared by all lessons, and so knows a key only by its name.
  constexpr operator std::string_view() const { return name; }
  operator std::string() const { return std::string(name); }
  friend bool operator==(const SceneKey& key, std::string_view other) { return key.name == other; }
};

using NumberKey = SceneKey<ParameterKind::Number, double>;
using TrackKey = SceneKey<ParameterKind::Track, Track>;
using PointKey = SceneKey<ParameterKind::Point, glm::dvec3>;
using RowsKey = SceneKey<ParameterKind::Rows, Table>;
using SwitchKey = SceneKey<ParameterKind::Switch, bool>;
using ChoiceKey = SceneKey<ParameterKind::Choice, std::string>;
using ExpressionKey = SceneKey<ParameterKind::Expression, std::string>;
using ScriptKey = SceneKey<ParameterKind::Script, std::string>;
using FileKey = SceneKey<ParameterKind::File, std::string>;

/// Keys that several lessons have.
namespace common_keys {
constexpr NumberKey kFps{"fps"};
constexpr NumberKey kDuration{"duration"};
constexpr ChoiceKey kEulerOrder{"euler_order"};
}  // namespace common_keys

}  // namespace ballrig
