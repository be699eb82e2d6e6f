#include <algorithm>

#include "base/limits.h"
#include "base/strings.h"
#include "script/faults.h"
#include "script/max/lexical_rules.h"
#include "script/max/syntax.h"

namespace ballrig::script {

namespace rules {
namespace {

/// The text, and the tree so far.
struct ScriptInput : memory_input<> {
  using memory_input::memory_input;

  std::vector<SyntaxNode> nodes;  ///< Finished, and not yet given to a parent.
  std::vector<std::size_t> bracketLines;
  std::size_t depth = 0;
};

/// The parser has no actions, and PEGTL's hooks for them are slow to compile.
template <typename Rule>
struct WithoutHooks : normal<Rule> {
  static constexpr bool enable = false;
};

/// Takes all that `Rules` match, or else nothing.
template <typename... Rules>
bool take(ScriptInput& in) {
  return tao::pegtl::parse<seq<Rules...>, nothing, WithoutHooks, apply_mode::nothing, rewind_mode::required>(
      in);
}

/// Wraps the nodes that `takeParts` makes in a parent node. With `skipIfSingle`, a lone child is not wrapped.
bool takeBranch(ScriptInput& in, Syntax kind, bool skipIfSingle, bool (*takeParts)(ScriptInput&)) {
  const char* begin = in.current();
  const std::size_t line = in.line();
  const std::ptrdiff_t before = std::ssize(in.nodes);
  const bool matched = takeParts(in);
  if (matched && skipIfSingle && std::ssize(in.nodes) == before + 1) return true;
  std::vector<SyntaxNode> children(std::make_move_iterator(in.nodes.begin() + before),
                                   std::make_move_iterator(in.nodes.end()));
  in.nodes.erase(in.nodes.begin() + before, in.nodes.end());
  if (matched) in.nodes.push_back({kind, {begin, in.current()}, line, std::move(children)});
  return matched;
}

template <Syntax Kind, typename... Rules>
struct Node {
  static bool match(ScriptInput& in) { return takeBranch(in, Kind, false, take<Rules...>); }
};
template <Syntax Kind, typename... Rules>
struct NodeIfSeveral {
  static bool match(ScriptInput& in) { return takeBranch(in, Kind, true, take<Rules...>); }
};

enum class Wanted {
  Value,
  Name,
  Equals,
  Then,
  Do,
  Time,
  Comma,
  Bracket,
  Parenthesis,
  End,
  Of,
  Choice,
  Catch,
  While
};

[[noreturn]] void refuseHere(const ScriptInput& in, Wanted wanted) {
  constexpr std::array kTexts{"value",   "name",        "equals", "then", "do",     "time",  "comma",
                              "bracket", "parenthesis", "end",    "of",   "choice", "catch", "while"};
  const Argument what =
      Argument::nested({std::string("script.wanted.") + kTexts.at(static_cast<std::size_t>(wanted))});
  const std::string_view rest(in.current(), in.end());
  const std::string_view found = trimmed(rest.substr(0, rest.find('\n')));
  if (!found.empty()) throw InputError({"error.script_syntax", {what, excerpt(found)}}, {.line = in.line()});
  // For an error at the end of the text, report the open bracket's line, or else the last non-blank line.
  const std::string_view written = trimmed(std::string_view(in.begin(), in.current()));
  std::size_t line =
      1 + static_cast<std::size_t>(std::count(in.begin(), written.data() + written.size(), '\n'));
  if (wanted == Wanted::Parenthesis || wanted == Wanted::Bracket) line = in.bracketLines.back();
  throw InputError({"error.script_unfinished", {what}}, {.line = line});
}

template <Wanted What, typename Rule>
struct Expect {
  static bool match(ScriptInput& in) {
    if (!take<Rule>(in)) refuseHere(in, What);
    return true;
  }
};

/// Refuses what `Rules` match, as MAXScript that we lack.
template <typename... Rules>
struct Lacking {
  static bool match(ScriptInput& in) {
    const char* begin = in.current();
    if (take<Rules...>(in)) refuseAsLacking(excerpt({begin, in.current()}), in.line());
    return false;
  }
};

template <typename... Rules>
struct Bracketed {
  static bool match(ScriptInput& in) {
    in.bracketLines.push_back(in.line());
    const bool matched = take<Rules...>(in);
    in.bracketLines.pop_back();
    return matched;
  }
};

/// Every recursion of the grammar goes through this, so that no text can overflow the stack.
template <typename Rule>
struct Nested {
  static bool match(ScriptInput& in) {
    if (in.depth++ > limits::kScriptDepth)
      throw InputError({"error.script_nesting", {limits::kScriptDepth}}, {.line = in.line()});
    const bool matched = take<Rule>(in);
    --in.depth;
    return matched;
  }
};

struct Expression;
template <Wanted What, typename Rule>
using Then = seq<GapsOrLines, Expect<What, Rule>>;
using ThenValue = Then<Wanted::Value, Expression>;

struct Name : Node<Syntax::Name, not_at<Keyword>, Word> {};
struct Breaks : star<sor<Gap, NewLine, one<';'>>> {};
struct Statements
    : seq<Breaks, star<Expression, Gaps, Expect<Wanted::End, at<sor<one<'\n', ';', ')'>, eof>>>, Breaks>> {};
struct Block : Node<Syntax::Block, Bracketed<one<'('>, Statements, Expect<Wanted::Parenthesis, one<')'>>>> {};
struct Comma : Then<Wanted::Comma, one<','>> {};
struct Point
    : Node<Syntax::Point, Bracketed<one<'['>, ThenValue, Comma, ThenValue,
                                    opt<GapsOrLines, one<','>, ThenValue>, Then<Wanted::Bracket, one<']'>>>> {
};
struct ArrayOf : Node<Syntax::Array, Bracketed<one<'#'>, Gaps, one<'('>, GapsOrLines,
                                               opt<Expression, star<GapsOrLines, one<','>, ThenValue>>,
                                               Then<Wanted::Parenthesis, one<')'>>>> {};
struct Literal : sor<Node<Syntax::Time, TimeText>, Node<Syntax::Number, NumberText>,
                     Node<Syntax::String, sor<StringText, seq<one<'#'>, Word>>>> {};
/// Named arguments, explicit globals, references, bit arrays, wildcards, and other ways to write a time.
struct OtherOperand
    : Lacking<sor<seq<Word, one<':'>>, seq<two<':'>, Word>, seq<one<'&'>, Word>, string<'#', '{'>,
                  seq<ObjectText,
                      sor<one<'?'>, seq<one<'*'>, not_at<Gaps, sor<InWord, one<'('>>>>, seq<one<'/'>, Word>>>,
                  seq<Decimal, sor<seq<one<'n'>, not_at<InWord>>, seq<one<':'>, Decimal>>>>> {};
struct Primary : sor<OtherOperand, Literal, Name, Block, Point, ArrayOf, Node<Syntax::Object, ObjectText>> {};
// `a[i]` is an item, while `f [x, y, z]` and `f[x, y, z]` are calls.
struct IndexStart : seq<one<'['>, not_at<star<not_one<',', '[', ']', '(', '\n'>>, one<','>>> {};
struct Index : Node<Syntax::Index, Bracketed<IndexStart, ThenValue, Then<Wanted::Bracket, one<']'>>>> {};
struct Operand : NodeIfSeveral<Syntax::Properties, Primary,
                               star<sor<seq<one<'.'>, Expect<Wanted::Name, Name>>, Index>>> {};
// `sin -x` is a call, and `a - x` and `a-x` are not.
struct CallArgument : sor<seq<plus<Gap>, Node<Syntax::Negative, one<'-'>, Operand>>, seq<Gaps, Operand>> {};
struct Call : Node<Syntax::Call, Name, not_at<sor<one<'.'>, IndexStart>>, plus<CallArgument>> {};

struct If : Node<Syntax::If, Key<"if">, ThenValue,
                 Then<Wanted::Then, sor<seq<Key<"then">, ThenValue, opt<GapsOrLines, Key<"else">, ThenValue>>,
                                        seq<Key<"do">, ThenValue>>>> {};
struct Label : sor<Key<"default">, Literal, Name, Block, Node<Syntax::Negative, one<'-'>, Literal>> {};
struct Choice : Node<Syntax::Choice, Label, Then<Wanted::Choice, one<':'>>, ThenValue> {};
struct Case : Node<Syntax::Case, Key<"case">, GapsOrLines, opt<Expression>, Then<Wanted::Of, Key<"of">>,
                   Bracketed<Then<Wanted::Choice, one<'('>>, Breaks, star<Choice, Breaks>,
                             Expect<Wanted::Parenthesis, one<')'>>>> {};
struct Try : Node<Syntax::Try, Key<"try">, ThenValue, Then<Wanted::Catch, Key<"catch">>, ThenValue> {};

/// What a context such as `at time` applies to, which may be another context.
struct InContext : seq<opt<Gaps, one<','>>, ThenValue> {};
struct AtTime
    : Node<Syntax::AtTime, Key<"at">, Then<Wanted::Time, sor<Key<"time">, Lacking<Key<"level">>>>,
           Then<Wanted::Value, sor<Node<Syntax::Negative, one<'-'>, Operand>, Operand>>, InContext> {};
struct InCoordinates
    : Node<Syntax::InCoordinates, opt<Key<"in">, Gaps>, Key<"coordsys">,
           Then<Wanted::Value,
                sor<seq<opt<one<'#'>>, sor<Key<"world">, Key<"parent">>>, Lacking<Key<"local">>, Operand>>,
           InContext> {};
/// These only say how changes to the scene are recorded, and a script here makes none.
struct Switched : seq<opt<Key<"with">, Gaps>, sor<KeySwitch, Key<"redraw">>, Gaps, sor<Key<"on">, Key<"off">>,
                      InContext> {};
struct Term : seq<star<Node<Syntax::Prefix, sor<one<'-'>, Key<"not">>>, GapsOrLines>,
                  sor<AtTime, InCoordinates, Switched, If, Case, Try, Call, Operand>> {};
struct Sign
    : Node<Syntax::Sign,
           sor<seq<one<'=', '!'>, one<'='>>, seq<one<'<', '>'>, opt<one<'='>>>,
               seq<one<'+', '-', '*', '/', '^'>, not_at<one<'='>>>, Key<"and">, Key<"or">, Key<"as">>> {};
struct Formula : NodeIfSeveral<Syntax::Formula, Term, star<Gaps, Sign, Then<Wanted::Value, Term>>> {};
struct Assignment
    : NodeIfSeveral<Syntax::Assignment, Formula,
                    opt<Gaps, Node<Syntax::Sign, opt<one<'+', '-', '*', '/'>>, one<'='>>, ThenValue>> {};

struct Function : Node<Syntax::Function, KeyFn, Then<Wanted::Name, Name>, star<Gaps, sor<OtherOperand, Name>>,
                       Then<Wanted::Equals, one<'='>>, ThenValue> {};
struct Declaration : Node<Syntax::Declaration, Name, opt<Gaps, one<'='>, ThenValue>> {};
struct Declarations
    : seq<Then<Wanted::Name, Declaration>, star<Gaps, one<','>, Then<Wanted::Name, Declaration>>> {};
struct While : Node<Syntax::While, Key<"while">, ThenValue, Then<Wanted::Do, Key<"do">>, ThenValue> {};
struct DoWhile : Node<Syntax::DoWhile, Key<"do">, ThenValue, Then<Wanted::While, Key<"while">>, ThenValue> {};
template <typename... Keys>
using Clause = seq<GapsOrLines, Node<Syntax::Sign, sor<Keys...>>, ThenValue>;
struct Clauses : Node<Syntax::Clauses, opt<Clause<Key<"while">>>, opt<Clause<Key<"where">>>,
                      Then<Wanted::Do, Clause<Key<"do">, Key<"collect">>>> {};
/// Which kind of `for` it is shows only after its first value.
template <typename... Rules>
struct ForNode {
  static bool match(ScriptInput& in) {
    if (!Node<Syntax::For, Rules...>::match(in)) return false;
    if (in.nodes.back().children.size() == 3) in.nodes.back().kind = Syntax::ForEach;
    return true;
  }
};
struct For
    : ForNode<Key<"for">, Then<Wanted::Name, Name>, Then<Wanted::Equals, sor<one<'='>, Key<"in">>>, ThenValue,
              opt<GapsOrLines, Key<"to">, ThenValue, opt<GapsOrLines, Key<"by">, ThenValue>>, Clauses> {};
struct OtherStatement : Lacking<sor<Key<"struct">, Key<"rollout">, Key<"macroscript">, Key<"plugin">,
                                    Key<"utility">, Key<"mapped">, Key<"about">, seq<Key<"set">, Gaps, Word>,
                                    seq<Key<"when">, plus<Gap>, Word, plus<Gap>, one<'$'>>,
                                    seq<Key<"exit">, Gaps, Key<"with">>, seq<Key<"in">, Gaps, ObjectText>>> {
};
struct Expression
    : Nested<sor<OtherStatement, Function, Node<Syntax::Local, Key<"local">, Declarations>,
                 Node<Syntax::Global, opt<Key<"persistent">, Gaps>, Key<"global">, Declarations>, While,
                 DoWhile, For, Node<Syntax::Return, Key<"return">, ThenValue>,
                 Node<Syntax::Exit, Key<"exit">>, Node<Syntax::Throw, Key<"throw">, star<CallArgument>>,
                 Node<Syntax::Continue, Key<"continue">>, Assignment>> {};
struct Script : Node<Syntax::Block, Statements, Expect<Wanted::Value, eof>> {};

}  // namespace
}  // namespace rules

SyntaxNode parse(std::string_view text) {
  rules::ScriptInput input(text.data(), text.size(), "");
  rules::Script::match(input);
  return std::move(input.nodes.at(0));
}

}  // namespace ballrig::script
