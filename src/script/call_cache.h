#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "script/value.h"

namespace ballrig::script {

/// What a call's result depended on, besides its arguments.
struct Dependencies {
  std::vector<std::pair<std::size_t, Value>> globals{};  ///< Each slot that it read, and the value there.
  std::optional<double> latestFrame{};                   ///< The latest at which it read the scene.
  bool callersTime = false;  ///< It used the time outside any `at time` of its own.
  /// The radius at that same time. It seldom changes, so keeping it spares a dependency on the time itself.
  std::optional<double> callersRadius{};
  bool changedGlobal = false;  ///< If so, it must always be run.

  void noteGlobal(std::size_t slot, const Value& value);
  void noteFrame(double frame) { latestFrame = std::max(frame, latestFrame.value_or(frame)); }
};

struct CachedCall {
  std::size_t function;
  std::vector<Value> arguments;
  double callersFrame;
  Dependencies dependencies;
  std::size_t revision;  ///< ScriptScene::revisionAt() the latest frame that it read.
  Value result;
};

/// Remembers calls, so that a script which calls itself back to frame 0 costs one step for each frame.
class CallCache {
 public:
  /// The last such call, or null. The caller checks that its dependencies still hold.
  [[nodiscard]] const CachedCall* find(std::size_t function, std::span<const Value> arguments,
                                       double callersFrame) const;
  void add(CachedCall call);

 private:
  using Calls = std::unordered_map<std::size_t, CachedCall>;

  Calls recent_;
  Calls older_;  ///< What `recent_` held when it was last full.
};

}  // namespace ballrig::script
