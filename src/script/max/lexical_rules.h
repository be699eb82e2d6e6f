#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <tao/pegtl.hpp>

/// Token and whitespace rules, shared by the parser and the editor's syntax highlighting.
namespace ballrig::script::rules {

using namespace tao::pegtl;

// A word processor turns two hyphens into an en or em dash, and a space into a no-break space.
struct LineComment : seq<sor<two<'-'>, utf8::one<0x2013, 0x2014>>, star<not_one<'\n'>>> {};
struct BlockComment : seq<string<'/', '*'>, until<sor<string<'*', '/'>, eof>>> {};
struct Blank : sor<one<' ', '\t', '\r'>, utf8::one<0xA0, 0xFEFF>> {};
struct NewLine : one<'\n'> {};
struct Continuation : seq<one<'\\'>, star<Blank>, opt<LineComment>, NewLine> {};
struct Gap : sor<Blank, Continuation, LineComment, BlockComment> {};
/// Whitespace and comments within one line.
struct Gaps : star<Gap> {};
/// Also skips line breaks. For positions where the expression must continue, as after an operator.
struct GapsOrLines : star<sor<Gap, NewLine>> {};

/// Letters with accents, and Greek, leaving out the signs of multiplication and division.
struct Letter : sor<identifier_first, utf8::ranges<0xC0, 0xD6, 0xD8, 0xF6, 0xF8, 0x24F, 0x391, 0x3C9>> {};
struct InWord : sor<Letter, digit> {};
struct Word : seq<Letter, star<InWord>> {};

/// Lets a string literal be a template's argument.
template <std::size_t Size>
struct Spelling {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  constexpr Spelling(const char (&text)[Size]) : letters(std::to_array(text)) {}

  std::array<char, Size> letters;
};

/// Takes a whole word in any case. `word` has only small letters.
inline bool takeWord(memory_input<>& in, std::string_view word) {
  const auto isSame = [](char typed, char letter) { return (typed | ('a' - 'A')) == letter; };
  if (!std::ranges::equal(std::string_view(in.current(), in.end()).substr(0, word.size()), word, isSame))
    return false;
  if (memory_input<> rest(in.current() + word.size(), in.end(), ""); tao::pegtl::parse<InWord>(rest))
    return false;
  in.bump_in_this_line(word.size());
  return true;
}

/// TAO_PEGTL_ISTRING expands to hundreds of templates for each word, which is slow to compile.
template <Spelling Text>
struct Key {
  static bool match(memory_input<>& in) { return takeWord(in, Text.letters.data()); }
};
struct KeyFn : sor<Key<"fn">, Key<"function">> {};
struct KeySwitch : sor<Key<"animate">, Key<"undo">> {};
/// `time` is a keyword only after `at`.
struct Keyword : sor<Key<"and">, Key<"as">, Key<"at">, Key<"by">, Key<"case">, Key<"catch">, Key<"collect">,
                     Key<"coordsys">, Key<"continue">, Key<"do">, Key<"else">, Key<"exit">, KeyFn, Key<"for">,
                     Key<"global">, Key<"if">, Key<"in">, Key<"local">, Key<"not">, Key<"of">, Key<"or">,
                     Key<"return">, Key<"then">, Key<"throw">, Key<"to">, Key<"try">, Key<"where">,
                     Key<"while">, Key<"with">, KeySwitch> {};

struct Decimal : sor<seq<plus<digit>, opt<one<'.'>, star<digit>>>, seq<one<'.'>, plus<digit>>> {};
struct NumberText : seq<Decimal, opt<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>>, not_at<InWord>> {};
struct TimeText : seq<plus<Decimal, one<'m', 's', 'f', 't', 'M', 'S', 'F', 'T'>>, not_at<InWord>> {};
struct ObjectText : seq<one<'$'>, sor<seq<one<'\''>, star<not_one<'\'', '\n'>>, one<'\''>>, star<InWord>>> {};
struct StringText : seq<one<'"'>, star<sor<seq<one<'\\'>, any>, not_one<'"', '\n'>>>, one<'"'>> {};

}  // namespace ballrig::script::rules
