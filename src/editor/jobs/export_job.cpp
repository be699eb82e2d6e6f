#include "editor/jobs/export_job.h"

#include <utility>

namespace ballrig {

ExportJob::ExportJob(ExportRequest request, std::function<void()> wake)
    : request_(std::move(request)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void ExportJob::run(const std::stop_token& stop) {
  try {
    exportTake(
        request_, [&](const PictureRequest& shot) { return askForPicture(shot, stop); },
        [&](double share) {
          if (stop.stop_requested()) throw Cancelled();
          share_ = share;
        });
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
  }
  ended_ = true;
  if (wake_) wake_();
}

Image ExportJob::askForPicture(const PictureRequest& shot, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  wanted_ = shot;
  if (wake_) wake_();
  if (!served_.wait(lock, stop, [&] { return picture_ || failure_; })) throw Cancelled();
  if (failure_) std::rethrow_exception(failure_);
  return std::exchange(picture_, std::nullopt).value();
}

void ExportJob::serve(const RenderPicture& renderPicture) {
  const std::scoped_lock lock(mutex_);
  const std::optional<PictureRequest> shot = std::exchange(wanted_, std::nullopt);
  if (!shot) return;
  try {
    picture_ = renderPicture(*shot);
  } catch (...) {
    failure_ = std::current_exception();
  }
  served_.notify_all();
}

void ExportJob::rethrow() const {
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace ballrig
