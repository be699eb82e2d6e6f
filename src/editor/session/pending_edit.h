#pragma once

#include <map>
#include <string>

#include "document/document.h"

namespace ballrig {

/// The result of a chase or a throw. It is shown, played and scrubbed instead of some of the Document's
/// values, but is not part of the Document until the user keeps it.
struct PendingEdit {
  struct Change {
    Value replaced;  ///< The Document's value. If that changes, the pending edit is discarded.
    Value value;
  };

  std::map<std::string, Change, std::less<>> changes{};
  double leastDurationS = 0;

  [[nodiscard]] bool fits(const Document& document) const;
  [[nodiscard]] Document over(Document document) const;
};

}  // namespace ballrig
