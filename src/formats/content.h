#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ballrig {

enum class Content { Json, Gltf, Fbx, Image, Bvh, Asf, Amc, Bva, Obj, OtherText, OtherBinary };

/// What a file is, from its first bytes and whatever its name. It may still turn out to be damaged.
Content contentOf(std::string_view bytes);

/// The usual extension of such a file. Empty if the contents do not say what it is.
std::optional<std::string> extensionOf(Content content);

}  // namespace ballrig
