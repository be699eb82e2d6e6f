#pragma once

#include <map>
#include <string>

#include "ui/expression_field.h"
#include "ui/key_list.h"

namespace ballrig {

/// The folds at the side: the lesson's groups of parameters, then the keys, the time, the overlays and the
/// numbers.
class Inspector {
 public:
  void draw(const Panel& panel, const Rect& rect);

 private:
  void drawGroup(const Panel& panel, const ParameterGroup& group);

  std::map<std::string, ExpressionField> expressions_;
  KeyList keys_;
};

}  // namespace ballrig
