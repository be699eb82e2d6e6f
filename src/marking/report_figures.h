#pragma once

#include "marking/mark.h"

namespace ballrig {

// Drawn as SVG, so that a report needs no OpenGL and stays small for a large class.

/// From above: the student's ball beside the true roll at the worst moment, each on the path, with skid
/// marks.
std::string pictureSvg(const Measures& measures, const Language& language);

/// The speed of sliding against time.
std::string slipPlotSvg(const Measures& measures, const Language& language);

}  // namespace ballrig
