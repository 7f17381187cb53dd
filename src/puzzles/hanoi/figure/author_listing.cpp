// No language is parsed. In nearly all of them the classic recursion is a name followed by its parameters, and then
// the same name twice more with those parameters in other orders; and the orders tell the parameters' roles.
#include "puzzles/hanoi/figure/author_listing.h"

#include <algorithm>

#include "base/sentence.h"
#include "base/settings.h"
#include "trace/source.h"

namespace tt::hanoi {
namespace {

using Role = AuthorListing::Role;
using trace::Token;
using trace::Tokens;

constexpr int kHead = 0;
constexpr int kBase = 1;
constexpr int kCall = 2;
constexpr int kMove = 3;
constexpr std::string_view kMarkKeywords = "@head @base @call @move";
constexpr std::string_view kCommentSigns = "# // -- ; ;; % ! ' /* */ (* *) {- -}";
/// Longer than any recursion of three parts. The search for one takes quadratic time.
constexpr std::size_t kMostTokens = 3000;

/// For each mark, the lines that have it.
using Marks = std::array<std::vector<int>, 4>;

/// Takes the marks off the end of a line, and the comment too if they were all of it.
void take_marks(std::string& line, int index, Marks& marks) {
  const std::vector<std::string_view> parts = words(line);
  const auto is_sign = [&](std::size_t part) { return keyword_index(parts[part], kCommentSigns) >= 0; };
  const std::size_t end = parts.size() - (!parts.empty() && is_sign(parts.size() - 1) ? 1 : 0);
  std::size_t first = end;
  bool opened = false;
  while (first > 0 && !opened) {
    const std::string_view part = parts[first - 1];
    const std::size_t at = std::min(part.find('@'), part.size());
    const int mark = keyword_index(lower(part.substr(at)), kMarkKeywords);
    opened = at > 0;
    if (mark < 0 || (opened && keyword_index(part.substr(0, at), kCommentSigns) < 0)) {
      opened = false;
      break;
    }
    marks[mark].push_back(index);
    --first;
  }
  if (first == end) return;
  if (!opened && first > 0 && is_sign(first - 1) && (parts[first - 1] != ";" || end == parts.size())) {
    opened = true;
    --first;
  }
  const std::string closing(!opened && end < parts.size() ? parts[end] : "");
  line.resize(parts[first].data() - line.data());
  line += closing;
}

Texts tidy_lines(std::string_view text, Marks& marks) {
  Texts lines;
  std::size_t indent = std::string::npos;
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  for (const std::string_view given : split(text, '\n')) {
    if (lines.empty() && trim(given).empty()) continue;
    std::string line;
    for (const char c : given) line.append(c == '\t' ? 4 - line.size() % 4 : 1, c == '\t' ? ' ' : c);
    take_marks(line, static_cast<int>(lines.size()), marks);
    line.resize(line.find_last_not_of(" \r") + 1);
    indent = std::min(indent, line.find_first_not_of(' '));
    lines.push_back(std::move(line));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  for (std::string& line : lines) line.erase(0, indent);
  for (std::vector<int>& marked : marks) std::erase_if(marked, [&](int line) { return line >= std::ssize(lines); });
  return lines;
}

/// A name with its arguments: `f(a, b - 1)`, or `f a (b - 1)`.
struct Use {
  const Token* name = nullptr;
  std::vector<Tokens> arguments;

  int line() const { return name->line - 1; }
  const Token* end() const { return arguments.back().data() + arguments.back().size(); }
};

Use use_at(Tokens rest) {
  Use use{rest.data(), trace::items_of(trace::group_at(rest.subspan(1)))};
  if (use.arguments.size() > 1) return use;
  use.arguments.clear();
  for (rest = rest.subspan(1); !rest.empty() && rest[0].line == use.name->line;) {
    const Tokens argument = rest[0].kind == Token::Kind::Sign ? trace::group_at(rest) : rest.first(1);
    if (argument.empty()) break;
    use.arguments.push_back(argument);
    rest = rest.subspan(argument.size());
  }
  return use;
}

/// A definition, the calls that follow it, and its parameters.
struct Recursion {
  Use head;
  std::vector<Use> calls;
  std::vector<AuthorListing::Parameter> parameters;

  const std::string& name_of(Role role) const {
    return std::ranges::find(parameters, role, &AuthorListing::Parameter::role)->name;
  }
};

/// An argument that is no parameter, but a name for a value, as after `let` or `where`, is replaced by that value.
void expand_names(Use& call, const Use& head, Tokens tokens) {
  for (Tokens& argument : call.arguments) {
    if (argument.size() != 1 || trace::mentions({head.name, head.end()}, argument[0].text)) continue;
    const auto binding = std::ranges::adjacent_find(tokens, [&](const Token& name, const Token& sign) {
      return name.text == argument[0].text && (sign.text == "=" || sign.text == ":=");
    });
    if (binding == tokens.end()) continue;
    const Tokens rest(binding + 2, tokens.end());
    argument = {rest.begin(), std::ranges::find_if(rest, [&](const Token& token) {
                  return token.line != rest[0].line || token.text == "in" || token.text == ";";
                })};
  }
}

/// The first call keeps the source in its place, and the last the target. Neither keeps the spare peg.
bool find_roles(Recursion& recursion, Tokens tokens) {
  Use first = recursion.calls.front();
  Use last = recursion.calls.back();
  expand_names(first, recursion.head, tokens);
  expand_names(last, recursion.head, tokens);
  std::array<int, 5> counts{};
  for (std::size_t place = 0; place < first.arguments.size(); ++place) {
    // Types and defaults stand beside a parameter's name, but only the name is passed on.
    const Tokens declared = recursion.head.arguments[place];
    const auto name = std::ranges::find_if(declared, [&](const Token& token) {
      const auto passes = [&](Tokens argument) { return trace::mentions(argument, token.text); };
      return token.kind == Token::Kind::Name && std::ranges::any_of(first.arguments, passes);
    });
    if (name == declared.end()) return false;
    const auto keeps = [&](const Use& call) {
      // A label comes before its value: `from: spare`.
      const Tokens argument = call.arguments[place];
      const bool labelled = argument.size() > 2 && (argument[1].text == ":" || argument[1].text == "=");
      return trace::mentions(argument.subspan(labelled ? 2 : 0), name->text);
    };
    Role role = keeps(first) ? (keeps(last) ? Role::Other : Role::From) : keeps(last) ? Role::To : Role::Spare;
    const bool shrinks = std::ranges::any_of(first.arguments[place], [](const Token& token) {
      return token.text == "-" || keyword_index(token.text, "pred dec sub1 subtract") >= 0;
    });
    if (role == Role::Other && shrinks && counts[0] == 0) role = Role::Count;
    ++counts[static_cast<int>(role)];
    recursion.parameters.push_back({std::string(name->text), role});
  }
  return counts[0] == 1 && counts[1] == 1 && counts[2] == 1 && counts[3] == 1;
}

std::optional<Recursion> find_recursion(Tokens tokens, const Marks& marks) {
  std::vector<Use> uses;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::Name) continue;
    if (Use use = use_at(tokens.subspan(at)); use.arguments.size() >= 4) uses.push_back(std::move(use));
  }
  for (auto head = uses.begin(); head != uses.end(); ++head) {
    if (!marks[kHead].empty() && head->line() != marks[kHead][0]) continue;
    Recursion recursion{*head};
    for (auto call = head + 1; call != uses.end() && recursion.calls.size() < 3; ++call) {
      if (call->name->text != head->name->text || call->arguments.size() < head->arguments.size()) continue;
      recursion.calls.push_back(*call);
      recursion.calls.back().arguments.resize(head->arguments.size());
      recursion.parameters.clear();
      if (recursion.calls.size() > 1 && find_roles(recursion, tokens)) return recursion;
    }
  }
  return std::nullopt;
}

/// The first line among these tokens that names both the source and the target, or -1.
int move_line(Tokens tokens, const Recursion& recursion) {
  for (const Token& token : tokens) {
    if (!token.text.contains(recursion.name_of(Role::From))) continue;
    for (const Token& other : tokens) {
      if (other.line == token.line && other.text.contains(recursion.name_of(Role::To))) return token.line - 1;
    }
  }
  return -1;
}

/// The 0 and the 1 that base cases test for. They are in the function before its first call, or in earlier clauses.
std::vector<const Token*> base_numbers(Tokens tokens, const Recursion& recursion, const Marks& marks) {
  std::vector<const Token*> numbers;
  const Token* const begin = &*std::ranges::find(tokens, recursion.head.name->text, &Token::text);
  for (const Token& token : Tokens(begin, recursion.calls[0].name)) {
    if (!marks[kBase].empty() && token.line - 1 > marks[kBase].back()) break;
    const bool after_zero = numbers.size() == 1 && numbers[0]->text == "0" && (&token - 1)->text != "-";
    if (numbers.empty() ? token.text == "0" || token.text == "1" : after_zero && token.text == "1")
      numbers.push_back(&token);
  }
  return numbers;
}

void add_missing_marks(Tokens tokens, const Recursion& recursion, Marks& marks, AuthorListing& listing) {
  const std::vector<Use>& calls = recursion.calls;
  const std::vector<const Token*> numbers = base_numbers(tokens, recursion, marks);
  const Token* const last = numbers.empty() ? nullptr : numbers.back();
  // `n < 1` and `n >= 1` stop at 0.
  const bool at_one = last != nullptr && last->text == "1" && last[-1].text != "<" && last[-1].text != ">=";
  listing.recursion = calls.size() == 3 ? Program::ThreeCalls : at_one ? Program::BaseOne : Program::BaseZero;
  if (marks[kHead].empty()) marks[kHead] = {recursion.head.line()};
  if (marks[kBase].empty() && last != nullptr) {
    const int move = at_one ? move_line({last, calls[0].name}, recursion) : -1;
    marks[kBase] = {numbers[0]->line - 1, move >= 0 && move != recursion.head.line() ? move : last->line - 1};
  }
  if (marks[kCall].empty()) {
    for (const Use& call : calls) marks[kCall].push_back(call.line());
  }
  if (marks[kMove].empty() && calls.size() == 2 && calls[0].end() < calls[1].name) {
    if (const int line = move_line({calls[0].end(), calls[1].name}, recursion); line >= 0) marks[kMove] = {line};
  }
}

void add_tags(Marks marks, AuthorListing& listing) {
  const auto tag = [&](Site site, int line) { listing.tags.push_back({site, line}); };
  const std::vector<int>& calls = marks[kCall];
  std::vector<int>& moves = marks[kMove];
  // A move that is not between the calls is the base case's.
  const auto apart = std::ranges::find_if(
      moves, [&](int line) { return !calls.empty() && (line < calls.front() || line > calls.back()); });
  if (!listing.recursion && calls.size() > 1)
    listing.recursion = calls.size() > 2 ? Program::ThreeCalls : Program::BaseZero;
  if (apart != moves.end()) {
    if (listing.recursion == Program::BaseZero) listing.recursion = Program::BaseOne;
    tag(Site::OneDisc, *apart);
    moves.erase(apart);
  }
  if (!marks[kHead].empty()) tag(Site::Header, marks[kHead][0]);
  if (!marks[kBase].empty()) {
    tag(Site::NoDiscs, marks[kBase].front());
    tag(Site::OneDisc, marks[kBase].back());
  }
  if (!moves.empty()) tag(Site::Carry, moves[0]);
  if (calls.size() > 2) tag(Site::CarryByCall, calls[1]);
  if (!calls.empty()) {
    tag(Site::Clear, calls.front());
    tag(Site::Cover, calls.back());
  }
}

}  // namespace

int AuthorListing::line_of(Site site) const {
  const auto tag = std::ranges::find(tags, site, &Tag::site);
  if (tag != tags.end()) return tag->line;
  return site == Site::CarryByCall ? line_of(Site::Carry) : -1;
}

AuthorListing read_author_listing(std::string_view text) {
  Marks marks;
  AuthorListing listing{.lines = tidy_lines(text, marks)};
  const std::string code = join(listing.lines, "\n");
  std::vector<Token> tokens = trace::tokens_of(code, std::nullopt);
  tokens.resize(std::min(tokens.size(), kMostTokens));
  if (auto recursion = find_recursion(tokens, marks)) {
    add_missing_marks(tokens, *recursion, marks, listing);
    listing.function = recursion->head.name->text;
    listing.parameters = std::move(recursion->parameters);
  }
  add_tags(std::move(marks), listing);
  const bool whole = std::ranges::all_of(std::array{Site::NoDiscs, Site::Clear, Site::CarryByCall},
                                         [&](Site site) { return listing.line_of(site) >= 0; });
  if (!whole && !listing.lines.empty()) {
    listing.warnings.push_back(
        tr("Some lines of listing will not be pointed out. End them with a comment that holds @base, @call or @move."));
  }
  return listing;
}

}  // namespace tt::hanoi
