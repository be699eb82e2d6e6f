#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/files/file_system.h"

// All that the program needs of the operating system, beyond the standard library and GLFW. One of
// system_posix.cpp and system_windows.cpp is built.

namespace ballrig {

/// Empty if the user has none.
Path homeFolder();

enum class UserFolder { Settings, State };

/// Ball Rig's own folder of that kind, which may not exist yet. Empty if the user has no home.
Path userFolder(UserFolder kind);

/// FileSystem::tryLock for the disk.
FileLock tryLockOnDisk(const Path& path);

/// Both throw std::system_error: if the file's bytes may not be on the disk; if the user may not change it.
void flushToDisk(const Path& path);
void requireWritableOnDisk(const Path& path);

enum class FontWeight { Regular, Bold };

/// Where a font for the interface may be, the best first.
std::vector<Path> systemFonts(FontWeight weight);

/// Makes standard output take bytes as they are, and fail when its reader has gone, instead of ending the
/// program.
void prepareStandardOutput();

/// Another program, started with no shell, that is fed bytes. It is killed if it is not waited for.
class Subprocess {
 public:
  /// Throws std::system_error if it cannot be started. `whileWaiting` is called now and then, and may throw.
  Subprocess(std::vector<std::string> arguments, std::function<void()> whileWaiting);
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess();

  /// Returns false if the program has stopped reading.
  bool write(std::span<const unsigned char> bytes);
  /// Ends its input, and returns whether it then succeeded.
  bool finish();
  /// The start of what it wrote to standard error.
  [[nodiscard]] const std::string& errorOutput() const { return errorOutput_; }

 private:
  struct Native;

  /// Waits a moment for the program. Returns false once it has closed its end.
  bool readOutput(bool wantToWrite);

  std::function<void()> whileWaiting_;
  std::unique_ptr<Native> native_;
  std::string errorOutput_;
};

/// While one exists, Ctrl+C and a request to terminate wait to be asked for, so that work can tidy up first.
/// It must be made before any thread is started.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  [[nodiscard]] bool arrived() const;
};

/// Notices an interrupt for a program that sleeps between events. If one has come, the process ends by it
/// once this and the guard are destroyed, or after ten seconds if tidying up hangs.
class InterruptWatcher {
 public:
  /// `wake` is called on another thread.
  InterruptWatcher(const InterruptGuard& guard, std::function<void()> wake);
  InterruptWatcher(const InterruptWatcher&) = delete;
  InterruptWatcher& operator=(const InterruptWatcher&) = delete;
  ~InterruptWatcher();

  [[nodiscard]] bool arrived() const;

 private:
  struct Native;
  std::unique_ptr<Native> native_;
};

bool standardErrorIsTerminal();

/// The first of the user's languages that is among `offered`, such as "es"; or else the first of those.
std::string systemLanguage(std::span<const std::string> offered);

}  // namespace ballrig
