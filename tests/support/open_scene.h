#pragma once

#include <gtest/gtest.h>

#include "editor/editor.h"
#include "lessons/roll/roll_moment.h"

namespace ballrig {

/// A test with the opening scene in an Editor.
class WithOpenScene : public testing::Test {
 protected:
  [[nodiscard]] const RollInstant& shown() const {
    return dynamic_cast<const RollMoment&>(editor.moment()).instant();
  }
  [[nodiscard]] const Track& path() const { return editor.document().track("position"); }

  Assets assets;
  Editor editor{loadSource(Origin::named("opening"), {}, assets), assets};
};

}  // namespace ballrig
