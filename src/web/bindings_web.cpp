// Joins WebApp to the JavaScript in page/.

#include <emscripten/bind.h>
#include <imgui.h>

#include "base/limits.h"
#include "importers/link.h"
#include "marking/handed_in.h"
#include "marking/submissions.h"
#include "web/browser_keys.h"
#include "web/controls_json.h"
#include "web/web_app.h"

namespace ballrig {

namespace {

using emscripten::val;

/// Valid only until the program next allocates, so the JavaScript copies it.
val viewOf(std::string_view bytes) {
  return val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

std::string bytesOf(const val& array) {
  // Allocated here, so that a lack of memory is an exception.
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  viewOf(bytes).call<void>("set", array);
  return bytes;
}

std::optional<std::string> bytesIfAny(const val& array) {
  return array.isNull() ? std::nullopt : std::optional(bytesOf(array));
}

class ScriptedPage final : public Page {
 public:
  explicit ScriptedPage(val host) : host_(std::move(host)) {}

  void wake() override { host_.call<void>("wake"); }
  void pickFiles(bool onlyImages) override { host_.call<void>("pickFiles", onlyImages); }
  void pickFolder() override { host_.call<void>("pickFolder"); }
  void download(const std::string& name, std::string_view bytes) override {
    host_.call<void>("download", name, viewOf(bytes));
  }
  void showInAddress(const std::string& fragment) override { host_.call<void>("showInAddress", fragment); }
  std::string source() override { return host_.call<std::string>("source"); }
  std::string graphics() override { return host_.call<std::string>("graphics"); }
  void copy(const std::string& text) override { host_.call<void>("copy", text); }
  void store(const std::string& path, std::string_view bytes) override {
    host_.call<void>("store", path, viewOf(bytes));
  }
  void unstore(const std::string& path) override { host_.call<void>("unstore", path); }
  void record(const Image& picture, double fps) override {
    host_.call<void>("record", val(emscripten::typed_memory_view(picture.rgba.size(), picture.rgba.data())),
                     picture.width, picture.height, fps);
  }
  bool recorderIsBehind() override { return host_.call<bool>("recorderIsBehind"); }
  void stopRecording() override { host_.call<void>("stopRecording"); }
  std::optional<std::string> takeRecording() override { return bytesIfAny(host_.call<val>("takeRecording")); }

 private:
  val host_;
};

PageFiles& restoreInto(PageFiles& files, const val& stored) {
  for (const val& file : stored)
    files.restore(file["path"].as<std::string>(), bytesOf(file["bytes"]),
                  std::chrono::milliseconds(std::llround(file["ageMs"].as<double>())));
  return files;
}

Surface surfaceOf(const val& canvas) {
  return {{canvas["width"].as<int>(), canvas["height"].as<int>()}, canvas["density"].as<double>()};
}

/// What the page must show after a frame, and when the next one is due.
struct FrameState {
  std::string title;
  std::string language;
  int cursor = 0;
  bool fullScreen = false;
  bool typing = false;
  bool unsaved = false;
  bool inputWaiting = false;
  double nextFrameInS = 0;
};

/// The object that the JavaScript holds. Pixels are CSS pixels.
class BoundProgram {
 public:
  BoundProgram(const val& host, const val& start)
      : page_(host),
        files_(page_),
        app_(page_, restoreInto(files_, start["files"]),
             {start["language"].as<std::string>(), start["address"].as<std::string>(),
              start["encodesVideo"].as<bool>(), start["touchScreen"].as<bool>()}) {}

  FrameState update(const val& canvas, double clockS) {
    app_.update(surfaceOf(canvas), clockS);
    const Shell& shell = app_.shell();
    return {.title = shell.title(),
            .language = std::string(shell.widgets().language().code()),
            .cursor = static_cast<int>(shell.cursor()),
            .fullScreen = shell.windowState().fullScreen || shell.windowState().presenting,
            .typing = ImGui::GetIO().WantTextInput,
            .unsaved = shell.activities().anyUnsaved(),
            .inputWaiting = !shell.input.empty(),
            .nextFrameInS = shell.nextFrameInS().value_or(std::numeric_limits<double>::infinity())};
  }
  void paint(const val& canvas) { app_.paint(surfaceOf(canvas)); }
  bool work() { return app_.work(); }

  /// Sets the modifier keys and the time of the events that follow.
  void beginEvent(bool ctrl, bool shift, bool alt, double clockS) {
    modifiers_ = {ctrl, shift, alt};
    clockS_ = clockS;
  }
  void movePointer(double x, double y) { send(PointerMoved{{x, y}}); }
  void leavePointer() { send(PointerMoved{kPointerAwayPx}); }
  void changeButton(int button, bool down) { send(ButtonChanged{static_cast<MouseButton>(button), down}); }
  void turnWheel(double notches) { send(WheelTurned{notches}); }
  void landFinger(int finger, double x, double y) { app_.shell().fingers.land(finger, {x, y}, clockS_); }
  void moveFinger(int finger, double x, double y) { app_.shell().fingers.move(finger, {x, y}, clockS_); }
  void liftFinger(int finger) { app_.shell().fingers.lift(finger, clockS_); }
  void changeKey(const std::string& key, const std::string& code, bool down, bool repeat) {
    send(KeyChanged{keyCodeOfBrowser(key, code), down, repeat});
  }
  bool isShortcut(const std::string& key, const std::string& code) {
    return app_.shell().hasShortcut({keyCodeOfBrowser(key, code), modifiers_});
  }
  void type(unsigned codePoint) { send(TextTyped{codePoint}); }
  void setClipboard(const std::string& text) { app_.setClipboard(text); }

  /// Each has a `name`, with its folders if it came in one, and `bytes` unless it is too large or could not
  /// be read.
  void addFiles(const val& given, bool picked) {
    try {
      FilesDropped dropped{{}, picked};
      // Students' files often share a name, so each drop of them has a folder of its own.
      bool forMarking = false;
      for (const val& file : given) {
        const std::string name = file["name"].as<std::string>();
        forMarking = forMarking || name.find('/') != std::string::npos || isNamedAsZip(name) ||
                     isPackageScene(name) || (!picked && isRigOrScript(name));
      }
      const Path folder = forMarking ? files_.newFolder() : Path();
      for (const val& file : given) addFile(file, folder, dropped);
      send(dropped);
    } catch (const std::exception& failure) {
      app_.shell().warn(asError(failure));
    }
  }
  void openLink(const std::string& link) {
    if (isLink(link)) app_.shell().openLink(link);
  }
  bool resume(const std::string& slot) { return app_.shell().resume(slot); }
  void warn(const std::string& textId) { app_.shell().warn(Error({textId})); }
  void leaveFullScreen() { app_.shell().leaveFullScreen(); }
  void restoreGraphics() { app_.restoreGraphics(); }
  std::string controls() { return describeControls(app_.shell().widgets()); }
  void focusControl(const std::string& name) { app_.shell().controls().focus(name); }
  void pressControl(const std::string& name) { app_.shell().pressControl(name); }
  void reduceMotion(bool reduced) { app_.shell().reduceMotion(reduced); }
  std::string describe() { return describeWindow(app_); }
  std::string bake(const std::string& link) { return bakeLink(app_.editor(), link); }

 private:
  void addFile(const val& file, const Path& folder, FilesDropped& dropped) {
    const std::string name = file["name"].as<std::string>();
    const bool inFolder = name.find('/') != std::string::npos;
    const auto add = [&](std::string_view bytes) { return files_.add(folder / name, bytes); };
    try {
      const bool isLent = isNamedAsZip(name);
      const std::size_t mostBytes = isLent ? limits::kZipBytes : limits::kFileBytes;
      if (file["size"].as<double>() > mostBytes)
        throw InputError({"error.file_size", {mostBytes >> 20U}}, {.file = name});
      if (file["bytes"].isUndefined()) throw InputError({"error.unreadable_drop"}, {.file = name});
      if (isLent) {
        files_.lend(folder / name, static_cast<std::uintmax_t>(file["size"].as<double>()),
                    [bytes = file["bytes"]](std::uintmax_t offset, std::size_t count) {
                      return bytesOf(bytes.call<val>("subarray", static_cast<double>(offset),
                                                     static_cast<double>(offset + count)));
                    });
      } else {
        add(bytesOf(file["bytes"]));
      }
    } catch (const std::exception& failure) {
      // An unreadable student file fails only its own row of the marking, not the whole drop.
      if (!inFolder && !isRigOrScript(name) && !isPackageScene(name)) throw;
      dropped.refused[add("").text()] = asError(failure).message();
    }
    const Path given = folder / name.substr(0, name.find('/'));
    if (dropped.paths.empty() || dropped.paths.back() != given) dropped.paths.push_back(given);
  }
  void send(decltype(InputEvent::what) what) {
    app_.shell().input.push({std::move(what), modifiers_, clockS_});
  }

  ScriptedPage page_;
  PageFiles files_;
  WebApp app_;
  Modifiers modifiers_;
  double clockS_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(ballrig) {
  emscripten::constant("mostFileBytes", static_cast<double>(limits::kFileBytes));
  emscripten::value_object<FrameState>("FrameState")
      .field("title", &FrameState::title)
      .field("language", &FrameState::language)
      .field("cursor", &FrameState::cursor)
      .field("fullScreen", &FrameState::fullScreen)
      .field("typing", &FrameState::typing)
      .field("unsaved", &FrameState::unsaved)
      .field("inputWaiting", &FrameState::inputWaiting)
      .field("nextFrameInS", &FrameState::nextFrameInS);
  emscripten::class_<BoundProgram>("Program")
      .constructor<val, val>()
      .function("update", &BoundProgram::update)
      .function("paint", &BoundProgram::paint)
      .function("work", &BoundProgram::work)
      .function("beginEvent", &BoundProgram::beginEvent)
      .function("movePointer", &BoundProgram::movePointer)
      .function("leavePointer", &BoundProgram::leavePointer)
      .function("changeButton", &BoundProgram::changeButton)
      .function("turnWheel", &BoundProgram::turnWheel)
      .function("landFinger", &BoundProgram::landFinger)
      .function("moveFinger", &BoundProgram::moveFinger)
      .function("liftFinger", &BoundProgram::liftFinger)
      .function("changeKey", &BoundProgram::changeKey)
      .function("isShortcut", &BoundProgram::isShortcut)
      .function("type", &BoundProgram::type)
      .function("setClipboard", &BoundProgram::setClipboard)
      .function("addFiles", &BoundProgram::addFiles)
      .function("openLink", &BoundProgram::openLink)
      .function("resume", &BoundProgram::resume)
      .function("warn", &BoundProgram::warn)
      .function("leaveFullScreen", &BoundProgram::leaveFullScreen)
      .function("restoreGraphics", &BoundProgram::restoreGraphics)
      .function("controls", &BoundProgram::controls)
      .function("focusControl", &BoundProgram::focusControl)
      .function("pressControl", &BoundProgram::pressControl)
      .function("reduceMotion", &BoundProgram::reduceMotion)
      .function("describe", &BoundProgram::describe)
      .function("bake", &BoundProgram::bake);
}

}  // namespace ballrig
