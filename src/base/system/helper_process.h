#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/tasks/progress.h"

namespace ballrig {

/// Hands work to another process, whose crash costs only that one request. The process is kept for the next
/// request, since starting one is slow on Windows. Thread-safe. Not in the web page.
class HelperProcess {
 public:
  /// The program that `command` starts must call serveRequests().
  explicit HelperProcess(std::vector<std::string> command);
  HelperProcess(const HelperProcess&) = delete;
  HelperProcess& operator=(const HelperProcess&) = delete;
  ~HelperProcess();

  /// Returns the helper's answer, or an empty string if it dies first. Throws std::system_error if it cannot
  /// start, and Cancelled.
  std::string ask(std::string_view request, const Progress& progress);

 private:
  struct Running;

  std::vector<std::string> command_;
  std::mutex mutex_;
  std::unique_ptr<Running> idle_;
};

/// The helper's side: answers until standard input closes. Exits if an answer takes longer than `patience`.
void serveRequests(const std::function<std::string(std::string_view)>& answer, std::chrono::seconds patience);

}  // namespace ballrig
