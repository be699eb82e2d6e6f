#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "script/program.h"
#include "script/syntax.h"

namespace ballrig::script {

/// Where a variable is kept.
struct Slot {
  bool local;
  std::size_t index;
};

/// Gives each name of a script its slot, while the script is compiled. Names ignore case.
class Scopes {
 public:
  Scopes();

  void enterFunction() { functions_.emplace_back(); }
  /// Returns how many locals it needs.
  std::size_t leaveFunction();

  Slot toRead(const SyntaxNode& name);
  /// A name that is first assigned inside a function is local to it.
  Slot toAssign(const SyntaxNode& name);
  /// Outside any function this gives a global, which the script's functions can see.
  Slot declareLocal(const SyntaxNode& name);
  Slot declareGlobal(const SyntaxNode& name);
  /// Locals with no name. Returns the first.
  std::size_t reserve(std::size_t count);

  /// For a parameter or a loop's variable, which hides any other of its name until removeLocal().
  Slot addLocal(const SyntaxNode& name);
  void removeLocal(const SyntaxNode& name);

  /// Call last. Makes constants of the predefined names that the script never assigns, and throws InputError
  /// for a name that has no meaning.
  void resolve(Program& program) const;

 private:
  struct Global {
    std::string spelling;
    std::size_t line;
    bool assigned = false;
  };
  struct Locals {
    std::multimap<std::string, std::size_t> slots{};
    std::size_t count = 0;
  };

  Slot globalNamed(const SyntaxNode& name);
  [[nodiscard]] std::optional<Slot> localNamed(const SyntaxNode& name) const;

  std::map<std::string, std::size_t> globalSlots_;
  std::vector<Global> globals_;
  std::vector<Locals> functions_;  ///< The innermost is last. It sees none of the others.
  std::vector<std::string> localSpellings_;
};

}  // namespace ballrig::script
