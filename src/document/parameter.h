#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/limits.h"
#include "document/scene_key.h"

namespace ballrig {

struct Range {
  double low = 0;
  double high = 0;
};

constexpr Range kAnywhereM{-limits::kCoordinateM, limits::kCoordinateM};
constexpr Range kAnyAngleDeg{-limits::kAngleDeg, limits::kAngleDeg};

/// One column of a table. Its text is the parameter's, with `.NAME` after it.
struct Field {
  std::string name;
  Range allowed;
  double usual = 0;  ///< In a row that the user adds.
  std::optional<double> ifLeftOut{};
  bool counts = false;  ///< It holds whole numbers, and no two rows have the same.
};

class Document;

/// One scene key, declared once for the file, `--set`, the help and the inspector.
/// Its label is the text textId(), and its help that with `.help` after it.
struct Parameter {
  std::string key{};  ///< This and `kind` are set by declare().
  ParameterKind kind = ParameterKind::Number;
  Value initial{};
  std::string group{};  ///< The inspector's group; none for a parameter that is edited elsewhere.
  std::string unit{};
  int components = 1;
  Range allowed{};
  Range slider{};  ///< The usual values, if it has a slider: which is logarithmic if they are above 0.
  std::vector<std::string> names{};
  char shortcut = 0;  ///< The letter that steps to the next choice.
  /// For a key that may be left out altogether: what it starts from when the user adds it.
  Value (*suggest)(const Document&) = nullptr;
  /// Whether it has any effect in this Document, and so is worth showing. Always, if not set.
  bool (*isRelevant)(const Document&) = nullptr;

  bool minor = false;  ///< A track that has no row in the dope sheet until it has keys.
  /// For an expression or a file: ready-made ones, each after its name.
  std::vector<std::pair<std::string, std::string>> examples{};
  /// What else changes when the user sets it, given the Document from before and the new value.
  Document (*onChange)(const Document&, const Value&) = nullptr;
  bool reframes = false;  ///< A change moves the whole scene, so the camera goes after it.

  bool whole = false;  ///< A number with no fraction.
  /// For a table, `allowed` bounds the number of rows. With one field, a row is written as a bare number.
  std::vector<Field> fields{};
  std::string scope{};  ///< Sets its texts apart from those of another lesson's key of the same name.

  [[nodiscard]] std::string textId() const {
    return "parameter." + (scope.empty() ? key : scope + "." + key);
  }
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
  /// Adds the parameters that every lesson has. `fps` is the default, or nothing if a file is to give it.
  Schema(std::string lessonName, std::vector<Parameter> own, Value fps = 30.0);

  /// Null if there is no key of that name.
  [[nodiscard]] const Parameter* find(std::string_view key) const;
  /// Throws InputError, with the nearest key, if there is none of that name.
  [[nodiscard]] std::size_t indexOf(std::string_view key) const;
  [[nodiscard]] const Parameter& operator[](std::string_view key) const { return parameters[indexOf(key)]; }

  std::string lesson;
  std::vector<Parameter> parameters;
};

}  // namespace ballrig
