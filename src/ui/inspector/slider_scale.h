#pragma once

#include "document/parameter.h"

namespace ballrig {

/// Maps the length of a parameter's slider to round values. Make it in the slider's ImGui window.
class SliderScale {
 public:
  SliderScale(const Parameter& parameter, double value);

  [[nodiscard]] double fractionOf(double value) const;
  [[nodiscard]] double valueAt(double fraction) const;

 private:
  [[nodiscard]] bool logarithmic() const { return parameter_.slider.low > 0; }

  const Parameter& parameter_;
  Range ends_;
};

}  // namespace ballrig
