#pragma once

#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/strings.h"
#include "script/program.h"

namespace ballrig::script {

/// Throws InputError unless the digits are a finite number.
inline double literalNumber(std::string_view digits, std::size_t line) {
  const auto number = parseNumber(digits);
  if (!number) throw InputError({"error.script_number", {excerpt(digits)}}, {.line = line});
  return *number;
}

/// Adds code to a Program of either grammar. Each `at` is the node of syntax whose line the code gets.
class CodeWriter {
 public:
  explicit CodeWriter(Grammar grammar) : program_{grammar} {}
  [[nodiscard]] Program& program() { return program_; }

  /// Until endFunction(), code goes to this function, whose index is returned.
  std::size_t beginFunction(Function function) {
    program_.functions.push_back(std::move(function));
    return open_.emplace_back(program_.functions.size() - 1);
  }
  void endFunction() { open_.pop_back(); }
  [[nodiscard]] Function& function() { return program_.functions[open_.back()]; }

  /// Returns the instruction's place.
  std::size_t emit(Op op, const auto& at, std::size_t a = 0) {
    function().code.push_back({op, static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(at.line)});
    return here() - 1;
  }
  [[nodiscard]] std::size_t here() { return function().code.size(); }
  void jumpHere(std::size_t jump) { function().code[jump].a = static_cast<std::uint32_t>(here()); }
  void jumpHere(const std::vector<std::size_t>& jumps) {
    for (const std::size_t jump : jumps) jumpHere(jump);
  }

  void constant(const Value& value, const auto& at) {
    emit(Op::Constant, at, program_.constants.size());
    program_.constants.push_back(value);
  }
  /// Without a point or an exponent, it is an integer.
  void number(std::string_view digits, const auto& at) {
    const double typed = program_.typedNumbers.emplace_back(literalNumber(digits, at.line));
    constant(digits.find_first_of(".eE") == std::string_view::npos ? wholeNumber(typed) : Value(typed), at);
  }

 private:
  Program program_;
  std::vector<std::size_t> open_;  ///< The innermost function is last.
};

}  // namespace ballrig::script
