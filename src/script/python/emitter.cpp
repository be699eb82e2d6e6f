#include "script/python/emitter.h"

#include <algorithm>

#include "base/strings.h"
#include "roll/euler.h"
#include "script/python/errors.h"
#include "script/python/natives.h"

namespace ballrig::script::python {

Emitter::Emitter() : CodeWriter(Grammar::Python) {
  program().setsComponents = true;
  program().globals.push_back({"", true, kNoRotation});
  globals_["roll"] = newGlobal("roll");
  // Not "__main__", so that what a student has put under that test is left for Blender.
  globals_["__name__"] = newGlobal("__name__");
  program().globals.back().initial = stringOf("rig");
  // `Euler.order` gives one of these.
  for (const std::string& order : eulerOrderNames()) stringOf(order);
}

std::size_t Emitter::enterFunction(std::string_view name, const std::vector<std::string>& parameters,
                                   const std::set<std::string_view>& locals) {
  const std::size_t index = beginFunction({std::string(name), parameters});
  locals_.emplace_back();
  std::map<std::string_view, std::size_t> slots;
  for (const std::string& parameter : parameters) slots[parameter] = newLocal(parameter);
  for (const std::string_view local : locals)
    locals_.back().emplace(local, slots.contains(local) ? slots[local] : newLocal(local));
  return index;
}

void Emitter::leaveFunction() {
  endFunction();
  locals_.pop_back();
}

void Emitter::access(const Node& name, Op ifLocal, Op ifGlobal) {
  if (locals_.back().contains(name.text)) {
    emit(ifLocal, name, std::prev(locals_.back().upper_bound(name.text))->second);
    return;
  }
  if (std::ranges::any_of(locals_, [&](const Locals& outer) { return outer.contains(name.text); }))
    throw InputError({"error.script_lacks_closure", {excerpt(name.text)}}, {.line = name.line});
  const auto global = globals_.try_emplace(name.text, program().globals.size());
  if (global.second) {
    newGlobal(name.text);
    Heap unused;
    if (const Native* builtIn = nativeOf(memberNamed(name.text), Type::BuiltIns))
      program().globals.back().initial = valueOf(*builtIn, unused, program());
  }
  emit(ifGlobal, name, global.first->second);
}

void Emitter::load(const Node& name) {
  access(name, Op::LoadLocal, Op::LoadGlobal);
}

void Emitter::store(const Node& name) {
  access(name, Op::StoreLocal, Op::StoreGlobal);
}

std::size_t Emitter::stash(const Node& at) {
  const std::size_t slot = newLocal("");
  emit(Op::StoreLocal, at, slot);
  emit(Op::Pop, at);
  return slot;
}

void Emitter::refusal(Message message, const Node& at) {
  emit(Op::Refuse, at, program().refusals.size());
  program().refusals.push_back(std::move(message));
}

void Emitter::hide(const std::set<std::string_view>& names) {
  for (const std::string_view name : names) locals_.back().emplace(name, newLocal(name));
}

void Emitter::endHiding(const std::set<std::string_view>& names) {
  for (const std::string_view name : names) locals_.back().erase(std::prev(locals_.back().upper_bound(name)));
}

std::size_t Emitter::newLocal(std::string_view name) {
  function().localNames.emplace_back(name);
  return function().locals++;
}

std::size_t Emitter::newGlobal(std::string_view name) {
  program().globals.push_back({std::string(name), true});
  return program().globals.size() - 1;
}

std::size_t Emitter::memberIndex(std::string_view name) {
  const auto entry = members_.try_emplace(name, program().members.size());
  if (entry.second) program().members.push_back(memberNamed(name));
  return entry.first->second;
}

String Emitter::stringOf(std::string_view text) {
  const auto entry = strings_.try_emplace(std::string(text), program().strings.size());
  if (entry.second) program().strings.push_back({.text = std::string(text)});
  return {entry.first->second};
}

}  // namespace ballrig::script::python
