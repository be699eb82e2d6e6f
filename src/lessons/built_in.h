#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace ballrig {

// Procedural stand-ins for files, such as `builtin:walk`. Each comes from a recipe that has a `name`.

/// For Parameter::examples: the pair (NAME, `builtin:NAME`) for each recipe.
std::vector<std::pair<std::string, std::string>> builtInNames(const auto& recipes) {
  std::vector<std::pair<std::string, std::string>> names;
  names.reserve(recipes.size());
  for (const auto& recipe : recipes)
    names.emplace_back(recipe.name, std::string("builtin:").append(recipe.name));
  return names;
}

/// `sceneName` must be `builtin:NAME` for one of the recipes.
const auto& builtInRecipe(const auto& recipes, std::string_view sceneName) {
  return *std::ranges::find(recipes, sceneName.substr(sceneName.find(':') + 1),
                            [](const auto& recipe) { return recipe.name; });
}

}  // namespace ballrig
