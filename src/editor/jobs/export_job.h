#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "exports/export.h"

namespace ballrig {

/// An export on a thread of its own, so that the window stays live. Only the window's thread has OpenGL, so
/// the job asks it for each picture. Destroying the job cancels it.
class ExportJob {
 public:
  /// `wake` is called on the job's thread when it wants a picture, and when it ends.
  ExportJob(ExportRequest request, std::function<void()> wake);

  [[nodiscard]] const std::filesystem::path& path() const { return request_.path; }
  [[nodiscard]] double share() const { return share_; }
  void cancel() { thread_.request_stop(); }

  /// Takes the picture that the job is waiting for, if it is.
  void serve(const RenderPicture& renderPicture);
  [[nodiscard]] bool ended() const { return ended_; }
  /// Once it has ended: throws whatever ended it early.
  void rethrow() const;

 private:
  void run(const std::stop_token& stop);
  Image askForPicture(const PictureRequest& shot, const std::stop_token& stop);

  ExportRequest request_;
  std::function<void()> wake_;
  std::atomic<double> share_ = 0;
  std::atomic<bool> ended_ = false;
  std::mutex mutex_;
  std::condition_variable_any served_;
  std::optional<PictureRequest> wanted_;
  std::optional<Image> picture_;
  std::exception_ptr failure_;
  std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace ballrig
