#pragma once

#include <string_view>
#include "ui/widgets/input.h"

namespace ballrig {

/// From a KeyboardEvent: `key` is what the layout makes of the key, and `code` its position on a US keyboard.
KeyCode keyCodeOfBrowser(std::string_view key, std::string_view code);

}  // namespace ballrig
