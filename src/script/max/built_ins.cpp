#include "script/max/built_ins.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "roll/rotation.h"
#include "script/faults.h"
#include "script/max/operators.h"

namespace ballrig::script {

namespace {

Value makeQuat(Arguments in) {
  if (in.size() == 1) return quatOf(in[0]);
  if (in.size() == 2) return quatOf(AngleAxis{numberOf(in[0]), pointOf(in[1])});
  if (in.size() == 3)
    throw InputError({"error.script_arguments", {"quat degrees axis; quat x y z w", in.size()}});
  return glm::dquat(numberOf(in[3]), numberOf(in[0]), numberOf(in[1]), numberOf(in[2]));
}

/// In 3ds Max, an angleAxis or eulerAngles has no functions of its own.
const glm::dquat& strictQuat(const Value& value) {
  if (const auto* quat = std::get_if<glm::dquat>(&value)) return *quat;
  if (isRotation(value)) throw InputError({"error.script_not_quat", {typeName(value)}});
  refuseType(value, "quat");
}

/// Also takes a point2, if the call's first argument is one.
glm::dvec3 vectorAt(Arguments in, std::size_t index) {
  const auto* flat = std::get_if<glm::dvec2>(&in[index]);
  if (!std::holds_alternative<glm::dvec2>(in[0])) return pointOf(in[index]);
  if (flat == nullptr) refuseType(in[index], "point2");
  return {*flat, 0};
}

Value normalized(Arguments in) {
  if (isRotation(in[0])) return glm::normalize(strictQuat(in[0]));
  const double length = glm::length(vectorAt(in, 0));
  const glm::dvec3 unit = length == 0 ? glm::dvec3(0) : vectorAt(in, 0) / length;
  return std::holds_alternative<glm::dvec2>(in[0]) ? Value(glm::dvec2(unit)) : Value(unit);
}

Value inverted(Arguments in) {
  const auto* matrix = std::get_if<Transform>(in.data());
  if (matrix == nullptr) return glm::inverse(strictQuat(in[0]));
  if (matrix->owner == SceneObject::Ball) throw InputError({"error.script_lacks_rotation"});
  return *matrix;
}

Value copied(Arguments in) {
  if (std::holds_alternative<std::monostate>(in[0])) refuseType(in[0], "point3");
  // 3ds Max copies an array's items and returns OK, and makes a new object of a node.
  if (std::holds_alternative<Array>(in[0]) || std::holds_alternative<SceneObject>(in[0]))
    refuseAsLacking("copy " + typeName(in[0]));
  return in[0];
}

Value appended(Arguments in) {
  const auto* array = std::get_if<Array>(in.data());
  if (array == nullptr) refuseType(in.heap.plain(in[0]), "array");
  in.heap.append(*array, in[1]);
  return *array;
}

/// Of the arguments, or of the items of an array.
Value extreme(Arguments in, double sign) {
  const auto* array = in.size() == 1 ? std::get_if<Array>(in.data()) : nullptr;
  const std::span<const Value> values = array != nullptr ? in.heap[*array] : in;
  if (values.empty()) return {};
  return *std::ranges::max_element(values, {},
                                   [&](const Value& value) { return sign * numberOf(in.heap.plain(value)); });
}

/// Null for a string that was worked out.
const StringLiteral* literalOf(Arguments in) {
  const auto* text = std::get_if<String>(in.data());
  if (text == nullptr) refuseType(in[0], "string");
  return text->index ? &in.program.strings[*text->index] : nullptr;
}

Value nodeByName(Arguments in) {
  const StringLiteral* name = literalOf(in);
  if (name == nullptr) refuseAsLacking("getNodeByName (a + b)");
  return name->object;
}

/// There is no listener to write to, but too few values are still an error.
Value formatted(Arguments in) {
  if (const StringLiteral* pattern = literalOf(in); pattern != nullptr && pattern->blanks >= in.size())
    throw InputError({"error.script_arguments", {"format \"% %\" a b", in.size()}});
  return {};
}

Value absolute(Arguments in) {
  if (const auto* time = std::get_if<Time>(in.data())) return Time{std::abs(time->frames)};
  const double size = std::abs(numberOf(in[0]));
  return std::holds_alternative<double>(in[0]) ? Value(size) : wholeNumber(size);
}

glm::dvec3 threeOf(Arguments in) {
  return {numberOf(in[0]), numberOf(in[1]), numberOf(in[2])};
}

double radiansOf(const Value& degrees) {
  return glm::radians(numberOf(degrees));
}

}  // namespace

std::span<const BuiltIn> builtIns() {
  constexpr std::size_t kAny = 1000;
  // clang-format off
  static constexpr std::array kAll{
      BuiltIn{"quat", "quat degrees axis; quat x y z w", 1, 4, makeQuat},
      BuiltIn{"angleAxis", "angleAxis degrees axis", 2, 2, [](Arguments in) -> Value { return AngleAxis{numberOf(in[0]), pointOf(in[1])}; }},
      BuiltIn{"eulerAngles", "eulerAngles x y z", 3, 3, [](Arguments in) -> Value { return EulerAngles{threeOf(in)}; }},
      BuiltIn{"point3", "point3 x y z", 3, 3, [](Arguments in) -> Value { return threeOf(in); }},
      BuiltIn{"inverse", "inverse q", 1, 1, inverted},
      BuiltIn{"conjugate", "conjugate q", 1, 1, [](Arguments in) -> Value { return glm::conjugate(strictQuat(in[0])); }},
      BuiltIn{"eulerToQuat", "eulerToQuat angles", 1, 1, [](Arguments in) -> Value { if (!std::holds_alternative<EulerAngles>(in[0])) refuseType(in[0], "eulerAngles"); return quatOf(in[0]); }},
      BuiltIn{"quatToEuler", "quatToEuler q", 1, 1, [](Arguments in) { return converted(quatOf(in[0]), Conversion::EulerAngles, {}); }},
      BuiltIn{"point2", "point2 x y", 2, 2, [](Arguments in) -> Value { return glm::dvec2(numberOf(in[0]), numberOf(in[1])); }},
      BuiltIn{"slerp", "slerp q1 q2 fraction", 3, 3, [](Arguments in) -> Value { return slerpShort(strictQuat(in[0]), quatOf(in[1]), numberOf(in[2])); }},
      BuiltIn{"length", "length v", 1, 1, [](Arguments in) -> Value { return glm::length(vectorAt(in, 0)); }},
      BuiltIn{"distance", "distance p q", 2, 2, [](Arguments in) -> Value { return glm::distance(vectorAt(in, 0), vectorAt(in, 1)); }},
      BuiltIn{"normalize", "normalize v", 1, 1, normalized},
      BuiltIn{"cross", "cross u v", 2, 2, [](Arguments in) -> Value { return glm::cross(pointOf(in[0]), pointOf(in[1])); }},
      BuiltIn{"dot", "dot u v", 2, 2, [](Arguments in) -> Value { return glm::dot(vectorAt(in, 0), vectorAt(in, 1)); }},
      BuiltIn{"abs", "abs x", 1, 1, absolute},
      BuiltIn{"sqrt", "sqrt x", 1, 1, [](Arguments in) -> Value { return std::sqrt(numberOf(in[0])); }},
      BuiltIn{"mod", "mod x y", 2, 2, [](Arguments in) -> Value { return std::fmod(numberOf(in[0]), numberOf(in[1])); }},
      BuiltIn{"pow", "pow x y", 2, 2, [](Arguments in) -> Value { return std::pow(numberOf(in[0]), numberOf(in[1])); }},
      BuiltIn{"exp", "exp x", 1, 1, [](Arguments in) -> Value { return std::exp(numberOf(in[0])); }},
      BuiltIn{"log", "log x", 1, 1, [](Arguments in) -> Value { return std::log(numberOf(in[0])); }},
      BuiltIn{"floor", "floor x", 1, 1, [](Arguments in) -> Value { return std::floor(numberOf(in[0])); }},
      BuiltIn{"ceil", "ceil x", 1, 1, [](Arguments in) -> Value { return std::ceil(numberOf(in[0])); }},
      BuiltIn{"sin", "sin degrees", 1, 1, [](Arguments in) -> Value { return std::sin(radiansOf(in[0])); }},
      BuiltIn{"cos", "cos degrees", 1, 1, [](Arguments in) -> Value { return std::cos(radiansOf(in[0])); }},
      BuiltIn{"tan", "tan degrees", 1, 1, [](Arguments in) -> Value { return std::tan(radiansOf(in[0])); }},
      BuiltIn{"asin", "asin x", 1, 1, [](Arguments in) -> Value { return glm::degrees(std::asin(numberOf(in[0]))); }},
      BuiltIn{"acos", "acos x", 1, 1, [](Arguments in) -> Value { return glm::degrees(std::acos(numberOf(in[0]))); }},
      BuiltIn{"atan", "atan x", 1, 1, [](Arguments in) -> Value { return glm::degrees(std::atan(numberOf(in[0]))); }},
      BuiltIn{"atan2", "atan2 y x", 2, 2, [](Arguments in) -> Value { return glm::degrees(std::atan2(numberOf(in[0]), numberOf(in[1]))); }},
      BuiltIn{"degToRad", "degToRad degrees", 1, 1, [](Arguments in) -> Value { return radiansOf(in[0]); }},
      BuiltIn{"radToDeg", "radToDeg radians", 1, 1, [](Arguments in) -> Value { return glm::degrees(numberOf(in[0])); }},
      BuiltIn{"amax", "amax a b", 1, kAny, [](Arguments in) { return extreme(in, 1); }},
      BuiltIn{"amin", "amin a b", 1, kAny, [](Arguments in) { return extreme(in, -1); }},
      BuiltIn{"copy", "copy value", 1, 1, copied},
      BuiltIn{"append", "append array value", 2, 2, appended, true},
      BuiltIn{"print", "print value", 1, 1, [](Arguments in) { return in[0]; }, true},
      BuiltIn{"format", "format \"% %\" a b", 1, kAny, formatted},
      BuiltIn{"getNodeByName", "getNodeByName \"Ball\"", 1, 1, nodeByName},
      BuiltIn{"isValidNode", "isValidNode $Ball", 1, 1, [](Arguments in) -> Value { return std::holds_alternative<SceneObject>(in[0]); }},
      BuiltIn{"dependsOn", "dependsOn $Ball", 0, kAny, [](Arguments /*in*/) { return Value(); }}};
  // clang-format on
  return kAll;
}

const std::vector<std::pair<std::string_view, Value>>& predefinedValues() {
  static const auto all = [] {
    std::vector<std::pair<std::string_view, Value>> values{{"pi", kPi},
                                                           {"x_axis", unitAxis(0)},
                                                           {"y_axis", unitAxis(1)},
                                                           {"z_axis", unitAxis(2)},
                                                           {"true", true},
                                                           {"false", false},
                                                           {"on", true},
                                                           {"off", false},
                                                           {"undefined", {}}};
    for (std::size_t i = 0; i < builtIns().size(); ++i)
      values.emplace_back(builtIns()[i].name, FunctionRef{i, true});
    return values;
  }();
  return all;
}

}  // namespace ballrig::script
