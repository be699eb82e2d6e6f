#include "document/parameter.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "math/expression.h"

namespace ballrig {

namespace {

void validateInRange(double value, const Range& range, const std::string& unit, bool whole,
                     const std::string& part = {}) {
  if (!(value >= range.low && value <= range.high))
    throw InputError(
        {"error.range", {value, range.low, range.high, unit.empty() ? "" : std::string(" ").append(unit)}},
        {.part = part});
  if (whole && value != std::round(value)) throw InputError({"error.need_whole", {value}}, {.part = part});
}

void validateNumber(const Parameter& parameter, double value) {
  validateInRange(value, parameter.allowed, parameter.unit, parameter.whole);
}

void validateTable(const Parameter& parameter, const Table& table) {
  const std::vector<Field> columns = parameter.columns();
  const std::size_t width = columns.size();
  const std::size_t rows = table.size() / width;
  if (static_cast<double>(rows) < parameter.allowed.low || static_cast<double>(rows) > parameter.allowed.high)
    throw InputError({"error.rows", {rows, parameter.allowed.low, parameter.allowed.high}});
  std::set<double> counted;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const Field& field = columns[i % width];
    const std::string part =
        fmt::format("[{}]{}{}", i / width, width > 1 ? "." : "", width > 1 ? field.name : "");
    validateInRange(table[i], field.allowed, field.counts || field.unitless ? "" : parameter.unit,
                    field.counts, part);
    if (field.counts && !counted.insert(table[i]).second)
      throw InputError({"error.twin_rows", {table[i]}}, {.part = part});
  }
}

void validateComponents(const Parameter& parameter, const glm::dvec3& value) {
  for (int axis = 0; axis < parameter.components; ++axis) validateNumber(parameter, value[axis]);
}

/// Keyframes in range are not enough: steep slopes can make the curve overshoot between them.
void validateSpan(const Parameter& parameter, const Span& span) {
  const Range& range = parameter.allowed;
  const Bounds bounds = span.curve.bounds();
  for (int axis = 0; axis < parameter.components; ++axis) {
    const double size =
        std::abs(span.curve.c1[axis]) + std::abs(span.curve.c2[axis]) + std::abs(span.curve.c3[axis]);
    const double rounding = 1e-14 * (size + std::abs(span.curve.c0[axis]));
    // No cubic that stays in range has coefficients this large, and larger ones could overflow bounds().
    const bool tame = size < 1000 * (range.high - range.low);
    if (tame && bounds.low[axis] >= range.low - rounding && bounds.high[axis] <= range.high + rounding)
      continue;
    throw InputError({"error.overshoot", {span.startS, span.endS, range.low, range.high, parameter.unit}});
  }
}

void validateTrack(const Parameter& parameter, const Track& track) {
  if (track.keys().empty()) validateComponents(parameter, track.valueAt(0));
  if (track.keys().size() > limits::kKeys) throw InputError({"error.too_many_keys", {limits::kKeys}});
  for (const Keyframe& key : track.keys()) {
    if (!(std::abs(key.timeS) <= limits::kKeyTimeS))
      throw InputError({"error.key_time", {key.timeS, limits::kKeyTimeS}});
    validateComponents(parameter, key.value);
    // A slope that shapes no span is still saved, and JSON has no infinity.
    if (!std::isfinite(glm::dot(key.inPerS.value_or(glm::dvec3(0)) + key.outPerS.value_or(glm::dvec3(0)),
                                glm::dvec3(1))))
      throw InputError({"error.slope_not_finite", {key.timeS}});
  }
  for (const Keyframe& key : track.keys()) validateSpan(parameter, track.spanAt(key.timeS));
}

void validateChoice(const Parameter& parameter, const std::string& choice) {
  if (std::ranges::find(parameter.names, choice) != parameter.names.end()) return;
  throw InputError({"error.choice", {excerpt(choice), listed(parameter.names)}});
}

}  // namespace

std::vector<Field> Parameter::columns() const {
  std::vector<Field> all;
  for (const Field& field : fields) {
    for (int axis = 0; axis < field.components; ++axis) {
      all.push_back(field);
      if (field.components > 1) all.back().name += {'.', "xyz"[axis]};
    }
  }
  return all;
}

bool Parameter::isExample(std::string_view text) const {
  return std::ranges::any_of(examples, [&](const auto& example) { return example.second == text; });
}

void validate(const Parameter& parameter, const Value& value) {
  if (value == parameter.initial) return;
  try {
    switch (parameter.kind) {
      case ParameterKind::Number:
        return validateNumber(parameter, std::get<double>(value));
      case ParameterKind::Track:
        return validateTrack(parameter, std::get<Track>(value));
      case ParameterKind::Point:
        return validateComponents(parameter, std::get<glm::dvec3>(value));
      case ParameterKind::Rows:
        return validateTable(parameter, std::get<Table>(value));
      case ParameterKind::Choice:
        return validateChoice(parameter, std::get<std::string>(value));
      case ParameterKind::Expression:
        return static_cast<void>(Expression(std::get<std::string>(value), parameter.names));
      case ParameterKind::Script:
        if (std::get<std::string>(value).size() > limits::kScriptBytes)
          throw InputError({"error.script_size", {limits::kScriptBytes >> 20U}});
        return;
      case ParameterKind::Switch:
      case ParameterKind::File:
        return;
    }
  } catch (const InputError& error) {
    throw error.atKey(parameter.key);
  }
}

Schema::Schema(std::string lessonName, std::vector<Parameter> own, Value fps)
    : lesson(std::move(lessonName)),
      parameters{
          declare(common_keys::kFps, {.initial = std::move(fps),
                                      .group = "time",
                                      .unit = "fps",
                                      .allowed = {limits::kMinFps, limits::kMaxFps}}),
          declare(common_keys::kDuration, {.group = "time", .unit = "s", .allowed = {0, limits::kDurationS}}),
      } {
  std::ranges::move(own, std::back_inserter(parameters));
}

const Parameter* Schema::find(std::string_view key) const {
  const auto found = std::ranges::find(parameters, key, &Parameter::key);
  return found == parameters.end() ? nullptr : &*found;
}

std::size_t Schema::indexOf(std::string_view key) const {
  if (const Parameter* found = find(key)) return static_cast<std::size_t>(found - parameters.data());
  std::vector<std::string> known;
  known.reserve(parameters.size() + 3);
  for (const Parameter& parameter : parameters) known.push_back(parameter.key);
  known.insert(known.end(), {"version", "lesson", "view"});
  throw InputError({"error.unknown_key", {nearestName(key, known)}},
                   {.key = key.empty() ? "\"\"" : excerpt(key)});
}

}  // namespace ballrig
