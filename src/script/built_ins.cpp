#include "script/built_ins.h"

#include <array>
#include <cmath>

#include "base/error.h"
#include "roll/rotation.h"

namespace ballrig::script {

namespace {

Value makeQuat(Arguments in) {
  if (in.size() == 1) return quatOf(in[0]);
  if (in.size() == 2) return quatOf(AngleAxis{numberOf(in[0]), pointOf(in[1])});
  if (in.size() == 3)
    throw InputError({"error.script_arguments", {"quat degrees axis; quat x y z w", in.size()}});
  return glm::dquat(numberOf(in[3]), numberOf(in[0]), numberOf(in[1]), numberOf(in[2]));
}

Value normalized(Arguments in) {
  if (isRotation(in[0])) return glm::normalize(quatOf(in[0]));
  const double length = glm::length(pointOf(in[0]));
  return length == 0 ? glm::dvec3(0) : pointOf(in[0]) / length;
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
      BuiltIn{"inverse", "inverse q", 1, 1, [](Arguments in) -> Value { return glm::inverse(quatOf(in[0])); }},
      BuiltIn{"slerp", "slerp q1 q2 fraction", 3, 3, [](Arguments in) -> Value { return slerpShort(quatOf(in[0]), quatOf(in[1]), numberOf(in[2])); }},
      BuiltIn{"length", "length v", 1, 1, [](Arguments in) -> Value { return glm::length(pointOf(in[0])); }},
      BuiltIn{"distance", "distance p q", 2, 2, [](Arguments in) -> Value { return glm::distance(pointOf(in[0]), pointOf(in[1])); }},
      BuiltIn{"normalize", "normalize v", 1, 1, normalized},
      BuiltIn{"cross", "cross u v", 2, 2, [](Arguments in) -> Value { return glm::cross(pointOf(in[0]), pointOf(in[1])); }},
      BuiltIn{"dot", "dot u v", 2, 2, [](Arguments in) -> Value { return glm::dot(pointOf(in[0]), pointOf(in[1])); }},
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
