#include "web/browser_keys.h"

#include <map>

namespace ballrig {

KeyCode keyCodeOfBrowser(std::string_view key, std::string_view code) {
  const std::map<std::string_view, KeyCode> named{
      {" ", KeyCode::Space},        {".", KeyCode::Period},
      {"Escape", KeyCode::Escape},  {"Enter", KeyCode::Enter},
      {"Tab", KeyCode::Tab},        {"Backspace", KeyCode::Backspace},
      {"Insert", KeyCode::Insert},  {"Delete", KeyCode::Delete},
      {"ArrowLeft", KeyCode::Left}, {"ArrowRight", KeyCode::Right},
      {"ArrowUp", KeyCode::Up},     {"ArrowDown", KeyCode::Down},
      {"PageUp", KeyCode::PageUp},  {"PageDown", KeyCode::PageDown},
      {"Home", KeyCode::Home},      {"End", KeyCode::End},
      {"F1", KeyCode::F1},          {"F5", KeyCode::F5},
      {"F11", KeyCode::F11}};
  if (const auto found = named.find(key); found != named.end()) return found->second;
  // Match digits by position, since some layouts need Shift to type them.
  if (code.starts_with("Digit")) return letterKey(code.back());
  if (key.size() == 1) {
    const char capital = key[0] >= 'a' && key[0] <= 'z' ? static_cast<char>(key[0] - 'a' + 'A') : key[0];
    const bool known = (capital >= 'A' && capital <= 'Z') || (capital >= '0' && capital <= '9');
    return known ? letterKey(capital) : KeyCode::None;
  }
  // A layout with no Latin letters, or a Mac's Option key, falls back to the US positions.
  return code.starts_with("Key") ? letterKey(code.back()) : KeyCode::None;
}

}  // namespace ballrig
