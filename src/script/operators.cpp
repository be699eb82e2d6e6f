#include "script/operators.h"

#include <cmath>
#include <optional>

#include "base/error.h"
#include "roll/euler.h"

namespace ballrig::script {

namespace {

template <typename Type>
Type arithmetic(Operator sign, const Type& left, const Type& right) {
  if (sign == Operator::Add) return left + right;
  if (sign == Operator::Subtract) return left - right;
  return sign == Operator::Multiply ? left * right : left / right;
}

bool ordered(Operator sign, double left, double right) {
  if (sign == Operator::Less) return left < right;
  if (sign == Operator::AtMost) return left <= right;
  return sign == Operator::Greater ? left > right : left >= right;
}

bool isTimeOrNumber(const Value& value) {
  return isNumber(value) || std::holds_alternative<Time>(value);
}

Value onNumbers(Operator sign, const Value& left, const Value& right) {
  const double a = numberOf(left);
  const double b = numberOf(right);
  const bool whole =
      std::holds_alternative<std::int64_t>(left) && std::holds_alternative<std::int64_t>(right);
  if (whole && sign == Operator::Divide && b == 0) throw InputError({"error.script_divide"});
  const double result = sign == Operator::Power ? std::pow(a, b) : arithmetic(sign, a, b);
  return whole ? wholeNumber(result) : Value(result);
}

std::optional<Value> onPoints(Operator sign, const Value& left, const Value& right) {
  const auto spread = [](const Value& value) {
    return isNumber(value) ? glm::dvec3(numberOf(value)) : pointOf(value);
  };
  const auto fits = [](const Value& value) {
    return isNumber(value) || std::holds_alternative<glm::dvec3>(value);
  };
  if (fits(left) && fits(right)) return arithmetic(sign, spread(left), spread(right));
  if (sign == Operator::Multiply && std::holds_alternative<glm::dvec3>(left) && isRotation(right))
    return glm::conjugate(quatOf(right)) * pointOf(left);
  return std::nullopt;
}

std::optional<Value> onRotations(Operator sign, const Value& left, const Value& right) {
  if (!isRotation(left) || !isRotation(right)) return std::nullopt;
  // In 3ds Max, + is a product too.
  if (sign == Operator::Add || sign == Operator::Multiply) return quatOf(left) * quatOf(right);
  if (sign == Operator::Subtract) return glm::inverse(quatOf(right)) * quatOf(left);
  return std::nullopt;
}

/// The x, y, z or w of a value that has one, or else null.
double* componentOf(Value& owner, Property property) {
  const int index = static_cast<int>(property);
  if (auto* quat = std::get_if<glm::dquat>(&owner); quat != nullptr && index < 4)
    return std::array{&quat->x, &quat->y, &quat->z, &quat->w}.at(static_cast<std::size_t>(index));
  if (auto* point = std::get_if<glm::dvec3>(&owner); point != nullptr && index < 3) return &(*point)[index];
  if (auto* euler = std::get_if<EulerAngles>(&owner); euler != nullptr && index < 3)
    return &euler->anglesDeg[index];
  return nullptr;
}

}  // namespace

Value applied(Operator sign, const Value& left, const Value& right, const Clock& clock) {
  const bool scalars = isTimeOrNumber(left) && isTimeOrNumber(right);
  if (sign == Operator::Equal || sign == Operator::Unequal)
    return (scalars ? framesOf(left) == framesOf(right) : left == right) == (sign == Operator::Equal);
  std::optional<Value> result;
  if (sign >= Operator::Less) {
    if (scalars) result = ordered(sign, framesOf(left), framesOf(right));
  } else if (isNumber(left) && isNumber(right)) {
    return onNumbers(sign, left, right);
  } else if (sign != Operator::Power && scalars) {
    const double frames = arithmetic(sign, framesOf(left), framesOf(right));
    const bool ratio = sign == Operator::Divide && left.index() == right.index();
    return ratio ? Value(frames) : Value(clock.timeOf(frames));
  } else if (sign != Operator::Power) {
    result = isRotation(left) ? onRotations(sign, left, right) : onPoints(sign, left, right);
  }
  if (result) return *result;
  throw InputError({"error.script_operator",
                    {typeName(left), kOperatorSigns.at(static_cast<std::size_t>(sign)), typeName(right)}});
}

Value negated(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return -*whole;
  if (const auto* time = std::get_if<Time>(&value)) return Time{0 - time->frames};
  if (const auto* point = std::get_if<glm::dvec3>(&value)) return -*point;
  if (const auto* quat = std::get_if<glm::dquat>(&value)) return -*quat;
  return -numberOf(value);
}

Value converted(const Value& value, Conversion type, const Clock& clock) {
  // As a number, a time is its ticks.
  const auto number = [&] {
    const auto* time = std::get_if<Time>(&value);
    return time != nullptr ? clock.ticksOf(*time) : numberOf(value);
  };
  switch (type) {
    case Conversion::Integer:
      return wholeNumber(number());
    case Conversion::Float:
    case Conversion::Number:
      return number();
    case Conversion::Time:
      return clock.timeOf(framesOf(value));
    case Conversion::Quat:
      return quatOf(value);
    case Conversion::AngleAxis:
      return angleAxisOf(quatOf(value));
    case Conversion::EulerAngles:
      return EulerAngles{glm::degrees(principalEuler({}, glm::conjugate(glm::normalize(quatOf(value)))))};
  }
  return {};
}

Value propertyOf(const Value& owner, Property property, const Clock& clock) {
  Value copy = owner;
  if (const double* component = componentOf(copy, property)) return *component;
  // In 3ds Max, `.pos.controller.value` is the position in the parent's frame, as `.pos` is here.
  const bool ofController = property == Property::Controller || property == Property::ControllerValue;
  if (ofController && std::holds_alternative<glm::dvec3>(owner)) return owner;
  if (const auto* time = std::get_if<Time>(&owner)) {
    if (property == Property::Frame) return time->frames;
    if (property == Property::Ticks) return wholeNumber(std::round(clock.ticksOf(*time)));
  }
  if (isRotation(owner) && (property == Property::Angle || property == Property::Axis)) {
    const auto* own = std::get_if<AngleAxis>(&owner);
    const AngleAxis turn = own != nullptr ? *own : angleAxisOf(quatOf(owner));
    return property == Property::Angle ? Value(turn.angleDeg) : Value(turn.axis);
  }
  throw InputError(
      {"error.script_no_property", {typeName(owner), kPropertyNames.at(static_cast<std::size_t>(property))}});
}

Value withProperty(Value owner, Property property, const Value& value) {
  double* component = componentOf(owner, property);
  if (component == nullptr)
    throw InputError(
        {"error.script_read_only", {typeName(owner), kPropertyNames.at(static_cast<std::size_t>(property))}});
  *component = numberOf(value);
  return owner;
}

}  // namespace ballrig::script
