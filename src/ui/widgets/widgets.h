#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/text.h"
#include "overlay/canvas.h"
#include "overlay/imgui_context.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace ballrig {

/// The least size of a control for a finger, each way, in the window's pixels.
constexpr double kFingerPx = 44;

struct ButtonLook {
  glm::dvec2 sizePx{0};  ///< At a scale of 1; 0 fits the content. A longer label widens it.
  bool on = false;
  Colour onColour = palette::kSelected;
  bool flat = false;  ///< No background until it is hovered.
  Colour ink = palette::kText;
  bool toggles = false;  ///< `on` is a state to read out, and not emphasis.
  std::string spoken{};  ///< What a screen reader calls it, if not its label.
};

/// ImGui's widgets in the project's style and language. Each widget has a name, under which its rectangle is
/// recorded so that tests can click on it. Its tooltip is the text `NAME.help`.
class Widgets {
 public:
  Widgets(const ImGuiSession& session, const Language& language) : session_(session), language_(language) {}

  Controls controls;
  bool reducedMotion = false;  ///< The user has asked the system for less animation.

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const Fonts& fonts() const { return session_.fonts(); }
  [[nodiscard]] double scale() const { return session_.scale(); }
  [[nodiscard]] float px(double length) const { return static_cast<float>(length * scale()); }

  /// Whether the user works with fingers. It does not change within a frame, or during a press.
  [[nodiscard]] bool touch() const { return touch_; }
  void setTouch(bool touch) { touch_ = touch; }
  /// Like px(), but on a touch screen at least what a finger needs. Every button is at least that tall.
  [[nodiscard]] float targetPx(double length) const {
    return std::max(px(length), touch_ ? static_cast<float>(kFingerPx) : 0.0F);
  }
  /// The padding above and below a line of the current font: px(length), or what makes it fit a finger.
  [[nodiscard]] float paddingPx(double length) const;
  /// Call after applyTheme().
  void styleForTouch() const;
  /// The text `id`, or on a touch screen the text `ID.touch` if there is one.
  [[nodiscard]] std::string prompt(const std::string& id) const;

  /// Forgets the last frame's rectangles and tooltip.
  void beginFrame();
  /// Records the last item's rectangle and tooltip. A `#suffix` on `name` separates widgets that share texts.
  void tag(const std::string& name, const std::string& shortcut = {});
  /// Records the rectangle of something that was painted directly, and is not an ImGui item.
  void record(const std::string& name, const Rect& rect) { rectangles_[name] = rect; }
  /// Offers the last ImGui item to the keyboard and to screen readers, as a button of one's own painting.
  /// Returns whether either has pressed it.
  bool control(const std::string& name, const std::string& label, ControlRole role = ControlRole::Button,
               bool on = false);
  /// Like tag(), for a text field. Tab reaches it, and Enter starts typing.
  void tagField(const std::string& name, const std::string& text);
  /// Records words that were painted in a panel, which a screen reader reads out when they change.
  void say(const std::string& name, const std::string& text, const Rect& rect);
  /// Moves the focus there, if the user is working by keyboard.
  void focusOn(const std::string& name) { controls.suggestFocus(name); }
  /// kFingerPx, as a length before scaling.
  [[nodiscard]] double fingerPx() const { return kFingerPx / std::min(scale(), 1.0); }
  void setTooltip(std::string text) { help_ = std::move(text); }
  [[nodiscard]] const std::string& offeredHelp() const { return help_; }
  [[nodiscard]] const std::map<std::string, Rect>& rectangles() const { return rectangles_; }

  /// A fixed window with no decoration and no background. ImGui::End closes it.
  void beginPanel(const char* name, const Rect& rect, const glm::dvec2& paddingPx,
                  bool scrolls = false) const;
  /// Begins a modal dialog, opening it if need be. If this returns true, call ImGui::EndPopup.
  [[nodiscard]] bool beginDialog(const char* name, const std::string& title, double widthPx);

  /// A small panel at the top of `room`, sized to its contents. endCard() takes its height off `room`.
  void beginCard(const char* name, const Rect& room, const std::string& title) const;
  void endCard(Rect& room) const;

  /// The label is the text with id `name`.
  bool button(const std::string& name, const ButtonLook& look = {});
  bool button(const std::string& name, const std::string& label, const ButtonLook& look);
  /// As wide as the rest of the row.
  bool wideButton(const std::string& name, bool on = false);
  bool iconButton(const std::string& name, Icon icon, const ButtonLook& look = {});
  /// The width of the button `name` in the current font, and at least `leastPx` before scaling.
  [[nodiscard]] float buttonWidthPx(const std::string& name, double leastPx) const;
  /// Returns whether it was clicked.
  bool checkbox(const std::string& name, bool checked, const std::string& shortcut = {});
  /// Like checkbox(), centred on the taller field that precedes it in the row.
  bool checkboxBesideField(const std::string& name, bool checked);
  /// Fills the row with a button per option if they fit, or else with a drop-down list. An option's label is
  /// the text `NAME.OPTION` if there is one, or else the option itself. Returns the option just chosen.
  std::optional<std::string> choice(const std::string& name, std::span<const std::string> options,
                                    const std::string& current);
  /// The height of a row in a list, without the spacing between rows.
  [[nodiscard]] float listRowPx() const;
  /// A row of a drop-down list, which grows as wide as its labels.
  bool menuItem(const std::string& name, const std::string& label, bool selected);
  /// A row of a list. Its label is a user's text, in which ImGui would hide whatever follows ##.
  bool listItem(const std::string& name, const std::string& label, bool selected);
  /// A collapsing header. Returns whether it is open.
  bool fold(const std::string& name, bool openByDefault);
  /// A text field. Returns the typed text when the field loses focus, if the text has changed.
  std::optional<std::string> field(const std::string& name, const std::string& shown, float widthPx);

  /// In this frame, field() returns what has been typed even if it keeps the focus.
  void commitFields() { committing_ = true; }
  /// Call before an ImGui text field whose text is the user's work. Esc then leaves the field, where ImGui
  /// would also put the old text back.
  static void keepTextOnEscape(const std::string& label);

  /// Word-wrapped text, never interpreted as a format string.
  static void paragraph(const std::string& text, const Colour& colour);
  static void heading(const std::string& text, ImFont* font, const Colour& colour = palette::kText);
  /// Text aligned with the baseline of the controls beside it.
  static void caption(const std::string& text, const Colour& colour = palette::kQuietText);
  /// The rectangle of the last ImGui item.
  static Rect itemRect();
  /// Puts the next item at the nearest whole pixel of the screen.
  static void placeAt(const glm::dvec2& pixel) { ImGui::SetCursorScreenPos(toImGui(glm::round(pixel))); }
  /// Call inside an open menu or drop-down list.
  static void closeListOnEscape() {
    if (isPressedNow(KeyCode::Escape)) ImGui::CloseCurrentPopup();
  }

 private:
  bool blankButton(const std::string& name, const std::string& label, const glm::dvec2& contentPx,
                   const ButtonLook& look);

  const ImGuiSession& session_;
  const Language& language_;
  std::map<std::string, Rect> rectangles_;
  std::map<ImGuiID, std::string> typedTexts_;
  std::string help_;
  bool committing_ = false;
  bool touch_ = false;
};

/// A widget's or a command's name without its `#suffix`.
std::string textIdOf(const std::string& name);

/// Parses a number with a decimal point or a decimal comma. Throws InputError.
double typedNumber(const std::string& text);

/// Short enough for a field: "2", "0.333", "1.5e+05".
std::string formatCompact(double value);

/// Truncates `text` with an ellipsis to fit `widthPx`.
std::string fitted(std::string text, const ImFont* font, double widthPx);

/// The same, but keeps the end too, where two long names or paths most often differ.
std::string cutInTheMiddle(const std::string& text, const ImFont* font, double widthPx);

/// Styles the current ImGui context, in its theme's colours.
void applyTheme(double scale);

/// A thin progress bar, filled to `fraction`. At 0 it shows a moving block instead, for unknown progress.
void drawProgressTrack(const Canvas& canvas, const Rect& track, double fraction);

}  // namespace ballrig
