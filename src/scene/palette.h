#pragma once

#include <cstdint>
#include <glm/vec4.hpp>

namespace ballrig {

/// sRGB and straight alpha, 0 to 1.
using Colour = glm::vec4;

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<float>(hex >> 16U) / 255, static_cast<float>((hex >> 8U) & 255U) / 255,
          static_cast<float>(hex & 255U) / 255, 1};
}

constexpr Colour faded(const Colour& colour, float opacity) {
  return {colour.x, colour.y, colour.z, colour.w * opacity};
}

/// Every colour of the picture and the panels. The hues stay apart for colour-blind eyes.
namespace palette {

constexpr Colour kPanel = rgb(0x191C22);
constexpr Colour kWell = rgb(0x111317);
constexpr Colour kControl = rgb(0x2A2F39);
constexpr Colour kControlHovered = rgb(0x39404D);
constexpr Colour kBorder = rgb(0x343A46);
constexpr Colour kText = rgb(0xEEF1F6);
constexpr Colour kQuietText = rgb(0xA9B2C1);
constexpr Colour kAccent = rgb(0x56B4E9);
constexpr Colour kChosen = rgb(0x27669B);
constexpr Colour kWarning = rgb(0xFFD23F);  ///< Whatever shows the naive method going wrong.
constexpr Colour kMistake = rgb(0xFF8F85);  ///< The user's input is at fault.
constexpr Colour kRecording = rgb(0xB5382F);

constexpr Colour kSky = rgb(0x232831);
constexpr Colour kFloor = rgb(0x4A5260);
constexpr Colour kPath = rgb(0xDDE3EC);

constexpr Colour axis(int index) {
  if (index == 0) return rgb(0xF0712B);
  return index == 1 ? rgb(0x1FBF8F) : rgb(0x429BF0);
}

}  // namespace palette
}  // namespace ballrig
