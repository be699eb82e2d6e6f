#pragma once

#include <span>
#include <string>

#include "ui/widgets/widgets.h"

namespace ballrig {

/// While a FieldGrid exists, fields are drawn small and tightly spaced, like table cells.
class FieldGrid {
 public:
  static constexpr double kGapPx = 2;
  static constexpr double kIconPx = 22;

  explicit FieldGrid(Widgets& widgets);
  FieldGrid(const FieldGrid&) = delete;
  FieldGrid& operator=(const FieldGrid&) = delete;
  ~FieldGrid();

  /// The distance from one field to the next, in a row of `columns` fields followed by a button.
  [[nodiscard]] float pitchPx(std::size_t columns) const;
  /// The button that removes a row. Returns whether it was pressed.
  [[nodiscard]] bool removeButton(const std::string& name) const;

 private:
  Widgets& widgets_;
};

/// Draws column headings, each aligned with the text of one field in a row that starts at `indentPx`.
void drawColumnHeadings(std::span<const std::string> words, float pitchPx, float indentPx = 0,
                        const Colour& colour = palette::kQuietText);

}  // namespace ballrig
