#pragma once

#include <string_view>

namespace ballrig {

/// Gives bytes to the parser of that name, and uses the result as the program would. A refusal is a good
/// answer; any other exception is let out, and so is a std::logic_error for a result that is not finite.
void exercise(std::string_view parser, std::string_view bytes);

}  // namespace ballrig
