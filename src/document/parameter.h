#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/limits.h"
#include "document/scene_key.h"

namespace ballrig {

struct Range {
  double low = 0;
  double high = 0;

  void include(double value) { *this = {std::min(low, value), std::max(high, value)}; }
};

/// Holds nothing until a value is included.
constexpr Range kEmptyRange{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
constexpr Range kAnywhereM{-limits::kCoordinateM, limits::kCoordinateM};
constexpr Range kAnyAngleDeg{-limits::kAngleDeg, limits::kAngleDeg};

/// One member of a table's records. Its text id is the parameter's, followed by `.NAME`.
struct Field {
  std::string name;
  Range allowed;
  double usual = 0;  ///< The value in a row that the user adds.
  std::optional<double> ifLeftOut{};
  bool counts = false;    ///< The column holds whole numbers, unique among the rows.
  int components = 1;     ///< With more than one, the field is a list in the file, and as many columns.
  bool unitless = false;  ///< The parameter's unit does not apply.
};

class Document;

/// One scene key, declared once for the file, `--set`, the help and the inspector. The text id of its label
/// is textId(), and that of its help is textId() followed by `.help`.
struct Parameter {
  std::string key{};  ///< declare() sets `key` and `kind`.
  ParameterKind kind = ParameterKind::Number;
  Value initial{};
  std::string group{};  ///< The inspector's group; none for a parameter that is edited elsewhere.
  std::string unit{};
  int components = 1;
  Range allowed{};
  Range slider{};  ///< The slider's range, if there is a slider. Logarithmic if the range is above 0.
  std::vector<std::string> names{};
  char shortcut = 0;  ///< The letter that steps to the next choice.
  /// For an optional key: gives its starting value when the user adds it.
  Value (*suggest)(const Document&) = nullptr;
  /// Whether the parameter has any effect in a Document, and so is shown. Null means always.
  bool (*isRelevant)(const Document&) = nullptr;

  bool minor = false;  ///< A track that has no row in the dope sheet until it has keys.
  /// For an expression or a file: ready-made values, as (name, value) pairs.
  std::vector<std::pair<std::string, std::string>> examples{};
  /// Makes the dependent changes when the user sets the parameter, given the old Document and the new value.
  Document (*onChange)(const Document&, const Value&) = nullptr;
  bool reframes = false;  ///< A change moves the whole scene, so the camera frames it again.

  bool whole = false;  ///< The number must be an integer.
  /// For a table, `allowed` bounds the number of rows. With one field, a row is written as a bare number.
  std::vector<Field> fields{};
  /// If set, the user adds a row by a drag on the floor, and this makes the row from the drag's two ends.
  Table (*rowFromDrag)(const glm::dvec3& fromM, const glm::dvec3& toM) = nullptr;
  std::string scope{};     ///< A prefix for the text id, where another lesson has a key of the same name.
  std::string unlisted{};  ///< One of a choice's `names` that the inspector shows only while it is the value.

  [[nodiscard]] std::string textId() const {
    return "parameter." + (scope.empty() ? key : scope + "." + key);
  }
  /// A Field for each number in a row. Those of a list are named `NAME.x`, `NAME.y` and `NAME.z`.
  [[nodiscard]] std::vector<Field> columns() const;
  [[nodiscard]] bool isExample(std::string_view text) const;
  [[nodiscard]] bool isAngle() const { return unit == "°"; }
};

template <ParameterKind Kind, typename Type>
Parameter declare(SceneKey<Kind, Type> key, Parameter parameter) {
  parameter.key = key.name;
  parameter.kind = Kind;
  return parameter;
}

/// Throws InputError, naming the key, unless the parameter can take the value.
void validate(const Parameter& parameter, const Value& value);

/// The keys of one lesson's scenes.
struct Schema {
  /// Adds the parameters that every lesson has. `fps` is the default frame rate, or empty if a file gives it.
  Schema(std::string lessonName, std::vector<Parameter> own, Value fps = 30.0);

  /// Null if there is no key of that name.
  [[nodiscard]] const Parameter* find(std::string_view key) const;
  /// Throws InputError for an unknown key, and suggests the most similar one.
  [[nodiscard]] std::size_t indexOf(std::string_view key) const;
  [[nodiscard]] const Parameter& operator[](std::string_view key) const { return parameters[indexOf(key)]; }

  std::string lesson;
  std::vector<Parameter> parameters;
};

}  // namespace ballrig
