#include "script/max/operators.h"

#include <cmath>
#include <optional>

#include "roll/euler.h"
#include "roll/rotation.h"
#include "script/faults.h"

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

Value onNumbers(Operator sign, const Value& left, const Value& right) {
  const double a = numberOf(left);
  const double b = numberOf(right);
  const bool whole =
      std::holds_alternative<std::int64_t>(left) && std::holds_alternative<std::int64_t>(right);
  if (whole && sign == Operator::Divide && b == 0) throw Fault({"error.script_divide"});
  const double result = sign == Operator::Power ? std::pow(a, b) : arithmetic(sign, a, b);
  return whole ? wholeNumber(result) : Value(result);
}

template <typename Point>
std::optional<Value> onPoints(Operator sign, const Value& left, const Value& right) {
  const auto spread = [](const Value& value) {
    return isNumber(value) ? Point(numberOf(value)) : std::get<Point>(value);
  };
  const auto fits = [](const Value& value) {
    return isNumber(value) || std::holds_alternative<Point>(value);
  };
  if (fits(left) && fits(right)) return arithmetic(sign, spread(left), spread(right));
  return std::nullopt;
}

std::optional<Value> transformed(const Value& left, const Value& right) {
  const bool point = std::holds_alternative<glm::dvec3>(left);
  if (point && isRotation(right)) return glm::conjugate(quatOf(right)) * pointOf(left);
  const auto* matrix = std::get_if<Transform>(&right);
  if (matrix != nullptr && matrix->owner == SceneObject::Floor && (point || left.index() == right.index()))
    return left;
  return std::nullopt;
}

[[noreturn]] void refuseOperation(Operator sign, const Value& left, const Value& right) {
  const std::string_view text = kOperatorSigns.at(static_cast<std::size_t>(sign));
  const auto either = [&]<typename Type>(const Type& /*tag*/) {
    return std::holds_alternative<Type>(left) || std::holds_alternative<Type>(right);
  };
  const Message message{"error.script_operator", {typeName(left), text, typeName(right)}};
  if (either(std::monostate())) throw Fault(message);
  const bool scaled = std::holds_alternative<glm::dquat>(left) && isNumber(right) &&
                      (sign == Operator::Multiply || sign == Operator::Divide);
  if (scaled || either(Transform()) || either(Array()) || either(String()) || either(Time()))
    refuseAsLacking(typeName(left).append(" ").append(text).append(" ").append(typeName(right)));
  if (isRotation(left) && isRotation(right) && !std::holds_alternative<glm::dquat>(left))
    throw InputError({"error.script_not_quat", {typeName(left)}});
  throw InputError(message);
}

/// A string that was worked out, or the ball's matrix.
bool isPartlyKnown(const Value& value) {
  return value == Value(String()) || std::holds_alternative<Transform>(value);
}

[[noreturn]] void refuseOwnRotation() {
  throw InputError({"error.script_lacks_rotation"});
}

/// What is the same at every frame.
std::optional<Value> ofObject(SceneObject object, Property property) {
  if (property == Property::Scale) return glm::dvec3(1);
  if (property == Property::Name) return String();
  if (property < Property::Position || property >= Property::Row1) return std::nullopt;
  if (object == SceneObject::Ball) refuseOwnRotation();
  if (object == SceneObject::Unsettled || property == Property::Radius)
    throw InputError({"error.script_lacks_object"});
  if (property == Property::Transform) return Transform{object, glm::dvec3(0)};
  if (property == Property::Rotation) return kNoRotation;
  return property == Property::Dir ? unitAxis(2) : glm::dvec3(0);
}

std::optional<Value> ofTransform(const Transform& matrix, Property property) {
  if (property == Property::Position || property == Property::Pos || property >= Property::Row4)
    return matrix.position;
  if (property == Property::Scale) return glm::dvec3(1);
  if (property != Property::Rotation && property < Property::Row1) return std::nullopt;
  if (matrix.owner == SceneObject::Ball) refuseOwnRotation();
  if (property == Property::Rotation) return kNoRotation;
  return unitAxis(static_cast<int>(property) - static_cast<int>(Property::Row1));
}

std::optional<Value> onRotations(Operator sign, const Value& left, const Value& right) {
  // In 3ds Max, an angleAxis or eulerAngles has no arithmetic of its own.
  if (!std::holds_alternative<glm::dquat>(left) || !isRotation(right)) return std::nullopt;
  // In 3ds Max, + is a product too.
  if (sign == Operator::Add || sign == Operator::Multiply) return quatOf(left) * quatOf(right);
  if (sign == Operator::Subtract) return glm::inverse(quatOf(right)) * quatOf(left);
  return std::nullopt;
}

/// The x, y, z, w or angle of a value that has one, or else null.
double* componentOf(Value& owner, Property property) {
  const int index = static_cast<int>(property);
  if (auto* quat = std::get_if<glm::dquat>(&owner); quat != nullptr && index < 4)
    return std::array{&quat->x, &quat->y, &quat->z, &quat->w}.at(static_cast<std::size_t>(index));
  if (auto* point = std::get_if<glm::dvec3>(&owner); point != nullptr && index < 3) return &(*point)[index];
  if (auto* flat = std::get_if<glm::dvec2>(&owner); flat != nullptr && index < 2) return &(*flat)[index];
  if (auto* turn = std::get_if<AngleAxis>(&owner); turn != nullptr && property == Property::Angle)
    return &turn->angleDeg;
  if (auto* euler = std::get_if<EulerAngles>(&owner); euler != nullptr && index < 3)
    return &euler->anglesDeg[index];
  return nullptr;
}

}  // namespace

Value applied(Operator sign, const Value& left, const Value& right, const Clock& clock) {
  const bool scalars = isTimeOrNumber(left) && isTimeOrNumber(right);
  if (sign == Operator::Equal || sign == Operator::Unequal) {
    if (!scalars && left.index() == right.index() && (isPartlyKnown(left) || isPartlyKnown(right)))
      refuseOperation(sign, left, right);
    return (scalars ? framesOf(left) == framesOf(right) : left == right) == (sign == Operator::Equal);
  }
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
    result = isRotation(left) ? onRotations(sign, left, right) : onPoints<glm::dvec3>(sign, left, right);
    if (!result) result = onPoints<glm::dvec2>(sign, left, right);
    if (!result && sign == Operator::Multiply) result = transformed(left, right);
    if (sign == Operator::Add && std::holds_alternative<String>(left) &&
        std::holds_alternative<String>(right))
      return String();
  }
  if (!result) refuseOperation(sign, left, right);
  return *result;
}

Value negated(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return -*whole;
  if (const auto* time = std::get_if<Time>(&value)) return Time{0 - time->frames};
  if (const auto* point = std::get_if<glm::dvec3>(&value)) return -*point;
  if (const auto* flat = std::get_if<glm::dvec2>(&value)) return -*flat;
  if (const auto* quat = std::get_if<glm::dquat>(&value)) return -*quat;
  return -numberOf(value);
}

Value converted(const Value& value, Conversion type, const Clock& clock) {
  // As a number, a time is its ticks.
  const auto number = [&] {
    const auto* time = std::get_if<Time>(&value);
    return time != nullptr ? clock.ticksOf(*time) : numberOf(value);
  };
  if (std::holds_alternative<String>(value) && type != Conversion::String)
    refuseAsLacking("string as " + std::string(kConversionNames.at(static_cast<std::size_t>(type))));
  switch (type) {
    case Conversion::String:
      return String();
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
      if (std::holds_alternative<AngleAxis>(value)) return value;
      return angleAxisOf(quatOf(value));
    case Conversion::EulerAngles:
      if (std::holds_alternative<EulerAngles>(value)) return value;
      return EulerAngles{glm::degrees(principalEuler({}, glm::conjugate(glm::normalize(quatOf(value)))))};
  }
  return {};
}

Value propertyOf(const Value& owner, Property property, const Clock& clock) {
  Value copy = owner;
  if (const double* component = componentOf(copy, property)) return *component;
  std::optional<Value> found;
  if (const auto* object = std::get_if<SceneObject>(&owner)) found = ofObject(*object, property);
  if (const auto* matrix = std::get_if<Transform>(&owner)) found = ofTransform(*matrix, property);
  if (found) return *found;
  if (const auto* range = std::get_if<Interval>(&owner)) {
    if (property == Property::Start) return range->start;
    if (property == Property::End) return range->end;
  }
  if (const auto* time = std::get_if<Time>(&owner)) {
    if (property == Property::Frame) return time->frames;
    if (property == Property::Ticks) return wholeNumber(std::round(clock.ticksOf(*time)));
  }
  if (isRotation(owner) && !std::holds_alternative<EulerAngles>(owner) &&
      (property == Property::Angle || property == Property::Axis)) {
    const auto* own = std::get_if<AngleAxis>(&owner);
    const AngleAxis turn = own != nullptr ? *own : angleAxisOf(quatOf(owner));
    return property == Property::Angle ? Value(turn.angleDeg) : Value(turn.axis);
  }
  const std::string name(kPropertyNames.at(static_cast<std::size_t>(property)));
  if (property == Property::Count) refuseAsLacking(typeName(owner) + ".count");
  refuseValue(owner, {"error.script_no_property", {typeName(owner), name}});
}

void setProperty(Value& owner, Property property, const Value& value) {
  const std::string name(kPropertyNames.at(static_cast<std::size_t>(property)));
  if (double* component = componentOf(owner, property)) {
    *component = numberOf(value);
  } else if (isRotation(owner) || std::holds_alternative<Array>(owner) ||
             std::holds_alternative<Transform>(owner)) {
    refuseAsLacking(typeName(owner) + "." + name + " =");
  } else {
    refuseValue(owner, {"error.script_read_only", {typeName(owner), name}});
  }
}

Property propertyAt(const Value& owner, const Value& index) {
  const bool matrix = std::holds_alternative<Transform>(owner);
  const bool point = hasComponents(owner) && !isRotation(owner);
  if (!matrix && !point) refuseType(owner, "array");
  const double place = numberOf(index);
  if (!(place >= 1 && place < (matrix ? 5 : 4))) throw InputError({"error.script_index", {toText(index)}});
  return static_cast<Property>(static_cast<int>(matrix ? Property::Row1 : Property::X) +
                               static_cast<int>(place) - 1);
}

}  // namespace ballrig::script
