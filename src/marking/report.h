#pragma once

#include <iosfwd>

#include "marking/mark.h"

namespace ballrig {

void writeMarksCsv(std::ostream& out, std::span<const Mark> marks, const Language& language);

/// One page that needs no other file. `passedOver` is as in Submissions.
void writeMarksHtml(std::ostream& out, std::span<const Mark> marks, std::span<const std::string> passedOver,
                    const Language& language);

/// For example, "24 files: 15 roll, 6 have a known mistake, 3 need a look."
Message summaryOf(std::span<const Mark> marks);

}  // namespace ballrig
