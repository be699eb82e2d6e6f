#pragma once

namespace ballrig {

/// A current OpenGL 3.3 core context that needs no display and no GPU, through EGL.
class HeadlessContext {
 public:
  /// Throws Error if there is none to be had.
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  bool startOn(void* display);

  void* display_ = nullptr;
};

}  // namespace ballrig
