#pragma once

#include <string_view>

namespace ballrig {

enum class Content { Json, Gltf, Fbx, Image, Bvh, Asf, Amc, Bva, Obj, OtherText, OtherBinary };

/// What a file is, from its first bytes and whatever its name. It may still turn out to be damaged.
Content contentOf(std::string_view bytes);

}  // namespace ballrig
