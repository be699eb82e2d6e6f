#include "ui/widgets/icons.h"

#include <cmath>
#include <vector>

namespace ballrig {

void drawIcon(const Canvas& canvas, Icon icon, const glm::dvec2& centre, double scale, const Colour& colour) {
  const auto at = [&](double x, double y) { return centre + scale * glm::dvec2(x, y); };
  const auto bar = [&](double x, double width) {
    canvas.box({at(x, -6), glm::dvec2(width, 12) * scale}, colour);
  };
  const auto triangle = [&](double baseX, double tipX, double y, double half) {
    const double clockwise = tipX > baseX ? half : -half;
    canvas.polygon({at(baseX, y - clockwise), at(tipX, y), at(baseX, y + clockwise)}, colour);
  };
  const auto stroke = [&](std::initializer_list<glm::dvec2> points) {
    canvas.line(points, colour, 1.8 * scale);
  };
  const auto diamond = [&] { stroke({at(-3, -3), at(0, -6), at(6, 0), at(0, 6), at(-6, 0), at(-3, -3)}); };

  switch (icon) {
    case Icon::Play:
      return triangle(-5, 8, 0, 7.5);
    case Icon::Pause:
      bar(-5, 4);
      return bar(2, 4);
    case Icon::First:
      bar(-6, 2);
      return triangle(6, -4, 0, 6);
    case Icon::Last:
      bar(4, 2);
      return triangle(-6, 4, 0, 6);
    case Icon::Back:
      return stroke({at(3, -5.5), at(-3, 0), at(3, 5.5)});
    case Icon::Forward:
      return stroke({at(-3, -5.5), at(3, 0), at(-3, 5.5)});
    case Icon::Loop:
      stroke({at(-7, 1), at(-7, -2), at(-5, -4), at(3, -4)});
      triangle(3, 8, -4, 3.5);
      stroke({at(7, -1), at(7, 2), at(5, 4), at(-3, 4)});
      return triangle(-3, -8, 4, 3.5);
    case Icon::Reverse:
      triangle(0, -8, 0, 5.5);
      return triangle(7, -1, 0, 5.5);
    case Icon::Record:
      return canvas.disc(centre, 6 * scale, colour);
    case Icon::Close:
      stroke({at(-4, -4), at(4, 4)});
      return stroke({at(4, -4), at(-4, 4)});
    case Icon::Reset: {
      std::vector<glm::dvec2> arc;
      for (int degrees = -90; degrees <= 180; degrees += 18) {
        arc.push_back(at(5.5 * std::cos(degrees * kPi / 180), 1 + 5.5 * std::sin(degrees * kPi / 180)));
      }
      canvas.polyline(arc, colour, 1.8 * scale);
      return triangle(0.5, -4.5, -4.5, 3.5);
    }
    case Icon::Gallery:
      for (const glm::dvec2& corner : {glm::dvec2(-7, -7), {1, -7}, {-7, 1}, {1, 1}})
        canvas.box({centre + scale * corner, glm::dvec2(6 * scale)}, colour, scale);
      return;
    case Icon::Fit:
      for (const glm::dvec2& corner : {glm::dvec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
        stroke(
            {at(3 * corner.x, 7 * corner.y), at(7 * corner.x, 7 * corner.y), at(7 * corner.x, 3 * corner.y)});
      return canvas.disc(centre, 2.5 * scale, colour);
    case Icon::Folder:
      canvas.box({at(-7, -6), glm::dvec2(6, 4) * scale}, colour, scale);
      return canvas.box({at(-7, -4), glm::dvec2(14, 10) * scale}, colour, scale);
    case Icon::Unkeyed:
      return diamond();
    case Icon::Animated:
      canvas.disc(centre, 1.8 * scale, colour);
      return diamond();
    case Icon::Keyed:
      return canvas.diamond(centre, 7 * scale, colour);
  }
}

}  // namespace ballrig
