#pragma once

#include <array>
#include <span>
#include <string_view>

#include "script/python/values.h"

// The operands may be Shared. All of these throw InputError for a value of the wrong type.

namespace ballrig::script::python {

// clang-format off
enum class Operator {
  Add, Subtract, Multiply, Divide, FloorDivide, Remainder, Power, Product,
  Less, AtMost, Greater, AtLeast, Equal, Unequal, In, NotIn, Is, IsNot};
constexpr std::array<std::string_view, 18> kOperatorSigns{
  "+", "-", "*", "/", "//", "%", "**", "@",
  "<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"};
// clang-format on

Value applied(Operator sign, const Value& left, const Value& right, const Runtime& runtime);
/// For `+=` and its kin. Where the type does so in Blender, it changes `left` itself, and returns it.
Value updated(Operator sign, const Value& left, const Value& right, const Runtime& runtime);
Value negated(const Value& value, const Runtime& runtime);

Value sliceOf(const Value& sequence, std::span<const Value, 3> startStopStep, const Runtime& runtime);
void setItem(Value& sequence, const Value& index, const Value& item, Heap& heap);
/// Adds the items of a sequence to the end of a list.
void extend(const Array& list, const Value& sequence, const Runtime& runtime);

}  // namespace ballrig::script::python
