#include "ui/inspector/slider_scale.h"

#include <algorithm>
#include <cmath>

#include <imgui.h>

#include "math/round_numbers.h"

namespace ballrig {

SliderScale::SliderScale(const Parameter& parameter, double value)
    : parameter_(parameter), ends_(parameter.slider) {
  if (!logarithmic()) return;
  // Rescale the slider's range round a value that is outside it, as in a scene of marbles or planets.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID((parameter.key + " magnitude").c_str());
  const bool strange = value > ends_.high || (value < ends_.low && parameter.allowed.low > 0);
  if (!ImGui::IsAnyItemActive())
    storage.SetFloat(id, strange ? static_cast<float>(value / std::sqrt(ends_.low * ends_.high)) : 1);
  const double magnitude = storage.GetFloat(id, 1);
  ends_ = {std::max(ends_.low * magnitude, parameter.allowed.low),
           std::min(ends_.high * magnitude, parameter.allowed.high)};
}

double SliderScale::fractionOf(double value) const {
  value = std::clamp(value, ends_.low, ends_.high);
  return logarithmic() ? std::log(value / ends_.low) / std::log(ends_.high / ends_.low)
                       : (value - ends_.low) / (ends_.high - ends_.low);
}

double SliderScale::valueAt(double fraction) const {
  double value = glm::mix(ends_.low, ends_.high, fraction);
  if (logarithmic()) {
    // If 0 is allowed, the left end of the slider means 0.
    if (fraction <= 0 && parameter_.allowed.low == 0) return 0;
    value = ends_.low * std::pow(ends_.high / ends_.low, fraction);
  }
  const double step = roundStep(logarithmic() ? value / 20 : (ends_.high - ends_.low) / 50);
  value = parameter_.isAngle() && !logarithmic() ? withDetentsDeg(value) : inSteps(glm::dvec3(value), step).x;
  return std::clamp(parameter_.whole ? std::round(value) : value, parameter_.allowed.low,
                    parameter_.allowed.high);
}

}  // namespace ballrig
