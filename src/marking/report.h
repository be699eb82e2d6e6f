#pragma once

#include <iosfwd>

#include "marking/mark.h"
#include "marking/marking_file.h"

namespace ballrig {

void writeMarksCsv(std::ostream& out, const Marking& marking, const Language& language);

/// One page that needs no other file.
void writeMarksHtml(std::ostream& out, const Marking& marking, const Language& language);

/// Whether the text starts as those two do.
bool isReportText(std::string_view text);

/// For example, "24 files: 15 roll, 6 have a known mistake, 3 need a look."
Message summaryOf(const Marking& marking);

// Drawn as SVG, so that a report needs no OpenGL and stays small for a large class.

/// From above: the student's ball beside the true roll at the worst moment, each on the path, with skid
/// marks.
std::string pictureSvg(const Measures& measures, const Language& language);

/// The speed of sliding against time.
std::string slipPlotSvg(const Measures& measures, const Language& language);

}  // namespace ballrig
