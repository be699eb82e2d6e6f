#pragma once

#include <map>
#include <string>
#include <vector>

#include "script/code_writer.h"
#include "script/max/operators.h"
#include "script/max/scopes.h"

namespace ballrig::script {

/// A Program that is being built, and what is known of the script so far.
struct Emitter : CodeWriter {
  struct Loop {
    std::size_t heights;  ///< See Op::MarkLoop.
    std::vector<std::size_t> exits{};
    std::vector<std::size_t> continues{};
  };

  explicit Emitter(const SyntaxNode& script) : CodeWriter(Grammar::MaxScript), cast(castOf(script)) {}

  void load(const Slot& slot, const SyntaxNode& at) {
    emit(slot.local ? Op::LoadLocal : Op::LoadGlobal, at, slot.index);
  }
  void store(const Slot& slot, const SyntaxNode& at) {
    emit(slot.local ? Op::StoreLocal : Op::StoreGlobal, at, slot.index);
  }
  void binary(Operator sign, const SyntaxNode& at) { emit(Op::Binary, at, static_cast<std::size_t>(sign)); }

  Cast cast;
  Scopes scopes;
  std::map<std::string, std::size_t> stringIndexes;
  std::vector<Loop> loops;  ///< Those of the function that is being compiled.
};

/// Code that leaves the value of an expression or a statement on the stack.
void emitValue(const SyntaxNode& node, Emitter& out);
/// The part of emitValue() for the kinds before Syntax::AtTime.
void emitStatement(const SyntaxNode& node, Emitter& out);

}  // namespace ballrig::script
