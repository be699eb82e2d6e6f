#pragma once

#include <map>
#include <span>
#include <string>

#include "editor/keys/converter.h"
#include "ui/inspector/expression_field.h"
#include "ui/inspector/key_list.h"

namespace ballrig {

/// The side panel, with the lesson's parameters, keys and readouts.
class Inspector {
 public:
  /// Draws the groups that start open, and then the keys and the other groups, collapsed.
  void draw(const Panel& panel, const Rect& rect);
  /// Draws only `groups`, with no collapsing headers, for a step of the guided class.
  void drawOnly(const Panel& panel, const Rect& rect, std::span<const std::string> groups);
  /// One group's controls, in the current window.
  void drawContents(const Panel& panel, const ParameterGroup& group);
  /// Whether a field holds an expression that does not parse, and so is not in the Document.
  [[nodiscard]] bool hasMistypedExpression() const;

 private:
  void drawGroup(const Panel& panel, const ParameterGroup& group, bool openByDefault);

  std::map<std::string, ExpressionField> expressions_;
  KeyList keys_;
  std::optional<std::vector<const ParameterGroup*>> featured_;  ///< Chosen when the scene is first drawn.
  Converter converter_;
  bool drawnOnly_ = false;
};

/// Whether one of the groups shows a script, which needs more room than controls do.
bool listsScript(const Editor& editor, std::span<const std::string> groups);

}  // namespace ballrig
