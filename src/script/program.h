#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "script/value.h"

namespace ballrig::script {

/// The operations of a stack machine. `a` is an Instruction's argument.
enum class Op : std::uint8_t {
  Constant,     ///< Pushes constants[a].
  TimeLiteral,  ///< Replaces seconds and frames with their sum as a time.
  CurrentTime,
  LoadGlobal,
  LoadLocal,
  StoreGlobal,  ///< The stores leave the value on the stack.
  StoreLocal,
  GetProperty,
  SetProperty,  ///< With a value and then its owner on the stack, sets that property of the owner.
  MakePoint,
  Negate,
  Not,
  Binary,
  Convert,
  Call,  ///< The function is under its `a` arguments.
  Return,
  Jump,
  JumpUnless,  ///< Pops the condition.
  Pop,
  PushTime,  ///< Begins `at time`.
  PopTime,
  MarkLoop,    ///< Saves the heights of the stacks in the locals `a` and `a + 1`.
  UnwindLoop,  ///< Goes back to those heights, for `exit` and `continue`.
  InRange,     ///< Whether the counter in local `a` is within limit `a + 1`, for step `a + 2`.
  Show,        ///< The top of the stack is this line's value, for the editor.
};

struct Instruction {
  Op op;
  std::uint32_t a;
  std::uint32_t line;
};

struct Function {
  std::string name;
  std::vector<std::string> parameters{};
  std::size_t locals = 0;  ///< Including the parameters.
  std::vector<Instruction> code{};
};

constexpr std::string_view kCurrentTimeName = "currentTime";
/// The first globals: frames, seconds, ticks, and 0 to 1 over the scene.
constexpr std::array<std::string_view, 4> kControllerNames{"F", "S", "T", "NT"};

struct Program {
  std::vector<Function> functions{};  ///< The first is the script itself.
  std::vector<Value> constants{};
  std::size_t globals = 0;
  /// Initial values of the globals that shadow a predefined name, as in `length = length v`.
  std::vector<std::pair<std::size_t, Value>> presets{};
};

/// Throws InputError, with the line, for bad syntax or an unknown name.
Program compile(std::string_view text);

}  // namespace ballrig::script
