#include "lessons/step.h"

#include "base/strings.h"

namespace ballrig {

CaptionValues paneCaptionValues(const CaptionInput& input) {
  const auto snapshot = input.take.at(input.timeS);
  CaptionValues facts;
  for (const Readout& readout :
       {snapshot->difference(), snapshot->numbers(Side::Left).at(0), snapshot->numbers(Side::Right).at(0)})
    facts.emplace_back(fixed(readout.values.at(0), readout.decimals));
  return facts;
}

}  // namespace ballrig
