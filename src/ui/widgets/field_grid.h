#pragma once

#include <span>
#include <string>

#include "ui/widgets/widgets.h"

namespace ballrig {

/// While one exists, fields are drawn small and close, as the cells of a table.
class FieldGrid {
 public:
  static constexpr double kGapPx = 2;
  static constexpr double kIconPx = 22;

  explicit FieldGrid(Widgets& widgets);
  FieldGrid(const FieldGrid&) = delete;
  FieldGrid& operator=(const FieldGrid&) = delete;
  ~FieldGrid();

  /// From one field to the next, in a row of so many that ends in a button.
  [[nodiscard]] float pitchPx(std::size_t columns) const;
  /// The button that removes a row. Returns whether it was pressed.
  [[nodiscard]] bool removeButton(const std::string& name) const;

 private:
  Widgets& widgets_;
};

/// A line of words, each over the text of one field of a row that starts `indentPx` in.
void drawOverFields(std::span<const std::string> words, float pitchPx, float indentPx = 0,
                    const Colour& colour = palette::kQuietText);

}  // namespace ballrig
