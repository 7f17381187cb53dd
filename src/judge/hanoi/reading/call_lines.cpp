#include "judge/hanoi/reading/call_lines.h"

#include <algorithm>

namespace tt::hanoi::reading {
namespace {

struct Call {
  Label function = kNoLabel;
  int discs = 0;
  std::vector<Label> arguments;
};

/// A line that ends in a call with a number and three things more, and has none of those before it, as a move would.
std::optional<Call> call_in(const Line& line) {
  const Tokens tokens = line.tokens;
  const auto open = std::ranges::find(tokens, '(', &Token::symbol);
  if (open == tokens.begin() || open == tokens.end() || open[-1].kind != Kind::Word || tokens.back().symbol != ')')
    return std::nullopt;
  const auto count = std::ranges::find(open, tokens.end(), Kind::Number, &Token::kind);
  if (count == tokens.end()) return std::nullopt;
  Call call{open[-1].label, count->number};
  for (auto token = open; token != tokens.end(); ++token) {
    // The name in `from=A` is no argument.
    if (token != count && token->label != kNoLabel && token[1].kind != Kind::Colon)
      call.arguments.push_back(token->label);
  }
  std::ranges::sort(call.arguments);
  const auto is_argument = [&](const Token& token) { return std::ranges::binary_search(call.arguments, token.label); };
  if (call.arguments.size() < 3 || std::any_of(tokens.begin(), open - 1, is_argument)) return std::nullopt;
  return call;
}

}  // namespace

CallLines::CallLines(std::span<const Line> sample) {
  std::vector<Call> calls;
  for (const Line& line : sample) {
    if (auto call = call_in(line)) calls.push_back(std::move(*call));
  }
  if (calls.empty()) return;
  // The first may be the call of a wrapper.
  const Call usual = calls[calls.size() / 2];
  std::erase_if(calls, [&](const Call& call) { return call.function != usual.function; });
  if (calls.size() < 2 || std::ranges::count(calls, usual.arguments, &Call::arguments) < std::ssize(calls)) return;
  function_ = usual.function;
  arguments_ = usual.arguments;
  descends_ = calls[1].discs < calls[0].discs;
}

bool CallLines::has(const Line& line) const {
  const auto call = function_ != kNoLabel ? call_in(line) : std::nullopt;
  return call && call->function == function_ && call->arguments == arguments_;
}

}  // namespace tt::hanoi::reading
