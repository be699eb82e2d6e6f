#pragma once

#include <string>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

#include "scene/widget_data.h"

namespace ballrig {

/// Curves over the whole of a scene's time.
struct CurveChart {
  struct Curve {
    std::vector<glm::dvec2> points;  ///< Seconds, and the value.
    Colour colour;
    Message label;
    double widthPx;
  };
  Message title;
  std::string unit;
  double timeS;
  double endS;
  std::vector<Curve> curves{};
};

/// What a step of a class shows beside its panes: in the window, in a picture and in the handout.
using Exhibit = std::variant<Listing, BarChart, CurveChart>;

}  // namespace ballrig
