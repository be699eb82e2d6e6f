#include "formats/content.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/strings.h"

namespace ballrig {

namespace {

/// Identifies a text format by its first distinctive line, skipping comments and keywords that formats share.
Content contentOfText(std::string_view text) {
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));
    const std::string line = lowercase(trimmed(whole).substr(0, 40));
    const std::string word = line.substr(0, line.find_first_of(" \t"));
    if (line.starts_with("; fbx") || line.starts_with("fbxheaderextension")) return Content::Fbx;
    if (line.starts_with('{')) return Content::Json;
    if (word == "hierarchy") return Content::Bvh;
    if (word == "segment:") return Content::Bva;
    if (word == ":fully-specified" || word == ":degrees" || word == ":radians") return Content::Amc;
    if (word == ":version" || word == ":name" || word == ":units") return Content::Asf;
    if (word == "mtllib" ||
        (word == "v" && line.find_first_not_of("v0123456789+-.e \t") == std::string::npos))
      return Content::Obj;
    if (line.starts_with("/*"))
      text.remove_prefix(whole.find("*/") == std::string_view::npos ? std::min(text.find("*/"), text.size())
                                                                    : 0);
    const bool passes = line.empty() || line[0] == '#' || line[0] == ';' || line.starts_with("//") ||
                        line.starts_with("/*") || line.starts_with("*/") || word == "o" || word == "g";
    if (!passes) break;
  }
  return Content::OtherText;
}

/// A value is no key: a marking lists the names of a student's objects.
bool hasKey(std::string_view json, std::string_view quotedName) {
  for (std::size_t at = 0; (at = json.find(quotedName, at)) != std::string_view::npos;) {
    at = json.find_first_not_of(" \t\r\n", at + quotedName.size());
    if (at == std::string_view::npos || json[at] == ':') return true;
  }
  return false;
}

}  // namespace

Content contentOf(std::string_view bytes) {
  if (bytes.starts_with("glTF")) return Content::Gltf;
  if (bytes.starts_with("Kaydara FBX Binary")) return Content::Fbx;
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) return Content::Image;
  try {
    const Content content = contentOfText(decodeWords(bytes.substr(0, 1U << 16U)));
    // Search the whole file, since glTF's members can be in any order. No scene file has both of these keys.
    const bool gltf = content == Content::Json && hasKey(bytes, "\"asset\"") && hasKey(bytes, "\"nodes\"");
    return gltf ? Content::Gltf : content;
  } catch (const InputError&) {
    return Content::OtherBinary;
  }
}

std::optional<std::string> extensionOf(Content content) {
  constexpr std::array kExtensions{".json", ".glb", ".fbx", ".png", ".bvh", ".asf", ".amc", ".bva", ".obj"};
  const auto index = static_cast<std::size_t>(content);
  return index < kExtensions.size() ? std::optional<std::string>(kExtensions.at(index)) : std::nullopt;
}

}  // namespace ballrig
