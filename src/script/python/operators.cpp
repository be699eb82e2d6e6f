#include "script/python/operators.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "script/python/errors.h"

namespace ballrig::script::python {

namespace {

bool isListOrTuple(Type type) {
  return type == Type::List || type == Type::Tuple;
}

[[noreturn]] void refuseOperator(Operator sign, Type left, Type right) {
  if (left == Type::None || right == Type::None) throw InputError({"error.python_none"});
  // Blender's own `*` did these until version 2.8, and Maya's and Unity's still do.
  const bool meantProduct = sign == Operator::Multiply && left >= Type::Quaternion && right == Type::Vector;
  throw InputError({meantProduct ? "error.python_product" : "error.script_operator",
                    {nameOf(left), kOperatorSigns.at(static_cast<std::size_t>(sign)), nameOf(right)}});
}

/// Python's remainder takes the sign of the divisor.
template <typename Number>
Number withDivisorsSign(Number remainder, Number divisor) {
  return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

double power(double base, double exponent) {
  if (base == 0 && exponent < 0) refuseDivisionByZero();
  if (base < 0 && exponent != std::floor(exponent)) refuseAsLacking("complex");
  const double result = std::pow(base, exponent);
  if (std::isinf(result) && std::isfinite(base) && std::isfinite(exponent))
    refuseArgument("**", shortNumber(exponent));
  return result;
}

std::optional<Value> ofFloats(Operator sign, double left, double right) {
  if (right == 0 && sign >= Operator::Divide && sign <= Operator::Remainder) refuseDivisionByZero();
  switch (sign) {
    // clang-format off
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide: return left / right;
    case Operator::FloorDivide: return std::round((left - withDivisorsSign(std::fmod(left, right), right)) / right);
    case Operator::Remainder: return withDivisorsSign(std::fmod(left, right), right);
    case Operator::Power: return power(left, right);
    case Operator::Less: return left < right;
    case Operator::AtMost: return left <= right;
    case Operator::Greater: return left > right;
    case Operator::AtLeast: return left >= right;
    default: return std::nullopt;
      // clang-format on
  }
}

/// `rough` is the same operation's result in floats, which shows whether the exact one fits.
Value ofInts(Operator sign, std::int64_t left, std::int64_t right, double rough) {
  intOf(rough);
  if (sign == Operator::Add) return left + right;
  if (sign == Operator::Subtract) return left - right;
  if (sign == Operator::Multiply) return left * right;
  if (sign == Operator::Power) {
    if (std::abs(left) <= 1) return intOf(rough);
    std::int64_t result = 1;
    for (std::int64_t i = 0; i < right; ++i) result *= left;
    return result;
  }
  const std::int64_t remainder = withDivisorsSign(left % right, right);
  return sign == Operator::Remainder ? remainder : (left - remainder) / right;
}

std::optional<Value> ofNumbers(Operator sign, const Value& left, const Value& right) {
  std::optional<Value> result = ofFloats(sign, floatOf(left), floatOf(right));
  const auto wholeLeft = ifWhole(left);
  const auto wholeRight = ifWhole(right);
  if (!wholeLeft || !wholeRight || sign > Operator::Power || sign == Operator::Divide ||
      (sign == Operator::Power && *wholeRight < 0))
    return result;
  return ofInts(sign, *wholeLeft, *wholeRight, std::get<double>(*result));
}

/// `+`, `-` and `*` of two vectors, quaternions or matrices, each of which works component by component.
double ofComponents(Operator sign, double left, double right) {
  if (sign == Operator::Add) return left + right;
  return sign == Operator::Subtract ? left - right : left * right;
}

/// `right` is a number, or of the same type and size.
Value byComponent(Operator sign, Value left, const Value& right, Heap& heap) {
  const std::optional<double> number = ifNumber(right);
  if (typeOf(left) == Type::Matrix) {
    glm::dmat3 matrix = matrixOf(left, heap);
    for (glm::length_t i = 0; i < 3; ++i)
      matrix[i] = std::get<glm::dvec3>(
          byComponent(sign, matrix[i], number ? right : Value(matrixOf(right, heap)[i]), heap));
    return newMatrix(std::get<Array>(left).kind, matrix, heap);
  }
  Value other = right;
  for (std::size_t i = lengthOf(left, heap); i-- > 0;)
    componentOf(left, i) = ofComponents(sign, componentOf(left, i), number ? *number : componentOf(other, i));
  return left;
}

std::size_t sizeOf(const Value& value, const Heap& heap) {
  const auto* array = std::get_if<Array>(&value);
  return array != nullptr && array->kind == ArrayKind::Matrix4 ? 4 : lengthOf(value, heap);
}

std::optional<Value> productOf(const Value& left, const Value& right, Heap& heap) {
  const Type leftType = typeOf(left);
  const Type rightType = typeOf(right);
  if (leftType == Type::Quaternion) {
    const auto& turn = std::get<glm::dquat>(left);
    if (rightType == Type::Quaternion) return turn * std::get<glm::dquat>(right);
    if (rightType != Type::Vector) return std::nullopt;
    // Not GLM's product, which takes the quaternion to be of unit length.
    const glm::dquat turned = turn * glm::dquat(0, vectorOf(right, heap)) * glm::conjugate(turn);
    return glm::dvec3(turned.x, turned.y, turned.z);
  }
  if (leftType == Type::Matrix && rightType == Type::Matrix)
    return newMatrix(std::get<Array>(left).kind, matrixOf(left, heap) * matrixOf(right, heap), heap);
  if (leftType == Type::Matrix && rightType == Type::Vector)
    return matrixOf(left, heap) * vectorOf(right, heap);
  if (leftType != Type::Vector) return std::nullopt;
  if (rightType == Type::Matrix) return vectorOf(left, heap) * matrixOf(right, heap);
  if (rightType != Type::Vector) return std::nullopt;
  const std::size_t size = lengthOf(left, heap);
  return glm::dot(vectorOf(left, heap, size), vectorOf(right, heap, size));
}

std::optional<Value> ofMathutils(Operator sign, const Value& left, const Value& right, Heap& heap) {
  const auto hasArithmetic = [](Type type) {
    return type == Type::Vector || type == Type::Quaternion || type == Type::Matrix;
  };
  const Type type = typeOf(left);
  const bool areAlike = hasArithmetic(type) && type == typeOf(right);
  if (areAlike && sizeOf(left, heap) != sizeOf(right, heap))
    throw InputError({"error.python_length", {sizeOf(left, heap), sizeOf(right, heap)}});
  if (sign == Operator::Product) return productOf(left, right, heap);
  if (areAlike && sign <= Operator::Multiply) return byComponent(sign, left, right, heap);
  if (sign == Operator::Multiply && hasArithmetic(type) && ifNumber(right))
    return byComponent(sign, left, right, heap);
  if (sign == Operator::Multiply && hasArithmetic(typeOf(right)) && ifNumber(left))
    return byComponent(sign, right, left, heap);
  if (type != Type::Vector) return std::nullopt;
  const std::size_t size = lengthOf(left, heap);
  if (sign == Operator::Divide && ifNumber(right)) {
    if (floatOf(right) == 0) refuseDivisionByZero();
    return vectorSized(size, vectorOf(left, heap, size) / floatOf(right));
  }
  if (sign < Operator::Less) return std::nullopt;
  // Blender compares two vectors by length, and finds a vector neither more nor less than anything else.
  return areAlike ? ofFloats(sign, glm::length(vectorOf(left, heap, size)),
                             glm::length(vectorOf(right, heap, size)))
                  : false;
}

Value repeated(const Value& sequence, std::int64_t times, const Runtime& runtime) {
  const std::vector<Value> once = itemsOf(sequence, runtime);
  const Array result = runtime.heap.newArray({}, std::get<Array>(sequence).kind);
  for (std::int64_t i = 0; i < times && !once.empty(); ++i) {
    for (const Value& item : once) runtime.heap.append(result, item);
  }
  return result;
}

std::optional<Value> ofSequences(Operator sign, const Value& left, const Value& right,
                                 const Runtime& runtime) {
  const Type type = typeOf(left);
  if (type == Type::String &&
      (sign == Operator::Remainder || (sign == Operator::Add && typeOf(right) == type) ||
       (sign == Operator::Multiply && ifWhole(right))))
    return String{};
  if (sign == Operator::Multiply && isListOrTuple(type) && ifWhole(right))
    return repeated(left, wholeOf(right), runtime);
  if (sign == Operator::Multiply && isListOrTuple(typeOf(right)) && ifWhole(left))
    return repeated(right, wholeOf(left), runtime);
  if (type != typeOf(right) || !(isListOrTuple(type) || type == Type::String)) return std::nullopt;
  if (sign >= Operator::Less) refuseAsLacking(std::string(nameOf(type)).append(" < ").append(nameOf(type)));
  if (sign != Operator::Add) return std::nullopt;
  Value joined = repeated(left, 1, runtime);
  extend(std::get<Array>(joined), right, runtime);
  return joined;
}

bool areEqual(const Value& one, const Value& other, const Runtime& runtime, std::size_t depth = 0) {
  const Heap& heap = runtime.heap;
  const Value& left = heap.plain(one);
  const Value& right = heap.plain(other);
  if (left.index() != right.index() && ifNumber(left)) return ifNumber(left) == ifNumber(right);
  const Type type = typeOf(left);
  if (type != typeOf(right)) return false;
  if (type == Type::String) return stringOf(left, runtime.program) == stringOf(right, runtime.program);
  if (left == right || !(isListOrTuple(type) || type == Type::Matrix)) return left == right;
  // A list can hold itself, or the same list twice at every level.
  if (depth > limits::kScriptDepth || ++runtime.steps > limits::kScriptStepsInFrame)
    throw InputError({"error.script_endless", {limits::kScriptStepsInFrame}});
  runtime.steps += heap[std::get<Array>(left)].size();
  return std::ranges::equal(
      heap[std::get<Array>(left)], heap[std::get<Array>(right)],
      [&](const Value& a, const Value& b) { return areEqual(a, b, runtime, depth + 1); });
}

bool holds(Operator sign, const Value& left, const Value& right, const Runtime& runtime) {
  if (sign <= Operator::Unequal) return areEqual(left, right, runtime) == (sign == Operator::Equal);
  if (sign >= Operator::Is) return (left == right && !hasComponents(left)) == (sign == Operator::Is);
  const auto isIt = [&](const Value& item) { return areEqual(left, item, runtime); };
  return std::ranges::any_of(itemsOf(runtime.heap.plain(right), runtime), isIt) == (sign == Operator::In);
}

}  // namespace

Value applied(Operator sign, const Value& left, const Value& right, const Runtime& runtime) {
  if (sign >= Operator::Equal) return holds(sign, left, right, runtime);
  // Copies, since a new matrix or list may move the heap's cells.
  const Value one = runtime.heap.plain(left);
  const Value other = runtime.heap.plain(right);
  std::optional<Value> result = ifNumber(one) && ifNumber(other)
                                    ? ofNumbers(sign, one, other)
                                    : ofMathutils(sign, one, other, runtime.heap);
  if (!result) result = ofSequences(sign, one, other, runtime);
  if (!result) refuseOperator(sign, typeOf(one), typeOf(other));
  return *result;
}

Value updated(Operator sign, const Value& left, const Value& right, const Runtime& runtime) {
  Heap& heap = runtime.heap;
  const Type type = typeOf(heap.plain(left));
  if (type == Type::List && sign == Operator::Add) {
    extend(std::get<Array>(left), right, runtime);
    return left;
  }
  const Value result = applied(sign, left, right, runtime);
  const bool isProduct = sign == Operator::Multiply || sign == Operator::Product;
  if (type == Type::List && isProduct) {
    heap.replace(std::get<Array>(left), itemsOf(result, runtime));
    return left;
  }
  if (type != Type::Vector && !(type >= Type::Quaternion && isProduct)) return result;
  if (typeOf(result) != type || (type == Type::Vector && sign == Operator::Product))
    refuseOperator(sign, type, typeOf(heap.plain(right)));
  if (type == Type::Matrix) setMatrix(left, matrixOf(result, heap), heap);
  if (const auto* shared = std::get_if<Shared>(&left)) heap[*shared] = result;
  return hasComponents(left) ? result : left;
}

Value negated(const Value& value, const Runtime& runtime) {
  const Value& plain = runtime.heap.plain(value);
  if (!ifNumber(plain) && typeOf(plain) != Type::Vector && typeOf(plain) != Type::Quaternion)
    refuseTypeOf(plain, "float");
  return applied(Operator::Multiply, value, std::int64_t{-1}, runtime);
}

Value sliceOf(const Value& sequence, std::span<const Value, 3> startStopStep, const Runtime& runtime) {
  const auto part = [&](std::size_t i) { return runtime.heap.plain(startStopStep[i]); };
  const std::int64_t step = part(2) == Value() ? 1 : wholeOf(part(2));
  if (step == 0) refuseArgument("[::step]", "0");
  const auto length = static_cast<std::int64_t>(lengthOf(sequence, runtime.heap));
  const std::int64_t least = step > 0 ? 0 : -1;
  const auto bound = [&](std::size_t i) {
    if (part(i) == Value()) return (step > 0) == (i == 0) ? least : least + length;
    const std::int64_t typed = wholeOf(part(i));
    return std::clamp(typed < 0 ? typed + length : typed, least, least + length);
  };
  const Value whole = sequence;
  const Array slice =
      runtime.heap.newArray({}, typeOf(whole) == Type::List ? ArrayKind::List : ArrayKind::Tuple);
  for (std::int64_t place = bound(0), stop = bound(1); step > 0 ? place < stop : place > stop; place += step)
    runtime.heap.append(slice, itemOf(whole, static_cast<std::size_t>(place), runtime.heap));
  return slice;
}

void setItem(Value& sequence, const Value& index, const Value& item, Heap& heap) {
  Value& owner = heap.changeable(sequence);
  const Type type = typeOf(owner);
  if (type == Type::Tuple || type == Type::Range) refuseTypeOf(owner, "list");
  const std::size_t place = placeOf(heap.plain(index), lengthOf(owner, heap));
  if (type == Type::List) {
    heap.put(std::get<Array>(owner), place, item);
  } else if (type == Type::Matrix) {
    heap[std::get<Shared>(itemOf(owner, place, heap))] = vectorOf(heap.plain(item), heap);
  } else {
    componentOf(owner, place) = floatOf(heap.plain(item));
  }
}

void extend(const Array& list, const Value& sequence, const Runtime& runtime) {
  for (const Value& item : itemsOf(runtime.heap.plain(sequence), runtime)) runtime.heap.append(list, item);
}

}  // namespace ballrig::script::python
