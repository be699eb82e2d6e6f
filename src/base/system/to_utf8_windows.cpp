#include <windows.h>

#include "base/system/system.h"

namespace ballrig {

std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding) {
  if (bytes.empty()) return "";
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  int units = size / 2;
  if (encoding == Encoding::Utf8 || encoding == Encoding::Windows1252) {
    units = MultiByteToWideChar(encoding == Encoding::Utf8 ? CP_UTF8 : 1252, MB_ERR_INVALID_CHARS,
                                bytes.data(), size, wide.data(), size);
  } else {
    if (size % 2 != 0) return std::nullopt;
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    for (std::size_t i = 0; i < bytes.size(); i += 2)
      wide[i / 2] = static_cast<wchar_t>(256 * static_cast<unsigned char>(bytes[i + high]) +
                                         static_cast<unsigned char>(bytes[i + 1 - high]));
  }
  std::string text(3 * static_cast<std::size_t>(units), '\0');
  text.resize(static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), units,
                                                           text.data(), 3 * units, nullptr, nullptr)));
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace ballrig
