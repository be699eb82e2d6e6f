#pragma once

#include <map>
#include <memory>
#include <vector>

#include "base/tasks/progress.h"
#include "script/call_cache.h"
#include "script/program.h"

namespace ballrig::script {

/// All that a script can reach: one object, at any frame.
class ScriptScene {
 public:
  virtual ~ScriptScene() = default;

  [[nodiscard]] virtual glm::dvec3 positionAt(double frame) const = 0;
  [[nodiscard]] virtual double radiusAt(double frame) const = 0;
  /// A version number for caching: equal numbers must mean the same motion at every time up to `frame`.
  [[nodiscard]] virtual std::size_t revisionAt(double frame) const = 0;
};

/// By line, from 1. Where a function calls itself, these are the outermost call's.
using LineValues = std::map<std::size_t, Value>;

/// Runs a script as a rotation controller. Its calls are on a stack of its own, so no script can overflow the
/// program's. Not thread-safe.
class Interpreter {
 public:
  Interpreter(Program program, const Clock& clock)
      : program_(std::make_shared<const Program>(std::move(program))), clock_(clock) {}

  /// An interpreter that reuses this one's calls, and changes nothing in it. This one must outlive it.
  [[nodiscard]] Interpreter fork() const { return {*this, CallCache(&cache_)}; }

  /// The object's rotation at a frame, in our convention. It is NaN if the script divided by zero. Throws
  /// InputError, with the line, for any other fault, and Cancelled.
  glm::dquat rotationAt(double frame, const ScriptScene& scene, const Progress& progress = {});
  /// If the script fails, these are the values up to the fault.
  LineValues lineValuesAt(double frame, const ScriptScene& scene);

  /// Counts the instructions of every run so far.
  [[nodiscard]] std::size_t steps() const { return steps_; }

 private:
  Interpreter(const Interpreter& parent, CallCache cache)
      : program_(parent.program_), clock_(parent.clock_), cache_(std::move(cache)) {}

  std::shared_ptr<const Program> program_;
  Clock clock_;
  CallCache cache_;
  std::size_t steps_ = 0;
};

}  // namespace ballrig::script
