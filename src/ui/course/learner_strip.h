#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

enum class Tone { Plain, Right, Wrong };

struct TonedText {
  std::string text{};
  Tone tone = Tone::Plain;
};

struct StripContent {
  std::size_t step;
  std::size_t stepCount;
  std::string caption;
  bool met;
  std::string done{};  ///< Takes the caption's place once the goal is `met`.
  std::vector<TonedText> choices{};
  std::function<void(std::size_t choice)> pick{};
  TonedText feedback{};
  std::vector<std::string> commands{};  ///< Their buttons go between Back and the one that goes on.
  std::string goOn{};                   ///< That one's label.
  bool ready = false;
};

/// The strip above the panes of a class that is taken alone, laid out for one frame.
class LearnerStrip {
 public:
  LearnerStrip(const Panel& panel, StripContent content, const glm::dvec2& windowPx);

  [[nodiscard]] double heightPx() const { return heightPx_; }
  void draw(const Rect& rect) const;

 private:
  /// Returns the y below them.
  double layOutChoices(double y);
  void paintProgress(const Rect& rect) const;
  void drawChoices(const glm::dvec2& origin) const;
  void drawButtons(const Rect& row) const;

  const Panel& panel_;
  StripContent content_;
  const ImFont* font_;
  // From the strip's top left corner.
  Rect words_;
  std::vector<Rect> choices_;
  Rect feedback_;
  Rect buttons_;
  double heightPx_;
};

}  // namespace ballrig
