#pragma once

#include <array>
#include <string_view>

#include "script/value.h"

// All of these throw InputError for a value of the wrong type.

namespace ballrig::script {

enum class Operator {
  Add,
  Subtract,
  Multiply,
  Divide,
  Power,
  Equal,
  Unequal,
  Less,
  AtMost,
  Greater,
  AtLeast
};
/// In the order of Operator.
constexpr std::array<std::string_view, 11> kOperatorSigns{
    "+", "-", "*", "/", "^", "==", "!=", "<", "<=", ">", ">="};

enum class Property {
  X,
  Y,
  Z,
  W,
  Angle,
  Axis,
  Position,
  Pos,
  Radius,
  Frame,
  Ticks,
  Controller,
  ControllerValue
};
constexpr std::array<std::string_view, 13> kPropertyNames{"x",     "y",          "z",    "w",      "angle",
                                                          "axis",  "position",   "pos",  "radius", "frame",
                                                          "ticks", "controller", "value"};

enum class Conversion { Integer, Float, Number, Time, Quat, AngleAxis, EulerAngles };
constexpr std::array<std::string_view, 7> kConversionNames{"integer", "float",     "number",     "time",
                                                           "quat",    "angleaxis", "eulerangles"};

Value applied(Operator sign, const Value& left, const Value& right, const Clock& clock);
Value negated(const Value& value);
Value converted(const Value& value, Conversion type, const Clock& clock);

/// Of anything but a scene object, whose properties depend on the time.
Value propertyOf(const Value& owner, Property property, const Clock& clock);
/// A copy of `owner` with one component changed.
Value withProperty(Value owner, Property property, const Value& value);

}  // namespace ballrig::script
