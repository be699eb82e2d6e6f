#pragma once

#include <cstdint>
#include <glm/vec4.hpp>

namespace ballrig {

enum class Theme { Dark, Light };

/// sRGB and straight alpha, 0 to 1.
using Rgba = glm::vec4;

constexpr Rgba rgba(std::uint32_t hex) {
  return {static_cast<float>(hex >> 16U) / 255, static_cast<float>((hex >> 8U) & 255U) / 255,
          static_cast<float>(hex & 255U) / 255, 1};
}

/// A colour in both themes, so that only the final drawing code needs to know which theme is in use.
struct Colour {
  Rgba onDark{0};
  Rgba onLight{0};

  [[nodiscard]] constexpr const Rgba& in(Theme theme) const {
    return theme == Theme::Dark ? onDark : onLight;
  }
};

constexpr Colour rgb(std::uint32_t onDark, std::uint32_t onLight) {
  return {rgba(onDark), rgba(onLight)};
}

constexpr Rgba faded(const Rgba& colour, float opacity) {
  return {colour.x, colour.y, colour.z, colour.w * opacity};
}

constexpr Colour faded(const Colour& colour, float opacity) {
  return {faded(colour.onDark, opacity), faded(colour.onLight, opacity)};
}

inline Colour mixed(const Colour& from, const Colour& to, float fraction) {
  return {from.onDark + (to.onDark - from.onDark) * fraction,
          from.onLight + (to.onLight - from.onLight) * fraction};
}

/// Every colour of the scene and the panels. The hues stay distinct for colour-blind viewers.
namespace palette {

constexpr Colour kPanel = rgb(0x191C22, 0xF1F3F6);
constexpr Colour kInset = rgb(0x111317, 0xFFFFFF);  ///< Text backgrounds, and text on a strong colour.
constexpr Colour kPopup = rgb(0x21252D, 0xFFFFFF);
constexpr Colour kControl = rgb(0x2A2F39, 0xDEE2E9);
constexpr Colour kControlHovered = rgb(0x39404D, 0xCBD2DC);
constexpr Colour kBorder = rgb(0x343A46, 0xC3CAD5);
constexpr Colour kModalDim = rgb(0x111317, 0x59616E);
constexpr Colour kText = rgb(0xEEF1F6, 0x14181F);
constexpr Colour kQuietText = rgb(0xA9B2C1, 0x485262);
constexpr Colour kAccent = rgb(0x56B4E9, 0x08619E);
constexpr Colour kSelected = rgb(0x27669B, 0x9CCBF2);
constexpr Colour kWarning = rgb(0xFFD23F, 0x7F5700);      ///< Marks the naive method's errors.
constexpr Colour kWarningFill = rgb(0xFFD23F, 0xFFC400);  ///< A warning as a background or a glow.
constexpr Colour kError = rgb(0xFF8F85, 0xB3261E);        ///< Errors in the user's input.
constexpr Colour kRight = rgb(0x6FE3B4, 0x006B4A);        ///< Marks what the sound method gets right.
constexpr Colour kRecording = rgb(0xB5382F, 0xEF8278);
constexpr Colour kSky = rgb(0x262C39, 0xEDF0F6);
constexpr Colour kFloor = rgb(0x727E94, 0xDCE1EA);  ///< Pale enough for skid marks to show.
constexpr Colour kGrid = rgb(0x818DA3, 0xC5CCD9);
constexpr Colour kHills = rgb(0x6C788E, 0xD3D9E2);
constexpr Colour kHillsGrid = rgb(0x8E9AB0, 0xA5AEBD);
constexpr Colour kPath = rgb(0xDDE3EC, 0x303846);
constexpr Colour kOther = rgb(0xC9A7FF, 0x7037C2);   ///< A second thing to compare with, or to point out.
constexpr Colour kTarget = rgb(0xFF8FC7, 0xB5186F);  ///< What pulls or pushes the subject.
constexpr Colour kMetal = rgb(0x7D8694, 0x8791A0);
constexpr Colour kInk = rgb(0x161A21, 0x161A21);  ///< Lines on a mesh, and text on a warning.

constexpr Colour axis(int index) {
  if (index == 0) return rgb(0xF0712B, 0xB84A00);
  return index == 1 ? rgb(0x1FBF8F, 0x007A56) : rgb(0x429BF0, 0x126CC9);
}

}  // namespace palette

}  // namespace ballrig
