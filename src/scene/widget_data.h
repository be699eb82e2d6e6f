#pragma once

#include <glm/mat3x3.hpp>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/text.h"
#include "scene/palette.h"

namespace ballrig {

// Small displays of numbers that a lesson fills in, and the shell draws. The tooltip of a title is its text's
// id with `.help` after it.

struct Bar {
  std::string label;
  double share;  ///< Of the full length: 0 to 1.
  Message value;
  Colour colour = palette::kAccent;
};

/// Bars in a corner of a pane.
struct Meter {
  Message title;
  std::vector<Bar> bars;
};

/// What the colours of a map mean, in a corner of a pane.
struct Legend {
  Message title;
  std::vector<Rgba> colours;   ///< Evenly spaced, to be seen over the floor.
  std::vector<Message> marks;  ///< Evenly spaced too.
};

/// One matrix of a product that is written out under the panes.
struct MatrixTerm {
  std::string sign;  ///< What stands before it, such as "=".
  Message title;
  glm::dmat3 matrix;
  double done = 0;     ///< How much of it has been applied: 0 to 1.
  bool spare = false;  ///< It is left out where there is no room.
};

/// A program, line by line, with what each line has just worked out.
struct Listing {
  struct Row {
    std::string id;  ///< What View::lit becomes while the pointer is on it.
    std::string code;
    Message value;
    std::string help;  ///< A text id.
    double valuePx;    ///< How wide the value can get.
    bool wrong = false;
  };

  Message title;
  std::vector<Row> rows{};
  Message footnote{};
};

struct BarChart {
  Message title;
  std::vector<Bar> bars{};
};

/// Nested names. A click on one puts its index in View::picked.
struct Tree {
  struct Row {
    std::string name;
    std::size_t depth;
  };

  std::shared_ptr<const std::vector<Row>> rows;
  std::size_t current = 0;
};

/// What a group of the inspector shows under its controls.
using InspectorWidget = std::variant<std::monostate, Listing, BarChart, Tree>;

}  // namespace ballrig
