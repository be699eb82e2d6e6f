#include "ui/shell/panel.h"

#include <algorithm>
#include <stdexcept>

namespace ballrig {

namespace {

void drawCommandButton(const Panel& panel, const Command& command, std::optional<Icon> icon,
                       ButtonLook look) {
  Widgets& widgets = panel.widgets;
  look.on = look.on || command.checked;
  ImGui::BeginDisabled(!command.enabled);
  const bool pressed = icon ? widgets.iconButton(command.id, *icon, look) : widgets.button(command.id, look);
  if (ImGui::IsItemHovered()) widgets.tag(command.id, command.keysText(widgets.language()));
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
  drawCommandButton(*this, command(id), std::nullopt, look);
}

void Panel::commandButton(std::string_view id, Icon icon, ButtonLook look) const {
  drawCommandButton(*this, command(id), icon, look);
}

void Panel::numberField(const std::string& name, double value, float widthPx,
                        const std::function<void(double)>& use) const {
  const auto typed = widgets.field(name, widgets.language().numerals(formatCompact(value)), widthPx);
  if (!typed) return;
  notice.dismiss();
  notice.attempt([&] {
    try {
      use(typedNumber(*typed));
    } catch (const InputError& error) {
      const std::string label = name.substr(0, name.find('#'));
      if (!error.where().key.empty() || !widgets.language().has(label)) throw;
      throw error.atKey(widgets.language()(label));
    }
  });
  editor.edits.history.endGesture();
}

}  // namespace ballrig
