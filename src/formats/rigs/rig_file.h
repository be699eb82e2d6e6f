#pragma once

#include "base/files/file_system.h"
#include "formats/rigs/fbx_converter.h"

namespace ballrig {

std::vector<std::string> rigExtensions();

/// The bytes of a file that a rig names. Throws InputError unless it lies in `folder`.
std::string readInside(const Path& folder, const std::string& name, const FileSystem& files);

/// Reads the FBX or glTF `bytes` of the file `path`, and no file outside that one's folder. With no
/// `converter`, assimp runs in this process. Throws InputError.
Rig readRig(std::string_view bytes, const Path& path, const FileSystem& files, const FbxConverter& converter,
            const Progress& progress);

}  // namespace ballrig
