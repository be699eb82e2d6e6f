#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/progress.h"

// What the program needs of the operating system, beyond files.

namespace ballrig {

enum class UserFolder { Settings, State };

/// Ball Rig's own folder of that kind, which may not exist yet. Empty if the user has no home.
std::filesystem::path userFolder(UserFolder kind);

/// Holds a file against other processes, until it is destroyed or this process dies in any way.
class FileLock {
 public:
  /// Creates the file if need be. Nothing if another holds it, or it cannot be opened.
  static std::optional<FileLock> tryTake(const std::filesystem::path& path);

  FileLock(FileLock&& other) noexcept;
  FileLock& operator=(FileLock&& other) noexcept;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

/// Another program, started with no shell, that is fed bytes. It is killed if it is not waited for.
class FedProcess {
 public:
  /// Throws std::system_error if it cannot be started. `whileWaiting` is called now and then, and may throw.
  FedProcess(std::vector<std::string> words, std::function<void()> whileWaiting);
  FedProcess(const FedProcess&) = delete;
  FedProcess& operator=(const FedProcess&) = delete;
  ~FedProcess();

  /// Returns false if the program has stopped reading.
  bool feed(std::span<const unsigned char> bytes);
  /// Ends its input, and returns whether it then succeeded.
  bool finish();
  /// The start of what it wrote to standard error.
  [[nodiscard]] const std::string& complaints() const { return complaints_; }

 private:
  /// Waits a moment for the channel. Returns false once the program has closed it.
  bool listen(bool wantToWrite);

  std::function<void()> whileWaiting_;
  int channel_ = -1;
  int process_ = 0;
  std::string complaints_;
};

/// While one exists, Ctrl+C and a request to terminate wait to be asked for, so that work can tidy up first.
/// It must be made before any thread is started.
class HeldInterrupts {
 public:
  HeldInterrupts();
  HeldInterrupts(const HeldInterrupts&) = delete;
  HeldInterrupts& operator=(const HeldInterrupts&) = delete;
  ~HeldInterrupts();

  [[nodiscard]] bool arrived() const;
};

bool standardErrorIsTerminal();

/// The first of the user's languages that is among `offered`, such as "es"; or else the first of those.
std::string systemLanguage(std::span<const std::string> offered);

}  // namespace ballrig
