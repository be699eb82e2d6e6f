#pragma once

#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// A scene at one time.
struct Moment {
  const Take& take;
  Assets& assets;
  double timeS;
};

/// A derived number that a caption can quote, besides the CSV's columns. Its text is `measure.NAME`.
struct Measure {
  std::string name;
  /// Throws if the scene lacks what is measured, such as a second route.
  double (*of)(const Moment&);
};

}  // namespace ballrig
