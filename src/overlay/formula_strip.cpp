#include "overlay/stage_overlay.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr double kSignPx = 22;
constexpr double kNarrowestPx = 128;
constexpr double kWidestPx = 168;

/// Formats a matrix entry to fit a cell. Integers get no decimals, so that the matrix's pattern stands out.
std::string entry(double value) {
  const std::string text =
      std::abs(value) < 1000 ? fixed(value, std::abs(value) < 10 ? 2 : 0) : fmt::format("{:.0e}", value);
  return text.ends_with(".00") ? text.substr(0, text.size() - 3) : text;
}

void paintTerm(OverlayContext& context, const MatrixTerm& term, const Rect& rect) {
  const Canvas& canvas = context.canvas;
  const bool active = term.done > 0 && term.done < 1;
  const Colour ink = term.done > 0 ? palette::kText : palette::kQuietText;
  const Rect grid{rect.min + context.px(0, 19), {rect.size.x, context.px(60)}};
  canvas.text({rect.centre().x, rect.min.y}, {0.5, 0}, context.fonts.small, active ? palette::kAccent : ink,
              context.language(term.title));
  canvas.box(grid, active ? mixed(palette::kInset, palette::kSelected, 0.55F) : palette::kInset,
             context.px(3));
  for (const double side : {0.0, 1.0}) {
    const glm::dvec2 top = grid.min + glm::dvec2(side * grid.size.x, 0);
    const glm::dvec2 bottom = top + glm::dvec2(0, grid.size.y);
    const glm::dvec2 serif = context.px(6 - 12 * side, 0);
    canvas.line({top + serif, top, bottom, bottom + serif}, ink, context.px(1.5));
  }
  const ImFont* font = rect.size.x < context.px(146) ? context.fonts.small : context.fonts.body;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      canvas.text(grid.min + grid.size * glm::dvec2(0.18 + 0.32 * column, 0.19 + 0.31 * row), {0.5, 0.5},
                  font, ink, context.language.numerals(entry(term.matrix[column][row])));
    }
  }
  if (!term.spare)
    canvas.box({{grid.min.x, grid.max().y + context.px(4)}, {grid.size.x * term.done, context.px(3)}},
               palette::kAccent);
  context.hotspots.push_back({rect, term.title.id + ".help"});
}

}  // namespace

void paintFormula(OverlayContext& context, const Stage& stage) {
  const Rect& area = stage.formulaArea;
  std::vector<MatrixTerm> terms = stage.formula;
  const auto roomEachPx = [&] {
    return area.size.x / static_cast<double>(terms.size()) - context.px(kSignPx);
  };
  if (terms.empty()) return;
  if (roomEachPx() < context.px(kNarrowestPx))
    std::erase_if(terms, [](const MatrixTerm& term) { return term.spare; });
  const double eachPx = std::floor(std::min(roomEachPx(), context.px(kWidestPx)));
  const double pitchPx = eachPx + context.px(kSignPx);
  glm::dvec2 corner(area.centre().x - (pitchPx * static_cast<double>(terms.size()) - context.px(kSignPx)) / 2,
                    area.min.y + context.px(7));
  for (const MatrixTerm& term : terms) {
    context.canvas.text(corner + context.px(-kSignPx / 2, 48), {0.5, 0.5}, context.fonts.caption,
                        palette::kText, term.sign);
    paintTerm(context, term, {glm::round(corner), {eachPx, context.px(86)}});
    corner.x += pitchPx;
  }
}

}  // namespace ballrig
