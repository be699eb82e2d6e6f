#include "ui/widgets/widgets.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>
#include <algorithm>

#include <imgui_internal.h>
#include "base/error.h"
#include "base/strings.h"

namespace ballrig {

namespace {

/// The minimum total horizontal padding of a button's label.
constexpr double kSnugPx = 14;

Colour dimmedIfDisabled(const Colour& colour) {
  return faded(colour, ImGui::GetStyle().Alpha);
}

}  // namespace

void Widgets::beginFrame() {
  rectangles_.clear();
  help_.clear();
  committing_ = false;
}

float Widgets::paddingPx(double length) const {
  return std::max(px(length), std::ceil((targetPx(0) - ImGui::GetFontSize()) / 2));
}

float Widgets::listRowPx() const {
  return std::max(ImGui::GetTextLineHeight(), targetPx(0) - ImGui::GetStyle().ItemSpacing.y);
}

void Widgets::styleForTouch() const {
  ImGui::GetIO().MouseDoubleClickMaxDist = touch_ ? 24 : 6;
  if (!touch_) return;
  ImGuiStyle& style = ImGui::GetStyle();
  style.FramePadding.y = std::max(style.FramePadding.y, std::ceil((targetPx(0) - px(16)) / 2));
  style.GrabMinSize = px(18);
}

std::string textIdOf(const std::string& name) {
  return name.substr(0, name.find('#'));
}

std::string Widgets::prompt(const std::string& id) const {
  return language_(touch_ && language_.has(id + ".touch") ? id + ".touch" : id);
}

Rect Widgets::itemRect() {
  return {fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectSize())};
}

void Widgets::tag(const std::string& name, const std::string& shortcut) {
  if (ImGui::IsItemVisible()) rectangles_[name] = itemRect();
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
  const std::string id = textIdOf(name) + ".help";
  if (language_.has(id))
    help_ =
        shortcut.empty() || touch_ ? prompt(id) : language_({"ui.with_shortcut", {language_(id), shortcut}});
}

bool Widgets::control(const std::string& name, const std::string& label, ControlRole role, bool on) {
  const bool enabled = (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  return controls.add({name, role, label, itemRect(), enabled, on}) == KeyCode::Enter;
}

void Widgets::tagField(const std::string& name, const std::string& text) {
  tag(name);
  ImGuiSession::current().glyphs.note(text);
  const std::string label =
      language_.has(textIdOf(name)) ? language_({"ui.field", {language_(textIdOf(name)), text}}) : text;
  if (control(name, label)) ImGui::SetKeyboardFocusHere(-1);
}

void Widgets::say(const std::string& name, const std::string& text, const Rect& rect) {
  record(name, rect);
  controls.add({name, ControlRole::Text, text, rect}, rect);
}

void Widgets::beginPanel(const char* name, const Rect& rect, const glm::dvec2& paddingPx,
                         bool scrolls) const {
  ImGui::SetNextWindowPos(toImGui(rect.min));
  ImGui::SetNextWindowSize(toImGui(rect.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toImGui(glm::round(paddingPx * scale())));
  // No background: the renderer has already cleared to the panel colour.
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNavFocus |
                   (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
  ImGui::PopStyleVar();
  // Dragging the background scrolls, for the desktop, where a touch screen acts as a mouse with no wheel.
  if (scrolls && ImGui::GetActiveID() == ImGui::GetCurrentWindow()->MoveId && ImGui::IsMouseDragging(0))
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
}

bool Widgets::beginDialog(const char* name, const std::string& title, double widthPx) {
  if (!ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
  const glm::dvec2 windowPx = fromImGui(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(toImGui(windowPx / 2.0), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(widthPx), static_cast<float>(0.97 * windowPx.x)), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, toImGui(windowPx * 0.97));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
  const bool open = ImGui::BeginPopupModal(
      name, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return false;
  heading(title, fonts().title);
  say("dialog", title, itemRect());
  ImGui::Spacing();
  return true;
}

void Widgets::beginCard(const char* name, const Rect& room, const std::string& title) const {
  ImGui::SetNextWindowPos(toImGui(glm::round(glm::dvec2(room.centre().x, room.min.y))), ImGuiCond_Always,
                          {0.5F, 0});
  ImGui::SetNextWindowSize({std::min(px(540), static_cast<float>(0.94 * room.size.x)), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  heading(title, fonts().strong);
}

void Widgets::endCard(Rect& room) const {
  room.min.y += ImGui::GetWindowHeight() + px(6);
  ImGui::End();
}

bool Widgets::blankButton(const std::string& name, const std::string& label, const glm::dvec2& contentPx,
                          const ButtonLook& look) {
  const glm::dvec2 size(
      look.sizePx.x > 0 ? px(look.sizePx.x) : contentPx.x,
      look.sizePx.y > 0 ? targetPx(look.sizePx.y) : std::max<double>(contentPx.y, targetPx(0)));
  const Colour resting = look.flat ? Colour{} : palette::kControl;
  ImGui::PushStyleColor(ImGuiCol_Button, toImGui(look.on ? look.onColour : resting));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, toImGui(look.on ? mixed(look.onColour, palette::kText, 0.07F)
                                                                : palette::kControlHovered));
  const bool pressed = ImGui::Button(("##" + name).c_str(), toImGui(glm::round(size)));
  ImGui::PopStyleColor(2);
  tag(name);
  return control(name, look.spoken.empty() ? label : look.spoken,
                 look.toggles ? ControlRole::Toggle : ControlRole::Button, look.on) ||
         pressed;
}

bool Widgets::button(const std::string& name, const ButtonLook& look) {
  return button(name, language_(textIdOf(name)), look);
}

bool Widgets::button(const std::string& name, const std::string& label, const ButtonLook& look) {
  const ImFont* font = ImGui::GetFont();
  ButtonLook widened = look;
  if (look.sizePx.x > 0)
    widened.sizePx.x = std::max(look.sizePx.x, textSize(font, label).x / scale() + kSnugPx);
  const bool pressed =
      blankButton(name, label, {textSize(font, label).x + px(20), ImGui::GetFrameHeight()}, widened);
  Canvas(ImGui::GetWindowDrawList())
      .text(itemRect().centre(), {0.5, 0.5}, font, dimmedIfDisabled(look.ink), label);
  return pressed;
}

bool Widgets::wideButton(const std::string& name, bool on) {
  return button(name, {.sizePx = {ImGui::GetContentRegionAvail().x / scale(), 0}, .on = on});
}

bool Widgets::iconButton(const std::string& name, Icon icon, const ButtonLook& look) {
  // Most icons have only a tooltip.
  const std::string id = language_.has(textIdOf(name)) ? textIdOf(name) : textIdOf(name) + ".help";
  const bool pressed =
      blankButton(name, language_.has(id) ? language_(id) : "", glm::dvec2(ImGui::GetFrameHeight()), look);
  drawIcon(Canvas(ImGui::GetWindowDrawList()), icon, glm::round(itemRect().centre()), scale(),
           dimmedIfDisabled(look.ink));
  return pressed;
}

float Widgets::buttonWidthPx(const std::string& name, double leastPx) const {
  return std::round(px(std::max(leastPx, textSize(ImGui::GetFont(), language_(name)).x / scale() + kSnugPx)));
}

bool Widgets::checkbox(const std::string& name, bool checked, const std::string& shortcut) {
  // The box is painted over a button, which on a touch screen is taller than the box.
  const std::string label = language_(name);
  const double boxPx = ImGui::GetFontSize() + px(touch_ ? 8 : 4);
  const double textPx = boxPx + ImGui::GetStyle().ItemInnerSpacing.x;
  const bool clicked = ImGui::InvisibleButton(
      name.c_str(),
      toImGui({textPx + textSize(ImGui::GetFont(), label).x, std::max<double>(boxPx, targetPx(0))}));
  tag(name, shortcut);
  const Rect box{glm::round(glm::dvec2(itemRect().min.x, itemRect().centre().y - boxPx / 2)),
                 glm::dvec2(boxPx)};
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(box, dimmedIfDisabled(ImGui::IsItemHovered() ? palette::kControlHovered : palette::kControl),
             px(5));
  if (checked) {
    ImGui::RenderCheckMark(ImGui::GetWindowDrawList(), toImGui(box.min + boxPx / 6),
                           ImGui::GetColorU32(ImGuiCol_CheckMark), static_cast<float>(boxPx * 2 / 3));
  }
  canvas.text({box.min.x + textPx, box.centre().y}, {0, 0.5}, ImGui::GetFont(),
              dimmedIfDisabled(palette::kText), label);
  return control(name, label, ControlRole::Toggle, checked) || clicked;
}

bool Widgets::checkboxBesideField(const std::string& name, bool checked) {
  if (!touch_) ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
  return checkbox(name, checked);
}

std::optional<std::string> Widgets::choice(const std::string& name, std::span<const std::string> options,
                                           const std::string& current) {
  const auto labelOf = [&](const std::string& option) {
    const std::string id = fmt::format("{}.{}", name, option);
    return language_.has(id) ? language_(id) : option;
  };
  const double gapPx = std::round(px(2));
  const double eachPx =
      std::floor((ImGui::GetContentRegionAvail().x + gapPx) / static_cast<double>(options.size()) - gapPx);
  const auto fits = [&](const std::string& option) {
    return textSize(fonts().small, labelOf(option)).x + px(3) < eachPx;
  };
  std::optional<std::string> chosen;
  if (std::ranges::all_of(options, fits)) {
    for (const std::string& option : options) {
      if (&option != &options.front()) ImGui::SameLine(0, static_cast<float>(gapPx));
      if (blankButton(fmt::format("{}#{}", name, option), labelOf(option), {eachPx, px(26)},
                      {.on = option == current, .toggles = true}))
        chosen = option;
      Canvas(ImGui::GetWindowDrawList())
          .text(itemRect().centre(), {0.5, 0.5}, fonts().small, dimmedIfDisabled(palette::kText),
                labelOf(option));
    }
    return chosen;
  }
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo(("##" + name).c_str(), labelOf(current).c_str(), ImGuiComboFlags_HeightLarge)) {
    tag(name);
    if (control(name, labelOf(current))) ImGui::OpenPopupEx(ImHashStr("##ComboPopup", 0, ImGui::GetItemID()));
    return chosen;
  }
  for (const std::string& option : options) {
    if (menuItem(fmt::format("{}#{}", name, option), labelOf(option), option == current)) chosen = option;
  }
  closeListOnEscape();
  ImGui::EndCombo();
  return chosen;
}

bool Widgets::menuItem(const std::string& name, const std::string& label, bool selected) {
  ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0, 0.5F});
  ImGuiSession::current().glyphs.note(label);
  const bool clicked = ImGui::Selectable(label.c_str(), selected, 0, {0, listRowPx()});
  ImGui::PopStyleVar();
  tag(name);
  if (!control(name, label, ControlRole::MenuItem, selected)) return clicked;
  ImGui::CloseCurrentPopup();
  return true;
}

bool Widgets::listItem(const std::string& name, const std::string& label, bool selected) {
  const glm::dvec2 startPx = fromImGui(ImGui::GetCursorScreenPos());
  const double roomPx = ImGui::GetContentRegionAvail().x;
  const bool clicked = ImGui::Selectable("##item", selected, 0, {0, listRowPx()});
  tag(name);
  Canvas(ImGui::GetWindowDrawList())
      .text({startPx.x, startPx.y + listRowPx() / 2}, {0, 0.5}, fonts().body, palette::kText,
            fitted(label, fonts().body, roomPx));
  return control(name, label, ControlRole::Toggle, selected) || clicked;
}

bool Widgets::fold(const std::string& name, bool openByDefault) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(name.c_str());
  bool open = storage.GetBool(id, openByDefault);
  const Canvas canvas(ImGui::GetWindowDrawList());
  const double widthPx = ImGui::GetContentRegionAvail().x;
  canvas.box({fromImGui(ImGui::GetCursorScreenPos()), {widthPx, 1}}, palette::kBorder);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
  if (blankButton(name, language_(name), {widthPx, px(24)}, {.flat = true})) open = !open;
  storage.SetBool(id, open);

  const glm::dvec2 arrow(itemRect().min.x + px(8), itemRect().centre().y);
  const auto at = [&](double x, double y) {
    return arrow + scale() * (open ? glm::dvec2(-y, x) : glm::dvec2(x, y));
  };
  canvas.polygon({at(-3, -5), at(4, 0), at(-3, 5)}, palette::kQuietText);
  canvas.text(arrow + glm::dvec2(px(12), 0), {0, 0.5}, fonts().strong, palette::kText, language_(name));
  return open;
}

std::optional<std::string> Widgets::field(const std::string& name, const std::string& shown, float widthPx) {
  const std::string label = "##" + name;
  const ImGuiID id = ImGui::GetID(label.c_str());
  const auto typed = typedTexts_.find(id);
  std::string text = typed == typedTexts_.end() ? shown : typed->second;
  ImGui::SetNextItemWidth(widthPx);
  if (ImGui::InputText(label.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll)) typedTexts_[id] = text;
  ImGuiSession::current().glyphs.note(text);
  tagField(name, shown);
  const bool typing = ImGui::IsItemActive() && !isPressedNow(KeyCode::Tab) && !committing_;
  if (typing || typedTexts_.erase(id) == 0 || text == shown) return std::nullopt;
  return text;
}

void Widgets::keepTextOnEscape(const std::string& label) {
  if (ImGui::GetActiveID() == ImGui::GetID(label.c_str()) && isPressedNow(KeyCode::Escape))
    ImGui::ClearActiveID();
}

void Widgets::paragraph(const std::string& text, const Colour& colour) {
  ImGui::PushTextWrapPos(0);
  ImGui::PushStyleColor(ImGuiCol_Text, toImGui(colour));
  ImGui::TextUnformatted(wrapped(ImGui::GetFont(), ImGuiSession::current().glyphs.legible(text),
                                 ImGui::GetContentRegionAvail().x - 1)
                             .c_str());
  ImGui::PopStyleColor();
  ImGui::PopTextWrapPos();
}

void Widgets::heading(const std::string& text, ImFont* font, const Colour& colour) {
  ImGui::PushFont(font);
  paragraph(text, colour);
  ImGui::PopFont();
}

void Widgets::caption(const std::string& text, const Colour& colour) {
  ImGuiSession::current().glyphs.note(text);
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(toImGui(colour), "%s", text.c_str());
}

double typedNumber(const std::string& text) {
  const auto number = parseNumberWithComma(text);
  if (!number) throw InputError({"error.typed_number", {excerpt(text)}});
  return *number;
}

std::string formatCompact(double value) {
  if (std::abs(value) >= 1e7) return fmt::format("{:.3g}", value);
  std::string text = fixed(value, std::abs(value) < 10 ? 3 : 2);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string cutInTheMiddle(const std::string& text, const ImFont* font, double widthPx) {
  if (textSize(font, text).x <= widthPx) return text;
  std::size_t tail = text.size();
  for (std::size_t at = text.size(); at-- > 0 && textSize(font, text.substr(at)).x <= 0.45 * widthPx;) {
    if (!continuesCharacter(text, at)) tail = at;
  }
  return fitted(text, font, widthPx - textSize(font, text.substr(tail)).x) + text.substr(tail);
}

std::string fitted(std::string text, const ImFont* font, double widthPx) {
  if (textSize(font, text).x <= widthPx) return text;
  // Halved first, since a long text would be measured again for each letter.
  while (text.size() > 64 &&
         textSize(font, std::string_view(text).substr(0, text.size() / 2)).x > 2 * widthPx)
    text.resize(text.size() / 2);
  while (!text.empty() && textSize(font, text + "…").x > widthPx) {
    while (text.size() > 1 && continuesCharacter(text, text.size() - 1)) text.pop_back();
    text.pop_back();
  }
  return text + "…";
}

}  // namespace ballrig
