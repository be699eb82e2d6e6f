#pragma once

#include "base/text.h"
#include "scene/camera.h"
#include "scene/handle.h"
#include "scene/palette.h"

namespace ballrig {

/// A signed number as a bar.
struct Slider {
  std::string label;
  double value;
  Colour colour;
  /// If set, the bar can be dragged. Its `toParameter` is given the new number as x.
  std::optional<Handle> handle{};
};

/// An angle on a circle, with its cosine marked on the horizontal axis.
struct Dial {
  double angleRad;
  double length;  ///< Of the hand, where the circle's radius is 1.
  Message name;
};

/// Large bars along the bottom of a pane.
struct SliderBoard {
  Message title;  ///< Its tooltip is the text whose id is the title's id plus `.help`.
  std::vector<Slider> sliders;
  double reach = 1;  ///< The number at a bar's end.
  std::optional<Dial> dial{};
};

struct BoardLayout {
  BoardLayout(const SliderBoard& board, const Rect& pane, double scale);

  Rect card;
  Rect dial;
  std::vector<Rect> tracks;  ///< Zero is in the middle of each.
};

/// Handles that cover the bars, in front of the scene.
std::vector<Handle> handlesOf(const SliderBoard& board, const Projection& projection, double scale);

}  // namespace ballrig
