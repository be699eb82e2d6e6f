#include "script/value.h"

#include <fmt/format.h>
#include <array>
#include <cmath>

#include "base/strings.h"
#include "roll/euler.h"
#include "roll/rotation.h"
#include "script/faults.h"

namespace ballrig::script {

namespace {

std::string threeNumbers(const glm::dvec3& values, std::string_view between) {
  return fmt::format("{1}{0}{2}{0}{3}", between, shortNumber(values.x), shortNumber(values.y),
                     shortNumber(values.z));
}

}  // namespace

std::string shortNumber(double value) {
  if (std::isnan(value)) return "NaN";
  if (!(std::abs(value) < 1e6)) return fmt::format("{:.3g}", value);
  std::string text = fixed(value, 3);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

Time Clock::timeOf(double frames) const {
  const double ticksPerFrame = std::round(kTicksPerS / fps);
  // Adding zero turns -0 into 0, so that equal times have equal bits.
  return {std::round(frames * ticksPerFrame) / ticksPerFrame + 0.0};
}

std::string typeName(const Value& value) {
  constexpr std::array<const char*, std::variant_size_v<Value>> kNames{
      "undefined", "boolean",     "integer", "float",     "time",     "point3", "quat",
      "angleAxis", "eulerAngles", "node",    "string",    "function", "point2", "matrix3",
      "interval",  "array",       "shared",  "undefined", "Euler",    "range",  "module"};
  return kNames.at(value.index());
}

std::string toText(const Value& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  if (isNumber(value)) return shortNumber(numberOf(value));
  if (const auto* time = std::get_if<Time>(&value)) return shortNumber(time->frames) + "f";
  if (const auto* point = std::get_if<glm::dvec3>(&value))
    return fmt::format("[{}]", threeNumbers(*point, ", "));
  if (const auto* flat = std::get_if<glm::dvec2>(&value))
    return fmt::format("[{}, {}]", shortNumber(flat->x), shortNumber(flat->y));
  if (const auto* quat = std::get_if<glm::dquat>(&value))
    return fmt::format("quat {} {}", threeNumbers({quat->x, quat->y, quat->z}, " "), shortNumber(quat->w));
  if (const auto* turn = std::get_if<AngleAxis>(&value))
    return fmt::format("angleAxis {} [{}]", shortNumber(turn->angleDeg), threeNumbers(turn->axis, ", "));
  if (const auto* euler = std::get_if<EulerAngles>(&value))
    return "eulerAngles " + threeNumbers(euler->anglesDeg, " ");
  return typeName(value);
}

bool isNumber(const Value& value) {
  return std::holds_alternative<double>(value) || std::holds_alternative<std::int64_t>(value);
}

bool isTimeOrNumber(const Value& value) {
  return isNumber(value) || std::holds_alternative<Time>(value);
}

bool isRotation(const Value& value) {
  return std::holds_alternative<glm::dquat>(value) || std::holds_alternative<AngleAxis>(value) ||
         std::holds_alternative<EulerAngles>(value);
}

bool hasComponents(const Value& value) {
  return std::holds_alternative<glm::dvec3>(value) || std::holds_alternative<glm::dvec2>(value) ||
         isRotation(value) || std::holds_alternative<python::Euler>(value);
}

void refuseValue(const Value& culprit, const Message& message) {
  if (std::holds_alternative<std::monostate>(culprit)) throw Fault(message);
  throw InputError(message);
}

void refuseType(const Value& value, const char* wanted) {
  // 3ds Max takes these two in many places where we do not.
  if (std::holds_alternative<Transform>(value) || std::holds_alternative<SceneObject>(value))
    refuseAsLacking(typeName(value) + " as " + wanted);
  refuseValue(value, {"error.script_type", {wanted, typeName(value)}});
}

double numberOf(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* time = std::get_if<Time>(&value)) return time->frames;
  refuseType(value, "float");
}

const glm::dvec3& pointOf(const Value& value) {
  if (const auto* point = std::get_if<glm::dvec3>(&value)) return *point;
  refuseType(value, "point3");
}

bool truthOf(const Value& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth;
  refuseType(value, "boolean");
}

double framesOf(const Value& value) {
  if (!isTimeOrNumber(value)) refuseType(value, "time");
  return numberOf(value);
}

glm::dquat quatOf(const Value& value) {
  if (const auto* quat = std::get_if<glm::dquat>(&value)) return *quat;
  if (const auto* euler = std::get_if<EulerAngles>(&value))
    return glm::conjugate(fromEuler({}, glm::radians(euler->anglesDeg)));
  const auto* turn = std::get_if<AngleAxis>(&value);
  if (turn == nullptr) refuseType(value, "quat");
  const double length = glm::length(turn->axis);
  return length == 0 ? kNoRotation : glm::angleAxis(glm::radians(turn->angleDeg), turn->axis / length);
}

Value wholeNumber(double value) {
  constexpr double kLargestExact = 9e15;
  return std::abs(value) < kLargestExact ? Value(static_cast<std::int64_t>(value)) : Value(value);
}

AngleAxis angleAxisOf(const glm::dquat& quat) {
  const AxisAngle turn = toAxisAngle(glm::normalize(quat));
  return {glm::degrees(turn.angleRad), turn.axis};
}

}  // namespace ballrig::script
