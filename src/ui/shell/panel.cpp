#include "ui/shell/panel.h"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <variant>

namespace ballrig {

namespace {

void drawCommandButton(const Panel& panel, const Command& command,
                       const std::variant<Icon, std::string>& face, ButtonLook look) {
  Widgets& widgets = panel.widgets;
  look.on = look.on || command.checked;
  look.toggles = look.toggles || command.checked;
  ImGui::BeginDisabled(!command.enabled);
  const auto* icon = std::get_if<Icon>(&face);
  const bool pressed = icon != nullptr ? widgets.iconButton(command.id, *icon, look)
                                       : widgets.button(command.id, std::get<std::string>(face), look);
  if (ImGui::IsItemHovered()) widgets.tag(command.id, command.keysText(panel.language));
  ImGui::EndDisabled();
  if (pressed) panel.run(command);
}

}  // namespace

const Command& Panel::command(std::string_view id) const {
  const auto found = std::ranges::find(commands, id, &Command::id);
  if (found == commands.end()) throw std::logic_error("no command " + std::string(id));
  return *found;
}

void Panel::run(const Command& command) const {
  if (command.enabled) notice.attempt(command.run);
}

void Panel::commandButton(std::string_view id, ButtonLook look) const {
  commandButton(id, language(textIdOf(std::string(id))), std::move(look));
}

void Panel::commandButton(std::string_view id, Icon icon, ButtonLook look) const {
  drawCommandButton(*this, command(id), icon, std::move(look));
}

void Panel::commandButton(std::string_view id, const std::string& label, ButtonLook look) const {
  drawCommandButton(*this, command(id), label, std::move(look));
}

void Panel::playButton(const glm::dvec2& sizePx) const {
  const bool playing = editor.playback.playing();
  commandButton(
      "command.play", playing ? Icon::Pause : Icon::Play,
      {.sizePx = sizePx, .on = true, .spoken = language(playing ? "transport.pause" : "transport.play")});
}

void Panel::numberField(const std::string& name, double value, float widthPx,
                        const std::function<void(double)>& use) const {
  const auto typed = widgets.field(name, language.numerals(formatCompact(value)), widthPx);
  if (!typed) return;
  notice.dismiss();
  notice.attempt([&] {
    try {
      use(typedNumber(*typed));
    } catch (const InputError& error) {
      const std::string label = textIdOf(name);
      if (!error.where().key.empty() || !language.has(label)) throw;
      throw error.atKey(language(label));
    }
  });
  editor.edits.history.endGesture();
}

}  // namespace ballrig
