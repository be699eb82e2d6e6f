#pragma once

#include <optional>
#include <string>

#include "ui/shell/panel.h"

namespace ballrig {

/// Edits one expression. Each text that parses goes to the Document at once; one that does not stays here,
/// with its mistake pointed out, while the last good pose stays on the stage.
class ExpressionField {
 public:
  void draw(const Panel& panel, const Parameter& parameter);

 private:
  std::string text_;
  std::optional<std::string> accepted_;  ///< The Document's text when it was last seen, to notice an undo.
  std::optional<InputError> mistake_;
};

}  // namespace ballrig
