#include "lessons/mocap/mocap_lesson.h"

#include "base/limits.h"
#include "formats/clips/acclaim.h"
#include "formats/clips/biovision.h"
#include "formats/content.h"
#include "formats/rigs/rig_file.h"
#include "lessons/mocap/built_in_clips.h"
#include "lessons/mocap/mocap_take.h"

namespace ballrig {

namespace {

constexpr std::array kClipExtensions{".bvh", ".amc", ".bva", ".fbx", ".glb", ".gltf"};

bool isClipExtension(const std::string& extension) {
  return std::ranges::count(kClipExtensions, extension) > 0;
}

/// Whether the clip may be in this format: it has that extension, or one that names no clip format.
bool clipMayBe(const Document& document, std::string_view extension) {
  const std::string& name = document[mocap_keys::kClip];
  return !document.schema()[mocap_keys::kClip].isExample(name) &&
         (Path(name).extension() == extension || !isClipExtension(Path(name).extension()));
}

/// The clip's format, as an extension: detected from its contents, or else its own.
std::string formatOf(const Path& clip, const FileSystem& files) {
  const std::string bytes = files.read(clip);
  const Content content(bytes);
  if (isFbx(content) || isGltf(content)) return isFbx(content) ? ".fbx" : ".gltf";
  return clipExtensionOf(content).value_or(clip.extension());
}

std::vector<Parameter> mocapParameters() {
  return {
      declare(mocap_keys::kClip,
              {.initial = "builtin:walk",
               .group = "clip",
               .names = {kClipExtensions.begin(), kClipExtensions.end()},
               .examples = builtInClipNames(),
               .onChange = [](const Document& document,
                              const Value&) { return document.with(mocap_keys::kSkeleton, ""); },
               .reframes = true}),
      declare(mocap_keys::kKeepEvery, {.initial = 1.0,
                                       .group = "clip",
                                       .allowed = {1, limits::kFrames},
                                       .slider = {1, 60},
                                       .whole = true}),
      declare(mocap_keys::kEulerFilter, {.initial = false, .group = "clip"}),
      declare(
          mocap_keys::kTurn,
          {.initial = Track(), .group = "clip", .unit = "°", .allowed = kAnyAngleDeg, .slider = {-180, 180}}),
      declare(mocap_keys::kSkeleton,
              {.initial = "",
               .group = "clip_file",
               .names = {".asf"},
               .isRelevant = [](const Document& document) { return clipMayBe(document, ".amc"); }}),
      declare(mocap_keys::kUp,
              {.initial = "auto", .group = "clip_file", .names = {"auto", "x", "y", "z"}, .reframes = true}),
      declare(mocap_keys::kUnit,
              {.initial = "auto", .group = "clip_file", .names = clipUnitNames(), .reframes = true}),
      declare(mocap_keys::kOffsets,
              {.initial = "auto",
               .group = "clip_file",
               .names = {"auto", "replace", "add"},
               .isRelevant = [](const Document& document) { return clipMayBe(document, ".bvh"); },
               .reframes = true}),
  };
}

Clip namingRemarks(Clip clip, const Path& path) {
  for (InputError& remark : clip.remarks) remark = remark.inFile(path.text());
  return clip;
}

/// The skeleton file that the scene names, or else the one beside the clip.
Path skeletonOf(const Document& document, const FileSystem& files) {
  const Path clip = document[mocap_keys::kClip];
  // Throws for a missing clip, so that the error names the clip and not the skeleton.
  if (files.status(clip).kind != FileKind::File) static_cast<void>(files.read(clip));
  return document[mocap_keys::kSkeleton].empty() ? skeletonBeside(files, clip)
                                                 : document[mocap_keys::kSkeleton];
}

std::shared_ptr<const Clip> acclaimClip(const Path& path, const Path& skeletonPath, Assets& assets) {
  return assets.getOrCreate<Clip>("clip", {path, skeletonPath}, [&] {
    AcclaimSkeleton skeleton = assets.files().parse(skeletonPath, parseAsf);
    skeleton.clip = namingRemarks(std::move(skeleton.clip), skeletonPath);
    if (subjectsDiffer(path, skeletonPath))
      skeleton.clip.remarks.push_back(InputError({"clip.other_subject", {skeletonPath.name()}}));
    return namingRemarks(
        assets.files().parse(path, [&](std::string_view bytes) { return parseAmc(bytes, skeleton); }), path);
  });
}

Clip clipOfRigFile(const Path& path, const FileSystem& files, const Progress& progress) {
  return files.parse(path, [&](std::string_view bytes) {
    return clipOfRig(readingsOf(readRig(bytes, path, files, progress), progress).front(), progress);
  });
}

std::shared_ptr<const Clip> clipOf(const Document& document, Assets& assets, const Progress& progress = {}) {
  const std::string& name = document[mocap_keys::kClip];
  if (document.schema()[mocap_keys::kClip].isExample(name))
    return assets.getOrCreate<Clip>(name, {}, [&] { return builtInClip(name); });
  const std::string format =
      *assets.getOrCreate<std::string>("clip format", {name}, [&] { return formatOf(name, assets.files()); });
  if (format == ".amc") return acclaimClip(name, skeletonOf(document, assets.files()), assets);
  if (!isClipExtension(format)) throw InputError({"error.clip_ending"}, {.key = mocap_keys::kClip});
  return assets.getOrCreate<Clip>("clip", {name}, [&] {
    if (format != ".bvh" && format != ".bva") return clipOfRigFile(name, assets.files(), progress);
    return namingRemarks(assets.files().parse(name, format == ".bvh" ? parseBvh : parseBva), name);
  });
}

Document withFileDefaults(const Document& document, Assets& assets) {
  const std::shared_ptr<const Clip> clip = clipOf(document, assets);
  const Document timed =
      document.has(common_keys::kFps) ? document : document.with(common_keys::kFps, 1 / clip->frameS);
  return timed.has(common_keys::kDuration) ? timed : timed.with(common_keys::kDuration, clip->durationS());
}

std::vector<Path> impliedFiles(const Document& document, const FileSystem& files) {
  if (!clipMayBe(document, ".amc") || files.status(document[mocap_keys::kClip]).kind != FileKind::File)
    return {};
  try {
    // A clip that is named as AMC is not read again: protecting a skeleton that it does not use is harmless.
    const Path clip = document[mocap_keys::kClip];
    if (clip.extension() != ".amc" && formatOf(clip, files) != ".amc") return {};
    return {skeletonOf(document, files)};
  } catch (const InputError&) {
    // A skeleton deleted since the bake must not prevent saving. This is where it would be found.
    return {Path(document[mocap_keys::kClip]).withExtension(".asf")};
  }
}

std::shared_ptr<const Take> bakeMocap(const Document& document, Assets& assets, const Progress& progress) {
  const std::shared_ptr<const Clip> clip = clipOf(document, assets, progress);
  return std::make_shared<const MocapTake>(withFileDefaults(document, assets), clip, progress);
}

}  // namespace

const Lesson& mocapLesson() {
  static const Lesson lesson{
      .schema = Schema("mocap", mocapParameters(), {}),
      .groups = {{"clip", true}, {"joints", true}, {"channels", true}, {"clip_file"}},
      .overlays = {kJointRingsOverlay, kStraysOverlay, kCapturedOverlay, kTurnRingOverlay},
      .curves = {{"root", "", {{"x", "x"}, {"y", "y"}, {"z", "z"}}}},
      .presets = {"walk-round", "windmill", "somersault"},
      .bake = bakeMocap,
      .withFileDefaults = withFileDefaults,
      .impliedFiles = impliedFiles,
      .sourceKey = mocap_keys::kClip,
  };
  return lesson;
}

}  // namespace ballrig
