#pragma once

#include <map>
#include <span>
#include <string>

#include "editor/keys/converter.h"
#include "ui/inspector/expression_field.h"
#include "ui/inspector/key_list.h"

namespace ballrig {

/// The column at the side.
class Inspector {
 public:
  /// The lesson's usual groups, the keys, and then the rest in closed folds.
  void draw(const Panel& panel, const Rect& rect);
  /// Only these groups, with no folds: what a step of the class needs at hand.
  void drawOnly(const Panel& panel, const Rect& rect, std::span<const std::string> groups);

 private:
  void drawContents(const Panel& panel, const ParameterGroup& group);
  void drawGroup(const Panel& panel, const ParameterGroup& group, bool openByDefault);

  std::map<std::string, ExpressionField> expressions_;
  KeyList keys_;
  std::optional<std::vector<const ParameterGroup*>> featured_;  ///< Chosen when the scene is first drawn.
  Converter converter_;
};

}  // namespace ballrig
