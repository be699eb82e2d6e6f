#pragma once

#include <memory>
#include <mutex>
#include <optional>

namespace ballrig {

/// The last answer to a costly question, so that an immutable object can put off work that may never be
/// wanted. Safe on any thread.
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
