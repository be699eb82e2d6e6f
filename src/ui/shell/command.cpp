#include "ui/shell/command.h"

#include <map>

namespace ballrig {

std::string shortcutText(const Shortcut& shortcut, const Language& language) {
  const std::map<KeyCode, const char*> names{{KeyCode::Space, "key.space"},
                                             {KeyCode::Escape, "key.escape"},
                                             {KeyCode::Enter, "key.enter"},
                                             {KeyCode::Delete, "key.delete"},
                                             {KeyCode::Left, "key.left"},
                                             {KeyCode::Right, "key.right"},
                                             {KeyCode::Up, "key.up"},
                                             {KeyCode::Down, "key.down"},
                                             {KeyCode::Home, "key.home"},
                                             {KeyCode::End, "key.end"},
                                             {KeyCode::F1, "key.f1"},
                                             {KeyCode::F11, "key.f11"},
                                             {KeyCode::F5, "key.f5"},
                                             {KeyCode::PageUp, "key.page_up"},
                                             {KeyCode::PageDown, "key.page_down"}};
  const auto named = names.find(shortcut.key);
  std::string text =
      named == names.end() ? std::string(1, static_cast<char>(shortcut.key)) : language(named->second);
  if (shortcut.modifiers.alt) text = language({"key.alt", {text}});
  if (shortcut.modifiers.shift) text = language({"key.shift", {text}});
  return shortcut.modifiers.ctrl ? language({"key.ctrl", {text}}) : text;
}

}  // namespace ballrig
