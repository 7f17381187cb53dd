#include "judge/knight/mistakes/pairs.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/settings.h"

namespace tt::knight::mistakes {
namespace {

using namespace trace;
using Names = std::pair<std::string_view, std::string_view>;

/// Two names side by side: `a, b`, or `[a][b]`.
struct Use {
  Names names;
  int line = 0;
  bool indexes = false;
  /// They get their values together: `for a, b in`, or `[a, b] =`.
  bool bound = false;
};

/// `nx` and `ny`, or `dr` and `dc`.
bool are_twins(Names names) {
  const auto [first, second] = names;
  const auto [one, other] = std::ranges::mismatch(first, second);
  if (first.size() != second.size() || one == first.end()) return false;
  return keyword_index(cat(*one, *other), "xy rc") >= 0 && std::equal(one + 1, first.end(), other + 1);
}

class Pairs {
 public:
  explicit Pairs(const Evidence& evidence) : evidence_(evidence), tokens_(evidence.tokens()) {
    for (std::size_t at = 1; at + 3 < tokens_.size(); ++at) {
      const bool indexes = is(at + 1, "]") && is(at + 2, "[");
      const std::size_t second = at + (indexes ? 3 : 2);
      if ((!indexes && !is(at + 1, ",")) || !is_name(at) || !is_name(second)) continue;
      if (is(at - 1, ". + - * :") || is(second + 1, ". + - * ( [ :")) continue;
      const std::size_t after = second + (is(second + 1, "] )") ? 2 : 1);
      uses_.push_back({{tokens_[at].text, tokens_[second].text},
                       tokens_[at].line,
                       indexes,
                       !indexes && !is(at - 1, ",") && is(after, "in of =")});
      ++counts_[uses_.back().names];
    }
    std::set<std::string_view> names;
    for (const Token& token : tokens_.first(std::min(tokens_.size(), kMostTokens))) {
      if (token.kind == Token::Kind::Name) names.insert(token.text);
    }
    for (const std::string_view first : names) {
      for (const std::string_view second : names) {
        if (are_twins({first, second})) add_partners({first, second});
      }
    }
    // Other names are partners by habit: those that are most often together, the earlier first.
    std::vector<Use> by_count = uses_;
    std::ranges::stable_sort(by_count, std::greater(),
                             [&](const Use& use) { return 2 * counts_[use.names] + (use.indexes ? 1 : 0); });
    for (const Use& use : by_count) {
      if (counts_[use.names] > 1 || use.bound) add_partners(use.names);
    }
    for (const Token& token : tokens_) {
      if (const std::string_view first = sum_on(token.line); first == token.text && !sum_on(token.line + 1).empty()) {
        add_partners({first, sum_on(token.line + 1)});
      }
    }
  }

  int odd_line() const {
    for (const Use& use : uses_) {
      if (is_odd(use)) return use.line;
    }
    for (const Function& function : evidence_.trace.functions) {
      const Texts& names = function.parameters;
      for (auto name = names.begin(); name != names.end(); ++name) {
        const auto second = seconds_.find(*name);
        const auto partner = second == seconds_.end() ? names.end() : std::ranges::find(names, second->second);
        if (partner != names.end() && partner != name + 1 && partner + 1 != name) return function.first_line;
      }
    }
    return odd_sum();
  }

 private:
  static constexpr std::size_t kMostTokens = 3000;

  bool is(std::size_t at, std::string_view texts) const {
    return at < tokens_.size() && keyword_index(tokens_[at].text, texts) >= 0;
  }
  bool is_name(std::size_t at) const { return at < tokens_.size() && tokens_[at].kind == Token::Kind::Name; }

  /// 1 for the first of a pair, 2 for the second, and 0 for any other name.
  int axis_of(std::string_view name) const {
    const auto found = axes_.find(name);
    return found == axes_.end() ? 0 : found->second;
  }

  /// The name that a line sets to a sum, as in `u = x + a`.
  std::string_view sum_on(int number) const {
    const Tokens line = evidence_.tokens_on(number);
    const auto sign = std::ranges::find(line, "=", &Token::text);
    const bool is_sum =
        sign != line.begin() && line.end() - sign > 3 && sign[2].text == "+" && sign[3].kind == Token::Kind::Name;
    return is_sum && !mentions(line, ",") ? sign[-1].text : "";
  }

  void add_partners(Names names) {
    if (names.first == names.second || axis_of(names.first) + axis_of(names.second) > 0) return;
    axes_[names.first] = 1;
    axes_[names.second] = 2;
    seconds_[names.first] = names.second;
  }

  bool is_odd(const Use& use) const {
    const auto [first, second] = use.names;
    const auto partner = seconds_.find(first);
    if (counts_.at(use.names) > 1 || (partner != seconds_.end() && partner->second == second)) return false;
    if (use.indexes) return axis_of(first) + axis_of(second) > 0;
    // `x, y, dx, dy` has `y, dx` in it, and nothing is wrong with that.
    const auto turned = seconds_.find(second);
    const bool backwards = turned != seconds_.end() && turned->second == first;
    return axis_of(first) > 0 && axis_of(second) > 0 && (backwards || axis_of(first) <= axis_of(second));
  }

  /// `x + dy`, `nx = y + dx`, or else `x - dx`. Along with `*`, the two do meet, to number a square.
  int odd_sum() const {
    int subtracting = 0;
    for (std::size_t at = 2; at + 2 < tokens_.size(); ++at) {
      const int axis = axis_of(tokens_[at].text);
      if (axis == 0 || is(at - 1, "*") || !is(at + 1, "+ - += -=")) continue;
      const std::size_t term = is(at + 3, ".") ? at + 4 : at + 2;
      const bool assigned = is(at - 1, "=") && !is(at - 3, ",");
      const bool crosses = (is_name(term) && axis_of(tokens_[term].text) == 3 - axis) ||
                           (assigned && axis_of(tokens_[at - 2].text) == 3 - axis);
      const bool subtracts = is(at + 1, "- -=") && is_name(term) && axis_of(tokens_[term].text) == axis;
      const bool turned = axis == 2 && is(term + 1, ",") && is_name(term + 2) && axis_of(tokens_[term + 2].text) == 1 &&
                          is(term + 3, "+");
      if (crosses || turned) return tokens_[at].line;
      subtracting = subtracts ? tokens_[at].line : subtracting;
    }
    return subtracting;
  }

  const Evidence& evidence_;
  Tokens tokens_;
  std::vector<Use> uses_;
  std::map<Names, int> counts_;
  std::map<std::string_view, int> axes_;
  std::map<std::string_view, std::string_view> seconds_;
};

}  // namespace

int odd_pair(const Evidence& evidence) { return Pairs(evidence).odd_line(); }

}  // namespace tt::knight::mistakes
