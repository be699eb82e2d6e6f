#include "document/history.h"

#include <utility>

namespace ballrig {

void History::change(Document next) {
  if (!beforeGesture_) beforeGesture_ = present_;
  present_ = std::move(next);
}

void History::endGesture() {
  constexpr std::size_t kMostSteps = 1000;
  if (gestureChanged()) {
    past_.push_back(std::move(*beforeGesture_));
    if (past_.size() > kMostSteps) past_.pop_front();
    future_.clear();
  }
  beforeGesture_.reset();
}

void History::cancelGesture() {
  if (beforeGesture_) present_ = std::move(*beforeGesture_);
  beforeGesture_.reset();
}

void History::undo() {
  endGesture();
  if (past_.empty()) return;
  future_.push_back(std::exchange(present_, std::move(past_.back())));
  past_.pop_back();
}

void History::redo() {
  endGesture();
  if (future_.empty()) return;
  past_.push_back(std::exchange(present_, std::move(future_.back())));
  future_.pop_back();
}

}  // namespace ballrig
