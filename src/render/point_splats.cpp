#include "render/point_splats.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace ballrig {

namespace {

/// Lays an opaque `paint` over `pixel`, at a `weight` from 0 to 256. Two channels share each multiplication.
void blendInto(std::uint8_t* pixel, std::uint32_t paint, std::uint32_t weight) {
  constexpr std::uint32_t kEven = 0x00FF00FFU;
  std::uint32_t under = 0;
  std::memcpy(&under, pixel, sizeof under);
  const auto mixed = [&](unsigned shift) {
    return ((paint >> shift) & kEven) * weight + ((under >> shift) & kEven) * (256 - weight) + 0x00800080U;
  };
  under = ((mixed(0) >> 8U) & kEven) | (mixed(8) & ~kEven);
  std::memcpy(pixel, &under, sizeof under);
}

std::uint32_t paintOf(const Particle& particle, float palest) {
  const glm::vec3 colour(particle.colour);
  const float luma = glm::dot(colour, glm::vec3(0.3F, 0.6F, 0.1F) / 255.0F);
  const glm::u8vec4 paint(
      luma > palest ? glm::u8vec3(colour * (palest / luma) + 0.5F) : glm::u8vec3(particle.colour), 255);
  std::uint32_t packed = 0;
  std::memcpy(&packed, &paint, sizeof packed);
  return packed;
}

/// The cover of `cloud.frag`'s disc, from 0 to 256, by the squared distance from its centre.
class DiscCover {
 public:
  /// The table's steps in one squared radius. A corner of the disc's square is at two.
  static constexpr int kSteps = 512;

  explicit DiscCover(double softness) {
    for (std::size_t step = 0; step < covers_.size(); ++step) {
      const double radii = std::sqrt((static_cast<double>(step) + 0.5) / kSteps);
      const double cover = std::clamp((1 - radii) / softness + 0.15 * (1 - softness), 0.0, 1.0);
      covers_.at(step) = static_cast<std::uint16_t>(std::lround(256 * cover));
    }
  }

  [[nodiscard]] std::uint32_t at(float steps) const {
    return covers_[static_cast<std::size_t>(std::min(static_cast<int>(steps), 2 * kSteps))];
  }

 private:
  std::array<std::uint16_t, 2 * kSteps + 1> covers_{};
};

struct Splat {
  glm::vec2 centrePx;
  float radiusPx;
  std::uint32_t weight;  ///< From 0 to 65,536.
  std::uint32_t paint;
};

/// Paints the pixels whose centres are in the splat's square.
void paintSplat(Image& image, const Splat& splat, const DiscCover& disc) {
  const glm::ivec2 first = glm::max(glm::ivec2(splat.centrePx - splat.radiusPx + 0.5F), 0);
  const glm::ivec2 end =
      glm::min(glm::ivec2(splat.centrePx + splat.radiusPx + 0.5F), {image.width, image.height});
  const glm::vec2 firstFromCentrePx = glm::vec2(first) + 0.5F - splat.centrePx;
  const float stepsPerPx2 = DiscCover::kSteps / (splat.radiusPx * splat.radiusPx);
  // Copied, since the compiler must assume that writing a pixel's bytes changes the image and the splat.
  const auto paintBox = [&disc, corner = image.rgba.data() + image.offsetOf(first.x, first.y),
                         rowBytes = image.offsetOf(0, 1), firstFromCentrePx, stepsPerPx2,
                         splat](const glm::ivec2& sizePx) {
    for (int y = 0; y < sizePx.y; ++y) {
      std::uint8_t* pixel = corner + static_cast<std::size_t>(y) * rowBytes;
      for (int x = 0; x < sizePx.x; ++x, pixel += Image::kChannels) {
        const glm::vec2 fromCentrePx = firstFromCentrePx + glm::vec2(x, y);
        const std::uint32_t cover = disc.at(stepsPerPx2 * glm::dot(fromCentrePx, fromCentrePx));
        blendInto(pixel, splat.paint, (splat.weight * cover + 0x8000U) >> 16U);
      }
    }
  };
  // Most of a crowd is at the least radius, and a constant size lets the loops unroll.
  constexpr glm::ivec2 kLeastPx(2);
  if (end - first == kLeastPx) return paintBox(kLeastPx);
  paintBox(end - first);
}

}  // namespace

Image splatPoints(std::span<const Particle> particles, const glm::dvec3& origin, const ParticleLook& look,
                  const Projection& projection, const glm::ivec2& sizePx) {
  Image image = Image::blank(sizePx.x, sizePx.y);
  const glm::mat3 viewFromWorld(glm::transpose(projection.camera().worldFromView()));
  const glm::vec3 viewOrigin(projection.toView(origin));
  const glm::vec2 focalPx(projection.focalPx() * glm::dvec2(sizePx) / projection.pane().size);
  const glm::vec2 halfPx = glm::vec2(sizePx) / 2.0F;
  const glm::vec2 radiiPx(look.radiiPx);
  const auto nearM = static_cast<float>(projection.nearM());
  const auto palest = static_cast<float>(look.palest);
  const DiscCover disc(look.softness);
  // Projecting a batch before painting it lets the processor overlap the particles' divisions.
  std::array<Splat, 128> batch{};
  while (!particles.empty()) {
    const std::size_t count = std::min(particles.size(), batch.size());
    auto* splat = batch.data();
    for (const Particle& particle : particles.first(count)) {
      const glm::vec3 view = viewFromWorld * particle.position + viewOrigin;
      const glm::vec2 pxPerM = focalPx * (1 / view.z);
      const glm::vec2 fromMiddlePx = glm::vec2(view.x, -view.y) * pxPerM;
      const float radiusPx = particle.radiusM * pxPerM.y;
      const float drawnPx = std::min(std::max(radiusPx, radiiPx.x), radiiPx.y);
      const glm::vec2 asidePx = glm::abs(fromMiddlePx) - drawnPx;
      if (!(view.z >= nearM && asidePx.x < halfPx.x && asidePx.y < halfPx.y)) continue;
      const float alpha =
          static_cast<float>(particle.colour.a) * std::min(std::max(radiusPx / drawnPx, 0.5F), 1.0F);
      *splat++ = {halfPx + fromMiddlePx, drawnPx, static_cast<std::uint32_t>(65536.0F / 255 * alpha),
                  paintOf(particle, palest)};
    }
    for (const Splat& shown : std::span(batch.data(), splat)) paintSplat(image, shown, disc);
    particles = particles.subspan(count);
  }
  return image;
}

}  // namespace ballrig
