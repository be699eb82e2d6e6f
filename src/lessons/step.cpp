#include "lessons/step.h"

#include "base/strings.h"

namespace ballrig {

Facts paneFacts(const Evidence& evidence) {
  const auto moment = evidence.take.at(evidence.timeS);
  Facts facts;
  for (const Readout& readout :
       {moment->difference(), moment->numbers(Side::Left).at(0), moment->numbers(Side::Right).at(0)})
    facts.emplace_back(fixed(readout.values.at(0), readout.decimals));
  return facts;
}

}  // namespace ballrig
