#include "judge/hanoi/reading/naming.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kTokensInSample = 6000;
constexpr int kUnseen = -100;
constexpr int kVaries = -101;

/// Two tokens are the same neighbour if they are the same long word, or else of one kind.
int identity_of(Tokens tokens, std::size_t index, const std::vector<Word>& words) {
  if (index >= tokens.size()) return -1;
  const Token& token = tokens[index];
  return token.kind == Kind::Word && words[token.label].shape == Word::Shape::Long ? token.label
                                                                                   : -2 - static_cast<int>(token.kind);
}

/// For each word, the one that it always follows and that nothing else follows; or a negative number.
std::vector<int> leaders_of(const Sample& sample, const std::vector<Word>& words) {
  std::vector<int> before(words.size(), kUnseen);
  std::vector<int> after(words.size(), kUnseen);
  std::vector<int> uses(words.size());
  const auto note = [](int& known, int neighbour) {
    known = known == kUnseen || known == neighbour ? neighbour : kVaries;
  };
  for (const Line& line : sample.lines) {
    for (std::size_t i = 0; i < line.tokens.size(); ++i) {
      const int word = identity_of(line.tokens, i, words);
      if (word < 0) continue;
      ++uses[word];
      note(before[word], identity_of(line.tokens, i - 1, words));
      note(after[word], identity_of(line.tokens, i + 1, words));
    }
  }
  for (int word = 0; word < std::ssize(words); ++word) {
    if (before[word] >= 0 && (after[before[word]] != word || uses[word] < 2)) before[word] = kVaries;
  }
  return before;
}

/// The words between two neighbours, with how often each stands there.
struct Contest {
  std::map<Label, int> uses;
  std::set<int> lines;
};

std::vector<Contest> contests_in(const Sample& sample, const std::vector<Word>& words,
                                 const std::vector<int>& leaders) {
  const Naming sentence = sentence_words(sample, words);
  std::map<std::pair<int, int>, Contest> found;
  for (const Line& line : sample.lines) {
    std::vector<Token> tokens(line.tokens.begin(), line.tokens.end());
    std::erase_if(tokens, [&](const Token& token) { return token.kind == Kind::Word && leaders[token.label] >= 0; });
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool is_key = i + 1 < tokens.size() && tokens[i + 1].kind == Kind::Colon;
      if (tokens[i].label == kNoLabel || is_key || sentence.name_of(tokens[i].label) == Naming::kInSentence) continue;
      Contest& contest = found[{identity_of(tokens, i - 1, words), identity_of(tokens, i + 1, words)}];
      ++contest.uses[tokens[i].label];
      contest.lines.insert(line.number);
    }
  }
  std::vector<Contest> contests;
  for (auto& [neighbours, contest] : found) {
    // Words that are there on every line are the sentence.
    const auto lines = std::ssize(contest.lines);
    if (lines > 1) std::erase_if(contest.uses, [&](const auto& use) { return use.second == lines; });
    if (contest.uses.size() > 1) contests.push_back(std::move(contest));
  }
  return contests;
}

/// A language with cases has one form of a name after "from", and another after "to". The two are never rivals.
void join_inflections(const std::vector<Contest>& contests, const std::vector<Word>& words, Naming& naming) {
  if (contests.size() > 8) return;
  for (const Contest& one : contests) {
    for (const Contest& other : std::span(contests.data(), &one)) {
      if (std::ranges::any_of(one.uses, [&](const auto& use) { return other.uses.contains(use.first); })) continue;
      for (const auto& [form, uses] : one.uses) {
        const std::string& text = words[form].text;
        const auto has_stem = [&](const auto& use) {
          const auto stem = std::ranges::mismatch(text, words[use.first].text).in1 - text.begin();
          return stem >= 4 && 2 * stem >= std::ssize(text);
        };
        if (naming.names[form] == kNoLabel || std::ranges::count_if(other.uses, has_stem) != 1) continue;
        naming.names[form] = std::ranges::find_if(other.uses, has_stem)->first;
      }
    }
  }
}

void join_phrases(const Sample& sample, const std::vector<Word>& words, const std::vector<int>& leaders,
                  std::string_view text, Naming& naming) {
  for (const Line& line : sample.lines) {
    const Tokens tokens = line.tokens;
    for (std::size_t first = 0, end = 1; first < tokens.size(); first = end++) {
      if (tokens[first].kind != Kind::Word || naming.names[tokens[first].label] < 0) continue;
      bool is_new = false;
      for (; end < tokens.size() && tokens[end].kind == Kind::Word && leaders[tokens[end].label] >= 0; ++end) {
        is_new = std::exchange(naming.names[tokens[end].label], Naming::kRestOfName) != Naming::kRestOfName;
      }
      const std::size_t start = tokens[first].end - words[tokens[first].label].text.size();
      if (is_new) naming.phrases.emplace_back(tokens[first].label, text.substr(start, tokens[end - 1].end - start));
    }
  }
}

}  // namespace

Sample::Sample(Scanner& scanner) {
  int barred = 0;
  int changes = 0;
  std::uint32_t last_shape = 0;
  for (std::size_t size = 0; size < kTokensInSample;) {
    const Line* line = scanner.next_line();
    if (line == nullptr) break;
    size += line->tokens.size();
    lines.push_back(*line);
    lines.back().tokens = tokens_.emplace_back(line->tokens.begin(), line->tokens.end());
    if (scanner.was_cut()) size = kTokensInSample;
    if (std::ranges::count(line->tokens, '|', &Token::symbol) == 0) continue;
    // The rows of a table all have one shape, but in a drawing it changes as the discs move.
    std::uint32_t shape = 1;
    for (const Token& token : line->tokens) shape = shape * 31 + token.symbol;
    changes += barred++ > 0 && shape != last_shape ? 1 : 0;
    last_shape = shape;
  }
  has_drawings = changes >= 3 && 4 * changes > barred;
  scanner.rewind();
}

Naming sentence_words(const Sample& sample, const std::vector<Word>& words) {
  // A title and a footer may have the word too, or the length of the moves.
  constexpr int kExceptions = 2;
  std::map<std::size_t, std::vector<Tokens>> by_length;
  std::vector<int> uses(words.size());
  for (const Line& line : sample.lines) {
    by_length[line.tokens.size()].push_back(line.tokens);
    for (const Token& token : line.tokens) uses[std::max<Label>(token.label, 0)] += token.kind == Kind::Word ? 1 : 0;
  }
  Naming naming{std::vector<Label>(words.size(), kNoLabel)};
  for (const auto& [length, lines] : by_length) {
    for (std::size_t i = 0; i < length; ++i) {
      const Token& token = lines[lines.size() / 2][i];
      if (token.kind != Kind::Word || words[token.label].shape == Word::Shape::GivenName) continue;
      const auto count = std::ranges::count_if(lines, [&](Tokens line) { return line[i].label == token.label; });
      const bool is_always =
          count >= std::max<std::ptrdiff_t>(3, std::ssize(lines) - std::min<std::ptrdiff_t>(kExceptions, count / 4));
      if (is_always &&
          uses[token.label] <= count + (count > 5 || words[token.label].hint != Hint::None ? kExceptions : 0))
        naming.names[token.label] = Naming::kInSentence;
    }
  }
  return naming;
}

Naming rival_words(const Sample& sample, const std::vector<Word>& words, std::string_view text) {
  const std::vector<int> leaders = leaders_of(sample, words);
  const std::vector<Contest> contests = contests_in(sample, words, leaders);
  std::vector<int> entered(words.size());
  for (const Contest& contest : contests) {
    for (const auto& [label, uses] : contest.uses) ++entered[label];
  }
  // Two rivals may be "enter" and "leave". They are pegs if one of them also has a rival somewhere else.
  Naming naming = sentence_words(sample, words);
  for (const Contest& contest : contests) {
    const bool shared = std::ranges::any_of(contest.uses, [&](const auto& use) { return entered[use.first] > 1; });
    if (contest.uses.size() < 3 && !shared) continue;
    for (const auto& [label, uses] : contest.uses)
      naming.names[label] = words[label].shape == Word::Shape::Long ? label : kNoLabel;
  }
  join_inflections(contests, words, naming);
  join_phrases(sample, words, leaders, text, naming);
  return naming;
}

Naming likely_names(const Sample& sample, const std::vector<Word>& words) {
  Naming naming{std::vector<Label>(words.size(), kNoLabel)};
  for (const Line& line : sample.lines) {
    const Tokens tokens = line.tokens;
    const auto is = [&](std::size_t index, Kind kind) { return index < tokens.size() && tokens[index].kind == kind; };
    const auto hint = [&](std::size_t index) {
      return is(index, Kind::Word) ? words[tokens[index].label].hint : Hint::None;
    };
    bool names_disc = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      names_disc = names_disc || hint(i) == Hint::Disc;
      if (!is(i, Kind::Word)) continue;
      const std::string& text = words[tokens[i].label].text;
      const bool placed =
          place_of(text).index >= 0 && (hint(i) == Hint::None || text.size() > 4 || text == "src" || text == "dst");
      const bool led = names_disc && (hint(i - 1) == Hint::From || hint(i - 1) == Hint::To);
      if (placed || led || is(i - 1, Kind::Arrow) || is(i + 1, Kind::Arrow))
        naming.names[tokens[i].label] = tokens[i].label;
    }
  }
  return naming;
}

}  // namespace tt::hanoi::reading
