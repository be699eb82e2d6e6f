#pragma once

#include "course/course.h"
#include "lessons/take.h"
#include "scene/exhibit.h"

namespace ballrig {

/// Among a step's panels, the timeline's plot at a size that a room can read.
constexpr const char* kPlotPanel = "plot";

/// What a step of this scene may list as its panels.
std::vector<std::string> panelNamesOf(const Document& document);

/// The plot that `view` has chosen.
CurveChart curveChartOf(const Take& take, const View& view, double timeS);

/// The step's panels for a picture, which has no controls: a group of those gives its expressions, tracks and
/// Euler order.
std::vector<Exhibit> exhibitsOf(const ClassStep& step, const Take& take, double timeS,
                                const Language& language);

}  // namespace ballrig
