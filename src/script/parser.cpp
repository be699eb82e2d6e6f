#include <algorithm>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "script/lexical_rules.h"
#include "script/syntax.h"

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

/// The base of a rule whose `around()` does something before and after its `Rule` matches.
template <typename Derived, typename Rule>
struct Wrapper {
  using rule_t = Wrapper;
  using subs_t = type_list<Rule>;

  template <apply_mode Apply, rewind_mode Rewind, template <typename...> class Action,
            template <typename...> class Control>
  static bool match(ScriptInput& in) {
    return Derived::around(
        in, [&] { return Control<Rule>::template match<Apply, rewind_mode::required, Action, Control>(in); });
  }
};

/// Wraps the nodes that `Rules` make in a parent node. With `SkipIfSingle`, a lone child is not wrapped.
template <Syntax Kind, bool SkipIfSingle, typename... Rules>
struct Branch : Wrapper<Branch<Kind, SkipIfSingle, Rules...>, seq<Rules...>> {
  static bool around(ScriptInput& in, const auto& match) {
    const char* begin = in.current();
    const std::size_t line = in.line();
    const std::ptrdiff_t before = std::ssize(in.nodes);
    const bool matched = match();
    if (matched && SkipIfSingle && std::ssize(in.nodes) == before + 1) return true;
    std::vector<SyntaxNode> children(std::make_move_iterator(in.nodes.begin() + before),
                                     std::make_move_iterator(in.nodes.end()));
    in.nodes.erase(in.nodes.begin() + before, in.nodes.end());
    if (matched) in.nodes.push_back({Kind, {begin, in.current()}, line, std::move(children)});
    return matched;
  }
};

template <Syntax Kind, typename... Rules>
using Node = Branch<Kind, false, Rules...>;
template <Syntax Kind, typename... Rules>
using NodeIfSeveral = Branch<Kind, true, Rules...>;

enum class Wanted { Value, Name, Equals, Then, Do, To, Time, Comma, Bracket, Parenthesis, End };

[[noreturn]] void refuseHere(const ScriptInput& in, Wanted wanted) {
  constexpr std::array kTexts{"value", "name",  "equals",  "then",        "do", "to",
                              "time",  "comma", "bracket", "parenthesis", "end"};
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
struct Expect : Wrapper<Expect<What, Rule>, Rule> {
  static bool around(ScriptInput& in, const auto& match) {
    if (!match()) refuseHere(in, What);
    return true;
  }
};

template <typename... Rules>
struct Bracketed : Wrapper<Bracketed<Rules...>, seq<Rules...>> {
  static bool around(ScriptInput& in, const auto& match) {
    in.bracketLines.push_back(in.line());
    const bool matched = match();
    in.bracketLines.pop_back();
    return matched;
  }
};

/// Every recursion of the grammar goes through this, so that no text can overflow the stack.
template <typename Rule>
struct Nested : Wrapper<Nested<Rule>, Rule> {
  static bool around(ScriptInput& in, const auto& match) {
    if (in.depth++ > limits::kScriptDepth)
      throw InputError({"error.script_nesting", {limits::kScriptDepth}}, {.line = in.line()});
    const bool matched = match();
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
struct Point : Node<Syntax::Point, Bracketed<one<'['>, ThenValue, Comma, ThenValue, Comma, ThenValue,
                                             Then<Wanted::Bracket, one<']'>>>> {};
struct Primary : sor<Node<Syntax::Time, TimeText>, Node<Syntax::Number, NumberText>, Name, Block, Point,
                     Node<Syntax::Object, ObjectText>, Node<Syntax::String, StringText>> {};
struct Operand : NodeIfSeveral<Syntax::Properties, Primary, star<one<'.'>, Expect<Wanted::Name, Name>>> {};
// `sin -x` is a call, and `a - x` and `a-x` are not.
struct CallArgument : sor<seq<plus<Gap>, Node<Syntax::Negative, one<'-'>, Operand>>, seq<Gaps, Operand>> {};
struct Call : Node<Syntax::Call, Name, not_at<one<'.'>>, plus<CallArgument>> {};

struct If : Node<Syntax::If, KeyIf, ThenValue, Then<Wanted::Then, sor<KeyThen, KeyDo>>, ThenValue,
                 opt<GapsOrLines, KeyElse, ThenValue>> {};
struct AtTime
    : Node<Syntax::AtTime, KeyAt, Then<Wanted::Time, KeyTime>,
           Then<Wanted::Value, sor<Node<Syntax::Negative, one<'-'>, Operand>, Operand>>, ThenValue> {};
struct Term
    : seq<star<Node<Syntax::Prefix, sor<one<'-'>, KeyNot>>, GapsOrLines>, sor<AtTime, If, Call, Operand>> {};
struct Sign
    : Node<Syntax::Sign, sor<seq<one<'=', '!'>, one<'='>>, seq<one<'<', '>'>, opt<one<'='>>>,
                             seq<one<'+', '-', '*', '/', '^'>, not_at<one<'='>>>, KeyAnd, KeyOr, KeyAs>> {};
struct Formula : NodeIfSeveral<Syntax::Formula, Term, star<Gaps, Sign, Then<Wanted::Value, Term>>> {};
struct Assignment
    : NodeIfSeveral<Syntax::Assignment, Formula,
                    opt<Gaps, Node<Syntax::Sign, opt<one<'+', '-', '*', '/'>>, one<'='>>, ThenValue>> {};

struct Function : Node<Syntax::Function, KeyFn, Then<Wanted::Name, Name>, star<Gaps, Name>,
                       Then<Wanted::Equals, one<'='>>, ThenValue> {};
struct Declaration : Node<Syntax::Declaration, Name, opt<Gaps, one<'='>, ThenValue>> {};
struct Declarations
    : seq<Then<Wanted::Name, Declaration>, star<Gaps, one<','>, Then<Wanted::Name, Declaration>>> {};
struct While : Node<Syntax::While, KeyWhile, ThenValue, Then<Wanted::Do, KeyDo>, ThenValue> {};
struct For : Node<Syntax::For, KeyFor, Then<Wanted::Name, Name>, Then<Wanted::Equals, sor<one<'='>, KeyIn>>,
                  ThenValue, Then<Wanted::To, KeyTo>, ThenValue, opt<GapsOrLines, KeyBy, ThenValue>,
                  Then<Wanted::Do, KeyDo>, ThenValue> {};
struct Expression : Nested<sor<Function, Node<Syntax::Local, KeyLocal, Declarations>,
                               Node<Syntax::Global, KeyGlobal, Declarations>, While, For,
                               Node<Syntax::Return, KeyReturn, ThenValue>, Node<Syntax::Exit, KeyExit>,
                               Node<Syntax::Continue, KeyContinue>, Assignment>> {};
struct Script : Node<Syntax::Block, Statements, Expect<Wanted::Value, eof>> {};

}  // namespace
}  // namespace rules

SyntaxNode parse(std::string_view text) {
  rules::ScriptInput input(text.data(), text.size(), "");
  tao::pegtl::parse<rules::Script>(input);
  return std::move(input.nodes.at(0));
}

}  // namespace ballrig::script
