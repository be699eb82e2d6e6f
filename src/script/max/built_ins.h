#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "script/heap.h"
#include "script/program.h"

namespace ballrig::script {

/// A call's arguments, and what they may refer to.
struct Arguments : std::span<const Value> {
  Heap& heap;
  const Program& program;
};

struct BuiltIn {
  std::string_view name;
  std::string_view usage;  ///< For a message about a wrong number of arguments.
  std::size_t fewest;
  std::size_t most;
  Value (*call)(Arguments);
  bool keepsArguments = false;  ///< If so, it gets a Shared as it is.
};

std::span<const BuiltIn> builtIns();

/// The constants and the built-in functions, under their names as 3ds Max spells them.
const std::vector<std::pair<std::string_view, Value>>& predefinedValues();

}  // namespace ballrig::script
