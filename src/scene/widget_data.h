#pragma once

#include <glm/mat3x3.hpp>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/text.h"
#include "scene/palette.h"

namespace ballrig {

// Small numeric displays that a lesson fills in and the interface draws. A title's tooltip is the text whose
// id is the title's id plus `.help`.

struct Bar {
  std::string label;
  double fraction;  ///< The fraction of the full length: 0 to 1.
  Message value;
  Colour colour = palette::kAccent;
};

/// Bars in a corner of a pane.
struct Meter {
  Message title;
  std::vector<Bar> bars;
};

/// The key to a colour map, in a corner of a pane.
struct Legend {
  Message title;
  std::vector<Rgba> colours{};   ///< Evenly spaced samples, drawn over the floor's colour.
  std::vector<Message> ticks{};  ///< Evenly spaced labels.
};

/// One matrix of a product that is written out under the panes.
struct MatrixTerm {
  std::string sign;  ///< The symbol before the matrix, such as "=".
  Message title;
  glm::dmat3 matrix;
  double done = 0;     ///< The fraction of the transform applied so far: 0 to 1.
  bool spare = false;  ///< Left out if the strip is too narrow.
};

/// A code listing, with the current value of each line.
struct Listing {
  struct Row {
    std::string id;  ///< The value of View::highlighted while the row is hovered.
    std::string code;
    Message value;
    std::string help;  ///< A text id.
    double valuePx;    ///< The greatest width that the value can need.
    bool wrong = false;
  };

  Message title;
  std::vector<Row> rows{};
  Message footnote{};
  /// The rows are a program, so they are the same in every language, and keep their indents.
  bool isScript = false;
};

struct BarChart {
  Message title;
  std::vector<Bar> bars{};
};

/// A hierarchy of names. Clicking a row puts its index in View::picked.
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
