#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "base/strings.h"
#include "formats/web_text.h"

// tinygltf's library exports these functions, but its public header does not declare them.
// NOLINTBEGIN(readability-identifier-naming)
namespace tinygltf {
std::string base64_encode(const unsigned char* bytes, unsigned int count);
std::string base64_decode(const std::string& text);
}  // namespace tinygltf
// NOLINTEND(readability-identifier-naming)

namespace ballrig {

std::string percentEncoded(std::string_view text) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~,:";
  std::string encoded;
  for (const char byte : text) {
    if (kPlain.find(byte) == std::string_view::npos) {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    } else {
      encoded += byte;
    }
  }
  return encoded;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escaped ? static_cast<char>(byte) : text[i];
    if (escaped) i += 2;
  }
  return decoded;
}

bool isDataUri(std::string_view text) {
  return lowercase(text.substr(0, 5)) == "data:" && text.find(',') != std::string_view::npos;
}

std::string dataOfUri(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  std::string data = percentDecoded(uri.substr(comma + 1));
  if (!lowercase(trimmed(uri.substr(0, comma))).ends_with("base64")) return data;
  // Strip whitespace, since the `base64` command wraps its output in lines.
  std::erase_if(data, [](char letter) { return letter >= 0 && letter <= ' '; });
  return tinygltf::base64_decode(data);
}

std::string dataUri(std::string_view mediaType, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", mediaType,
                     tinygltf::base64_encode(reinterpret_cast<const unsigned char*>(bytes.data()),
                                             static_cast<unsigned>(bytes.size())));
}

std::string imageUri(std::string_view bytes) {
  return dataUri(bytes.starts_with("\x89PNG") ? "image/png" : "image/jpeg", bytes);
}

}  // namespace ballrig
