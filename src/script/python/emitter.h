#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "script/code_writer.h"
#include "script/python/syntax.h"

namespace ballrig::script::python {

/// The first globals, which no script can name.
constexpr std::size_t kLastRotationSlot = 0;
/// This one is the script's own `roll`.
constexpr std::size_t kRollSlot = 1;

/// Builds a Program: its code, its tables, and a slot for each name.
class Emitter : public CodeWriter {
 public:
  Emitter();

  /// Until leaveFunction(), code goes to a new function, whose index this returns. Its first locals are those
  /// in `parameters`. Outside any function, `locals` and `parameters` are empty, and every name is global.
  std::size_t enterFunction(std::string_view name, const std::vector<std::string>& parameters,
                            const std::set<std::string_view>& locals);
  void leaveFunction();
  [[nodiscard]] bool isInFunction() const { return locals_.size() > 1; }

  void load(const Node& name);
  /// Leaves the value on the stack.
  void store(const Node& name);
  /// Moves the top of the stack to a new local with no name, and returns that.
  std::size_t stash(const Node& at);
  /// Code that refuses the script if it is ever reached.
  void refusal(Message message, const Node& at);

  /// Until endHiding(), these names mean new locals, as in a comprehension.
  void hide(const std::set<std::string_view>& names);
  void endHiding(const std::set<std::string_view>& names);

  std::size_t newGlobal(std::string_view name);
  std::size_t memberIndex(std::string_view name);
  String stringOf(std::string_view text);

 private:
  /// The last of a name hides the others.
  using Locals = std::multimap<std::string_view, std::size_t>;

  std::size_t newLocal(std::string_view name);
  void access(const Node& name, Op ifLocal, Op ifGlobal);

  std::vector<Locals> locals_;  ///< Of each open function. The innermost is last.
  std::map<std::string_view, std::size_t> globals_;
  std::map<std::string_view, std::size_t> members_;
  std::map<std::string, std::size_t, std::less<>> strings_;
};

/// Adds the names that a target assigns to.
void addAssignedNames(const Node& target, std::set<std::string_view>& names);

/// Code that leaves the expression's value on the stack.
void emitValue(const Node& expression, Emitter& out);
/// Code that gives the top of the stack to a target, and leaves it there.
void emitStore(const Node& target, Emitter& out);
/// Code for `+=` and its kin, which leaves the new value on the stack.
void emitUpdate(const Node& update, Emitter& out);
/// The top of a `for` loop, whose sequence is on the stack. It goes round by a jump to the place that this
/// returns, and the instruction after that one is the jump out, which the caller must aim.
std::size_t emitLoopStart(const Node& target, Emitter& out);

}  // namespace ballrig::script::python
