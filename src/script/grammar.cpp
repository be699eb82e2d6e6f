#include "script/grammar.h"

#include <algorithm>
#include <cctype>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/strings.h"
#include "script/max/dialect.h"
#include "script/python/dialect.h"
#include "script/words.h"

namespace ballrig::script {

namespace {

/// Each of these starts a line in one of the languages, and is an error in the other.
std::optional<Grammar> grammarOfLine(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  const std::string_view rest = trimmed(line.substr(word.size()));
  const bool hasName =
      !rest.empty() && (std::isalpha(static_cast<unsigned char>(rest[0])) != 0 || rest[0] == '_');
  if (isOneOf("# ## #!/usr/bin/env", word) || line.starts_with(R"(""")") || line.starts_with("'''") ||
      (hasName && isOneOf("def import from", word)))
    return Grammar::Python;
  if (line.starts_with("--") || line.starts_with("/*") ||
      (hasName && isOneOf("fn function local", lowercase(word))))
    return Grammar::MaxScript;
  return std::nullopt;
}

void refuseBlanks(std::string_view text) {
  for (const Token& token : tokensOf(text)) {
    if (token.kind != TokenKind::Blank) continue;
    const auto linesBefore = std::ranges::count(text.substr(0, token.begin), '\n');
    throw InputError({"error.script_blank"}, {.line = static_cast<std::size_t>(linesBefore) + 1});
  }
}

}  // namespace

Grammar grammarOf(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (std::string_view rest = text; !rest.empty();
       rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1)) {
    if (const auto grammar = grammarOfLine(trimmed(rest.substr(0, rest.find('\n'))))) return *grammar;
  }
  const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
  return trimmed(text).empty() || has("Quaternion(") || has("Vector(") || has("Euler((") || has("bpy.") ||
                 has("cmds.")
             ? Grammar::Python
             : Grammar::MaxScript;
}

const Dialect& dialectOf(Grammar grammar) {
  static constexpr Dialect kPython{python::colouredTokens, python::compileScript, python::runFrame,
                                   python::describe};
  static constexpr Dialect kMaxScript{maxScriptTokens, compileMaxScript, runMaxScript, describeForMax};
  return grammar == Grammar::Python ? kPython : kMaxScript;
}

std::vector<Token> tokensOf(std::string_view text) {
  return dialectOf(grammarOf(text)).tokensOf(text);
}

Program compile(std::string_view text) {
  if (text.find("___") != std::string_view::npos) refuseBlanks(text);
  try {
    return dialectOf(grammarOf(text)).compile(text);
  } catch (const InputError&) {
    if (const std::size_t line = python::lineOfMel(text))
      throw InputError({"error.script_lacks_mel"}, {.line = line});
    throw;
  }
}

}  // namespace ballrig::script
