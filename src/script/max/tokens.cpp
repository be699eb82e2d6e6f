#include <algorithm>

#include "base/strings.h"
#include "script/max/built_ins.h"
#include "script/max/dialect.h"
#include "script/max/lexical_rules.h"

namespace ballrig::script {

namespace rules {
namespace {

template <TokenKind Kind, typename Rule>
struct Coloured : seq<Rule> {};

struct Tokens : star<sor<Coloured<TokenKind::Comment, sor<LineComment, BlockComment>>,
                         Coloured<TokenKind::Keyword, sor<seq<Key<"at">, plus<Blank>, Key<"time">>, Keyword>>,
                         Coloured<TokenKind::Number, sor<TimeText, NumberText>>,
                         Coloured<TokenKind::Object, ObjectText>, Coloured<TokenKind::String, StringText>,
                         Coloured<TokenKind::Blank, seq<rep_min<3, one<'_'>>, not_at<InWord>>>,
                         Coloured<TokenKind::Predefined, Word>, any>> {};

bool isPredefined(std::string_view word) {
  const std::string name = lowercase(word);
  return name == lowercase(kCurrentTimeName) ||
         std::ranges::any_of(
             kControllerNames,
             [&](std::string_view known) { return known.size() > 2 && lowercase(known) == name; }) ||
         std::ranges::any_of(predefinedValues(),
                             [&](const auto& known) { return lowercase(known.first) == name; });
}

template <typename Rule>
struct Collect {};

template <TokenKind Kind, typename Rule>
struct Collect<Coloured<Kind, Rule>> {
  template <typename Input>
  static void apply(const Input& in, std::vector<Token>& tokens) {
    if (Kind != TokenKind::Predefined || isPredefined(in.string_view()))
      tokens.push_back({Kind, in.iterator().byte, in.iterator().byte + in.size()});
  }
};

}  // namespace
}  // namespace rules

std::vector<Token> maxScriptTokens(std::string_view text) {
  std::vector<Token> tokens;
  tao::pegtl::memory_input<> input(text.data(), text.size(), "");
  tao::pegtl::parse<rules::Tokens, rules::Collect>(input, tokens);
  return tokens;
}

}  // namespace ballrig::script
