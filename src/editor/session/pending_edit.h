#pragma once

#include <map>
#include <string>

#include "document/document.h"

namespace ballrig {

/// What a chase or a throw has made. It is shown, played and scrubbed in the place of some of the Document's
/// values, but it is no part of the Document until it is kept.
struct PendingEdit {
  struct Change {
    Value replaced;  ///< An edit of that is the end of the draft.
    Value value;
  };

  std::map<std::string, Change, std::less<>> changes{};
  double leastDurationS = 0;

  [[nodiscard]] bool fits(const Document& document) const;
  [[nodiscard]] Document over(Document document) const;
};

}  // namespace ballrig
