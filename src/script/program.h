#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "script/grammar.h"
#include "script/value.h"

namespace ballrig::script {

/// The operations of a stack machine. `a` is an Instruction's argument.
enum class Op : std::uint8_t {
  Constant,  ///< Pushes constants[a].
  LoadGlobal,
  LoadLocal,
  StoreGlobal,  ///< The stores leave the value on the stack.
  StoreLocal,
  GetProperty,
  SetProperty,  ///< Replaces an owner and a value with the value, which in Python is the lower one.
  GetItem,      ///< Replaces an owner and an index with the item.
  SetItem,      ///< Replaces an owner, an index and a value with the value, which in Python is the lowest.
  Append,       ///< Moves the top of the stack to the end of the array in local `a`.
  MakeArray,    ///< Of `a` values.
  Duplicate,    ///< The top `a` values.
  Negate,
  Not,
  Binary,
  Call,  ///< The function is under its `a` arguments, or in Python under those of callSites[a].
  Return,
  Jump,
  JumpUnless,  ///< Pops the condition.
  Pop,
  Try,  ///< Until EndTry, a Fault jumps to `a`.
  EndTry,
  Throw,  ///< In Python, the error whose name is strings[a].
  Show,   ///< The top of the stack is this line's value, for the editor.

  // MAXScript's own.
  TimeLiteral,  ///< Replaces seconds and frames with their sum as a time.
  CurrentTime,
  MakePoint,  ///< Of `a` numbers.
  Convert,
  PushTime,  ///< Begins `at time`.
  PopTime,
  PopFloor,    ///< Pops an object, which must be the floor: no other frame is known.
  MarkLoop,    ///< Saves the heights of the stacks in three locals from `a`.
  UnwindLoop,  ///< Goes back to those heights, for `exit` and `continue`.
  InRange,     ///< Whether the counter in local `a` is within limit `a + 1`, for step `a + 2`.

  // Python's own.
  Update,      ///< Binary, for `+=` and its kin.
  Slice,       ///< Replaces a sequence, a start, a stop and a step with that part of it.
  MakeTuple,   ///< Of the new array on top.
  Extend,      ///< Append, for each item of a sequence.
  Unpack,      ///< Pushes the `a` items of a sequence, the first on top.
  UnpackRest,  ///< The same, after it pops the place of the item that gathers the spare ones.
  Next,        ///< If the sequence in local `a` has an item at `a + 1`, pushes it and skips an instruction.
  Recall,      ///< Makes the error that went to the handlers at `a` the last one caught.
  Catches,     ///< Whether strings[a] names the error that was caught.
  Refuse,      ///< Throws refusals[a].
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
  // Python's alone.
  std::vector<std::string> localNames{};
  std::vector<std::size_t> defaults{};  ///< The globals that hold those of its last parameters.
  std::size_t line = 1;

  /// How a call of it is written in MAXScript.
  [[nodiscard]] std::string usage() const {
    std::string text = name;
    for (const std::string& parameter : parameters) text.append(" ").append(parameter);
    return parameters.empty() ? text + "()" : text;
  }
};

constexpr std::string_view kCurrentTimeName = "currentTime";
/// The first globals: frames, seconds, ticks, 0 to 1 over the scene, and then 3ds Max's own.
constexpr std::array<std::string_view, 8> kControllerNames{
    "F", "S", "T", "NT", "sliderTime", "animationRange", "frameRate", "ticksPerFrame"};

struct Global {
  std::string name;
  bool lasts = false;  ///< It keeps its value from one frame to the next.
  /// What it holds at first, and at the start of every frame unless it lasts.
  Value initial = Unset();
};

struct StringLiteral {
  std::size_t blanks = 0;                       ///< How many values it takes as MAXScript's format.
  SceneObject object = SceneObject::Unsettled;  ///< What has this name.
  std::string text{};                           ///< Only Python reads it.
};

/// A name after a dot in Python.
struct Member {
  static constexpr std::uint16_t kNone = 0xFFFF;

  std::string name;
  std::vector<std::uint16_t> nativeByType;  ///< Into python::natives(), or kNone.
};

/// A call in Python. Its values are on the stack, and then one for each name.
struct CallSite {
  std::optional<std::size_t> member;  ///< Set for a method, whose object stands in place of the function.
  std::size_t values;
  bool spreads;  ///< Its one value is a list of them all, as `*` needs.
  std::vector<std::string> names;
};

struct Program {
  Grammar grammar = Grammar::MaxScript;
  std::vector<Function> functions{};  ///< The first is the script itself.
  std::vector<Value> constants{};
  std::vector<StringLiteral> strings{};  ///< One for each different text.
  std::vector<Global> globals{};
  std::vector<Member> members{};
  std::vector<CallSite> callSites{};
  std::vector<Message> refusals{};
  bool setsComponents = false;  ///< See Heap.
  /// Each number that is typed in the text, without its sign. One may be the size of the author's own scene.
  std::vector<double> typedNumbers{};
};

/// Throws InputError, with the line, for bad syntax, a blank, or a part of the language that we lack.
Program compile(std::string_view text);

}  // namespace ballrig::script
