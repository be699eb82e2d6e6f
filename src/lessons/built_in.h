#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace ballrig {

// Files that the program makes itself, each from a recipe that has a `name`.

/// For Parameter::examples: each one's name, and what a scene calls it.
std::vector<std::pair<std::string, std::string>> builtInNames(const auto& recipes) {
  std::vector<std::pair<std::string, std::string>> names;
  names.reserve(recipes.size());
  for (const auto& recipe : recipes)
    names.emplace_back(recipe.name, std::string("builtin:").append(recipe.name));
  return names;
}

/// `sceneName` is one of those.
const auto& builtInRecipe(const auto& recipes, std::string_view sceneName) {
  return *std::ranges::find(recipes, sceneName.substr(sceneName.find(':') + 1),
                            [](const auto& recipe) { return recipe.name; });
}

}  // namespace ballrig
