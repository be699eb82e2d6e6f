#pragma once

#include <string>
#include <string_view>

#include "importers/open.h"

namespace ballrig {

// A link is the page's address, then `#scene=JSON` or `#preset=NAME`, then optionally `&view=JSON` and
// `&t=SECONDS`. Each value is percent-encoded.

/// The longest URL that Chromium opens.
constexpr std::size_t kLinkCharacters = 2'000'000;

bool isLink(std::string_view text);

/// Throws InputError if the scene names a file.
SceneFile parseLinkedScene(std::string_view text, std::span<const Override> overrides);
void checkLinkable(const Document& document);

struct LinkedScene {
  Opened opened;  ///< A Source or a ClassText.
  double timeS = 0;
};

/// Throws InputError. Anyone may have written the link, so it is refused if it names a file.
LinkedScene loadLink(std::string_view link, Assets& assets, const Progress& progress = {});

/// The end of a link, from its `#`. It is short if the scene is still the preset `preset`, which may be
/// empty. Throws InputError if the scene needs a file that is not an image, or is too large.
std::string linkFragment(const SceneFile& scene, const std::string& preset, double timeS,
                         const FileSystem& files);

}  // namespace ballrig
