#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/text.h"
#include "overlay/canvas.h"
#include "overlay/imgui_context.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/input.h"

namespace ballrig {

struct ButtonLook {
  glm::dvec2 sizePx{0};  ///< At a scale of 1; 0 fits the content. A longer label widens it.
  bool on = false;
  Colour onColour = palette::kChosen;
  bool flat = false;  ///< No background until it is hovered.
  Colour ink = palette::kText;
};

/// ImGui's widgets in the project's look and language. Each is known by a name, under which its rectangle is
/// recorded so that tests can work it with the pointer. Its tooltip is the text `NAME.help`.
class Widgets {
 public:
  Widgets(const ImGuiSession& session, const Language& language) : session_(session), language_(language) {}

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const Fonts& fonts() const { return session_.fonts(); }
  [[nodiscard]] double scale() const { return session_.scale(); }
  [[nodiscard]] float px(double length) const { return static_cast<float>(length * scale()); }

  /// Forgets the last frame's rectangles and tooltip.
  void beginFrame();
  /// Records the last item. A name may end in `#` and anything, to tell apart widgets that share their texts.
  void tag(const std::string& name, const std::string& shortcut = {});
  /// Records something that was painted, and is no item.
  void record(const std::string& name, const Rect& rect) { rectangles_[name] = rect; }
  void offerHelp(std::string text) { help_ = std::move(text); }
  [[nodiscard]] const std::string& offeredHelp() const { return help_; }
  [[nodiscard]] const std::map<std::string, Rect>& rectangles() const { return rectangles_; }

  /// A fixed window with no decoration and no background. ImGui::End closes it.
  void beginPanel(const char* name, const Rect& rect, const glm::dvec2& paddingPx,
                  bool scrolls = false) const;
  /// Opens it if need be. If this returns true, ImGui::EndPopup closes it.
  [[nodiscard]] bool beginDialog(const char* name, const std::string& title, double widthPx) const;

  /// A small panel at the top of `room`, as high as what is put in it. Ending it takes that much off `room`.
  void beginCard(const char* name, const Rect& room, const std::string& title) const;
  void endCard(Rect& room) const;

  /// Labelled with the text `name`.
  bool button(const std::string& name, const ButtonLook& look = {});
  bool button(const std::string& name, const std::string& label, const ButtonLook& look);
  /// As wide as the rest of the row.
  bool wideButton(const std::string& name, bool on = false);
  bool iconButton(const std::string& name, Icon icon, const ButtonLook& look = {});
  /// That of a button with that name and `leastPx`, in the current font.
  [[nodiscard]] float buttonWidthPx(const std::string& name, double leastPx) const;
  /// Returns whether it was clicked.
  bool checkbox(const std::string& name, bool checked, const std::string& shortcut = {});
  /// Fills the row: with a button for each option if they fit, and with a list if not. An option's label is
  /// the text `NAME.OPTION`, or else itself. Returns the one that was chosen.
  std::optional<std::string> choice(const std::string& name, std::span<const std::string> options,
                                    const std::string& current);
  /// A heading that folds. Returns whether it is open.
  bool fold(const std::string& name, bool openByDefault);
  /// What was typed, once the field is left with a changed text.
  std::optional<std::string> field(const std::string& name, const std::string& shown, float widthPx);

  /// Wrapped, and never read as a format.
  static void paragraph(const std::string& text, const Colour& colour);
  /// On the baseline of the controls beside it.
  static void caption(const std::string& text, const Colour& colour = palette::kQuietText);
  /// The last item's.
  static Rect itemRect();
  /// In this frame, and not by repeating.
  static bool keyPressed(KeyCode key) { return isPressedNow(key); }
  /// Inside a menu or a list that has popped up.
  static void closeListOnEscape() {
    if (keyPressed(KeyCode::Escape)) ImGui::CloseCurrentPopup();
  }

 private:
  bool blankButton(const std::string& name, const glm::dvec2& contentPx, const ButtonLook& look);

  const ImGuiSession& session_;
  const Language& language_;
  std::map<std::string, Rect> rectangles_;
  std::map<ImGuiID, std::string> typedTexts_;
  std::string help_;
};

/// With a decimal point or a decimal comma. Throws InputError.
double typedNumber(const std::string& text);

/// Short enough for a field: "2", "0.333", "1.5e+05".
std::string briefly(double value);

/// Cut with an ellipsis to fit.
std::string fitted(std::string text, const ImFont* font, double widthPx);

}  // namespace ballrig
