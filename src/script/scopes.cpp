#include "script/scopes.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "script/built_ins.h"

namespace ballrig::script {

Scopes::Scopes() {
  for (const std::string_view name : kControllerNames) globalNamed({Syntax::Name, name, 0});
}

std::size_t Scopes::leaveFunction() {
  const std::size_t count = functions_.back().count;
  functions_.pop_back();
  return count;
}

Slot Scopes::globalNamed(const SyntaxNode& name) {
  const auto entry = globalSlots_.try_emplace(lowercase(name.text), globals_.size());
  if (entry.second) globals_.push_back({std::string(name.text), name.line});
  return {false, entry.first->second};
}

std::optional<Slot> Scopes::localNamed(const SyntaxNode& name) const {
  const auto found = functions_.back().slots.equal_range(lowercase(name.text));
  if (found.first == found.second) return std::nullopt;
  return Slot{true, std::prev(found.second)->second};
}

Slot Scopes::toRead(const SyntaxNode& name) {
  const auto local = localNamed(name);
  return local ? *local : globalNamed(name);
}

Slot Scopes::toAssign(const SyntaxNode& name) {
  if (const auto local = localNamed(name)) return *local;
  const auto global = globalSlots_.find(lowercase(name.text));
  return global != globalSlots_.end() && globals_[global->second].assigned ? declareGlobal(name)
                                                                           : declareLocal(name);
}

Slot Scopes::declareLocal(const SyntaxNode& name) {
  if (const auto local = localNamed(name)) return *local;
  return functions_.size() == 1 ? declareGlobal(name) : addLocal(name);
}

Slot Scopes::declareGlobal(const SyntaxNode& name) {
  const Slot slot = globalNamed(name);
  globals_[slot.index].assigned = true;
  return slot;
}

std::size_t Scopes::reserve(std::size_t count) {
  return (functions_.back().count += count) - count;
}

Slot Scopes::addLocal(const SyntaxNode& name) {
  localSpellings_.emplace_back(name.text);
  return {true, functions_.back().slots.emplace(lowercase(name.text), reserve(1))->second};
}

void Scopes::removeLocal(const SyntaxNode& name) {
  auto& slots = functions_.back().slots;
  slots.erase(std::prev(slots.upper_bound(lowercase(name.text))));
}

void Scopes::resolve(Program& program) const {
  program.globals = globals_.size();
  // For each global's slot, the instruction that replaces a load of it.
  std::map<std::uint32_t, Instruction> replacements;
  std::vector<std::string> known = localSpellings_;
  known.emplace_back(kCurrentTimeName);
  for (const auto& predefined : predefinedValues()) {
    known.emplace_back(predefined.first);
    const auto used = globalSlots_.find(lowercase(predefined.first));
    if (used == globalSlots_.end()) continue;
    const auto slot = static_cast<std::uint32_t>(used->second);
    const Instruction load{Op::Constant, static_cast<std::uint32_t>(program.constants.size()), 1};
    program.constants.push_back(predefined.second);
    if (globals_[slot].assigned) {
      program.presets.emplace_back(slot, predefined.second);
    } else {
      replacements[slot] = load;
    }
  }
  if (const auto used = globalSlots_.find(lowercase(kCurrentTimeName));
      used != globalSlots_.end() && !globals_[used->second].assigned)
    replacements[static_cast<std::uint32_t>(used->second)] = {Op::CurrentTime, 0, 1};

  for (const Global& global : globals_) {
    if (global.assigned) known.push_back(global.spelling);
  }
  for (auto slot = static_cast<std::uint32_t>(kControllerNames.size()); slot < globals_.size(); ++slot) {
    const Global& global = globals_[slot];
    if (global.assigned || replacements.contains(slot)) continue;
    const std::string name = excerpt(global.spelling);
    const std::string& nearest = nearestName(name, known);
    // If the name is spelt correctly, it is out of scope: another function's local, or assigned further down.
    throw InputError(
        {lowercase(nearest) == lowercase(name) ? "error.script_scope" : "error.script_name", {name, nearest}},
        {.line = global.line});
  }
  for (Function& function : program.functions) {
    for (Instruction& instruction : function.code) {
      const auto found =
          instruction.op == Op::LoadGlobal ? replacements.find(instruction.a) : replacements.end();
      if (found != replacements.end()) instruction = {found->second.op, found->second.a, instruction.line};
    }
  }
}

}  // namespace ballrig::script
