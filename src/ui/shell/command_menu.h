#pragma once

#include "ui/shell/commands.h"

namespace ballrig {

inline Shortcut plain(char capital) {
  return {letterKey(capital)};
}

inline Shortcut shifted(char capital) {
  return {letterKey(capital), {.shift = true}};
}

inline Shortcut ctrl(char capital, bool shift = false) {
  return {letterKey(capital), {.ctrl = true, .shift = shift}};
}

/// Adds commands to one menu. The reference that `add` returns is valid until the next command is added.
struct Menu {
  std::vector<Command>& commands;
  std::string name;
  std::string submenu{};

  Command& add(std::string id, std::vector<Shortcut> shortcuts, std::function<void()> run) const {
    return commands.emplace_back(Command{std::move(id), name, submenu, std::move(shortcuts), std::move(run)});
  }
  Command& addSwitch(std::string id, std::vector<Shortcut> shortcuts, bool& value) const {
    return add(std::move(id), std::move(shortcuts), [&value] { value = !value; }).checking(value);
  }
};

}  // namespace ballrig
