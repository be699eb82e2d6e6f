#pragma once

#include <memory>
#include <mutex>
#include <optional>

namespace ballrig {

/// Caches the last result of a costly computation, so that an immutable object can compute it lazily.
/// Thread-safe.
template <typename Question, typename Answer>
class Memo {
 public:
  std::shared_ptr<const Answer> operator()(const Question& question, const auto& workOut) const {
    const std::scoped_lock lock(mutex_);
    if (question_ != question) {
      answer_ = std::make_shared<const Answer>(workOut());
      question_ = question;
    }
    return answer_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<Question> question_;
  mutable std::shared_ptr<const Answer> answer_;
};

}  // namespace ballrig
