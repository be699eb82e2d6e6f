# Writes OUTPUT, the definitions of embeddedFile() and embeddedNames() for FILES, each named by its path from ROOT.
set(cases "")
set(names "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name "${ROOT}" "${file}")
  string(APPEND names "\"${name}\", ")
  file(READ "${file}" hex HEX)
  # A character array, because some compilers limit the length of a string literal.
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
  string(APPEND cases "  if (name == \"${name}\") {
    static const char bytes[] = {${characters}};
    return {bytes, sizeof(bytes)};
  }\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"

#include <stdexcept>
#include <string>

std::string_view ballrig::embeddedFile(std::string_view name) {
${cases}  throw std::logic_error(\"no embedded file \" + std::string(name));
}

std::vector<std::string_view> ballrig::embeddedNames() {
  return {${names}};
}
")
