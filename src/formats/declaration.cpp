#include "formats/declaration.h"

#include "formats/readers.h"

namespace tt::formats {
namespace {

constexpr std::size_t kLongestDeclaration = 400;

bool opens_bracket(char c) { return c == '[' || c == '(' || c == '{'; }
bool in_identifier(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
bool is_comment_line(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

/// The first bracket that holds data. That of `adj[N]` or `Graph[` follows a name, and that of `f(` always does.
std::size_t start_of_data(std::string_view text) {
  for (std::size_t at = 1; at < std::min(text.size(), kLongestDeclaration); ++at) {
    const bool follows_name =
        in_identifier(text[at - 1]) || text[at - 1] == ']' || text[at - 1] == '>' || text[at - 1] == '<';
    if (text[at] == '{' || (opens_bracket(text[at]) && !follows_name && !text.substr(at).starts_with("[]i"))) return at;
    // In `List.of(List.of(0, 1), …)` the call is the list.
    const std::string_view name = text.substr(0, at);
    if (text[at] == '(' && (name.ends_with("Of") || name.ends_with(".of") || name.ends_with("asList"))) return at;
  }
  return kNowhere;
}

/// Imports and short assignments, and then the start of a declaration or a call.
bool is_declaration(std::string_view before) {
  for (std::size_t end = 0; (end = trim(before).find('\n')) != kNowhere;) {
    before = trim(before);
    std::string_view line = trim(take(before, end));
    if (!is_comment_line(line) && !line.contains('=') && !is_among(take_word(line), "import from using")) return false;
  }
  before = trim(before);
  if (before.contains("->") || before.contains("--") || before.contains("=>")) return false;
  return before.contains('=') || before.ends_with('(') || before.ends_with('[') || before.contains(">>") ||
         before.contains("(<class");
}

std::size_t length_of_data(std::string_view text) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      at += c == '\\' ? 1 : 0;
      if (c == quote || c == '\n') quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (opens_bracket(c)) {
      ++depth;
    } else if ((c == ']' || c == ')' || c == '}') && --depth == 0) {
      const std::string_view next = trim(text.substr(at + 1, 40));
      if (!next.starts_with(',') || next.size() < 2 || !opens_bracket(trim(next.substr(1))[0])) return at + 1;
    }
  }
  return text.size();
}

/// What follows may use the graph, but has no more data for it.
bool is_plain_ending(std::string_view after) {
  take_line(after);
  for (int count = 0; !(after = trim(after)).empty();) {
    const std::string_view line = take_line(after);
    if (!is_comment_line(line) && (++count > 4 || line.find_first_of("[{:'\"0123456789") != kNowhere)) return false;
  }
  return true;
}

}  // namespace

Literal literal_in(std::string_view text) {
  for (skip_spaces(text); is_comment_line(text); skip_spaces(text)) take_line(text);
  if (text.empty() || opens_bracket(text[0])) return {text};
  const std::size_t start = start_of_data(text);
  if (start == kNowhere || !is_declaration(text.substr(0, start))) return {};
  Literal literal{text.substr(start, length_of_data(text.substr(start)))};
  const std::string_view after = text.substr(start + literal.text.size());
  // `E = {ab, bc}` and `V = {a, b}, E = …` are a textbook's sets.
  const std::string_view name = trim(text.substr(0, start));
  const bool is_set =
      name.size() > 1 && (name[0] == 'E' || name[0] == 'V') && !in_identifier(name[1]) && text[start] == '{';
  if (!is_plain_ending(after) || is_set || (name.ends_with("G =") && literal.text.contains('V'))) return {};
  std::string around = lower(cat(text.substr(0, start), after.substr(0, kLongestDeclaration)));
  std::erase(around, ' ');
  if (around.contains("nx.graph(") || around.contains("multigraph(") || around.contains("directed=false"))
    literal.directed = false;
  if (around.contains("digraph") || around.contains("directed=true")) literal.directed = true;
  return literal;
}

}  // namespace tt::formats
