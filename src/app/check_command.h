#pragma once

#include <iosfwd>

#include "app/arguments.h"
#include "lessons/assets.h"

namespace ballrig {

/// `ballrig check`.
void checkSubmissions(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors);

}  // namespace ballrig
