#include "judge/hanoi/reading/clauses.h"

#include <algorithm>
#include <functional>

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kMostWords = 4000;
constexpr std::size_t kTermsInSample = 6000;
constexpr Label kAnyWord = 10;

constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

/// The terms of a line, and where its clauses end. Each way to cut it leaves no ends if the line is not of its kind.
struct Cutting {
  Terms terms;
  const Words& words;
  /// Fewer bare numbers than this are one row of a table.
  std::size_t shortest_run;
  std::vector<std::size_t>& ends;

  std::size_t count_slots(std::size_t begin, std::size_t end) const {
    return std::ranges::count_if(terms.subspan(begin, end - begin),
                                 [&](const Term& term) { return words.is_slot(term); });
  }
  /// After the label in "Moves: …", if there is one.
  std::size_t start_of_list() const {
    const auto colon = std::ranges::find(terms, Kind::Colon, &Term::kind);
    const bool is_label = std::ranges::count(terms, Kind::Colon, &Term::kind) == 1 && !words.is_slot(terms[0]);
    return is_label ? colon + 1 - terms.begin() : 0;
  }
};

/// `[(a, b), (a, c)]` and `move(1, a, b) move(2, a, c)`.
void cut_at_brackets(const Cutting& line) {
  const Terms terms = line.terms;
  std::size_t open = terms.size();
  int groups = 0;
  for (std::size_t at = 0; at < terms.size(); ++at) {
    if (terms[at].kind == Kind::Open) open = at;
    if (terms[at].kind != Kind::Close || open == terms.size()) continue;
    const bool is_call = open > 0 && terms[open - 1].kind == Kind::Word && !line.words.is_slot(terms[open - 1]);
    const std::size_t begin = std::exchange(open, terms.size()) - (is_call ? 1 : 0);
    if (std::ranges::count_if(terms.subspan(begin, at - begin), &Term::is_value) < 2) continue;
    if (groups > 0 && line.count_slots(line.ends.back(), begin) > 0) return line.ends.clear();
    const bool opens_list = begin > 0 && terms[begin - 1].kind == Kind::Open;
    groups += opens_list ? 2 : 1;
    line.ends.insert(line.ends.end(), {begin, at + 1});
  }
  if (groups < 2) line.ends.clear();
}

/// `a -> b, a -> c` and `a to b then a to c`.
void cut_at_links(const Cutting& line) {
  const Terms terms = line.terms;
  const auto is_link = [&](const Term& term) {
    return term.kind == Kind::Arrow || term.kind == Kind::BackArrow || line.words.hint(term) == Hint::To;
  };
  const auto is_stop = [](const Term& term) { return term.kind == Kind::Separator || term.symbol == '.'; };
  auto link = std::ranges::find_if(terms, [&](const Term& term) { return is_link(term) && !line.words.is_slot(term); });
  if (link == terms.end() || link == terms.begin()) return;
  const auto is_same = [&](const Term& term) { return term.kind == link->kind && term.label == link->label; };
  for (auto next = link; (next = std::find_if(link + 1, terms.end(), is_same)) != terms.end(); link = next) {
    auto end = std::find_if(link + 1, next, is_stop);
    const bool stop_ends_count =
        end != next && end->symbol == '.' && line.count_slots(link - terms.begin(), end - terms.begin()) > 1;
    if (end == next || stop_ends_count) {
      const auto slot = std::find_if(link + 1, next, [&](const Term& term) { return line.words.is_slot(term); });
      end = slot != next ? slot : link + 1;
    }
    if (end >= next || std::none_of(end + 1, next, std::mem_fn(&Term::is_value))) return line.ends.clear();
    line.ends.push_back(end + 1 - terms.begin());
  }
  if (!line.ends.empty() && line.start_of_list() < line.ends[0])
    line.ends.insert(line.ends.begin(), line.start_of_list());
}

/// `a b, a c` and `a,b; a,c`.
void cut_at_separators(const Cutting& line) {
  const char separator = std::ranges::count(line.terms, ';', &Term::symbol) > 0 ? ';' : ',';
  std::size_t begin = line.start_of_list();
  std::size_t usual = 0;
  line.ends.push_back(begin);
  for (std::size_t at = begin; at <= line.terms.size(); ++at) {
    if (at < line.terms.size() && line.terms[at].symbol != separator) continue;
    const std::size_t slots = line.count_slots(std::exchange(begin, at), at);
    if (slots == 0) continue;
    if (slots < 2 || (usual != 0 && slots != usual)) return line.ends.clear();
    usual = slots;
    line.ends.push_back(at);
  }
  if (line.ends.size() < 3) line.ends.clear();
}

/// `a b a c` in twos, and `1 a b 2 a c` in threes.
void cut_in_runs(const Cutting& line) {
  std::vector<const Term*> slots;
  for (const Term& term : line.terms.subspan(line.start_of_list())) {
    if ((term.kind == Kind::Word && !line.words.is_slot(term)) || term.symbol == '|') return;
    if (term.is_value()) slots.push_back(&term);
  }
  const std::size_t numbers = std::ranges::count(slots, Kind::Number, &Term::kind);
  if (slots.size() < (numbers == 0 ? 4 : numbers < slots.size() ? 6 : line.shortest_run)) return;
  // No move ends where it starts.
  bool in_twos = numbers == 0 || (numbers == slots.size() && (numbers % 2 == 0 || numbers % 3 != 0));
  for (std::size_t at = 1; at < numbers && numbers % 3 == 0; at += 2)
    in_twos &= slots[at]->number != slots[at - 1]->number;
  for (std::size_t at = 0; at < slots.size(); at += in_twos ? 2 : 3) line.ends.push_back(slots[at] - line.terms.data());
}

constexpr void (*kCuts[])(const Cutting&) = {cut_at_brackets, cut_at_links, cut_at_separators, cut_in_runs};

/// Input is not echoed to a file, so the first move may share the line of a prompt.
std::size_t length_of_prompt(Terms terms, const Words& words) {
  bool asks = false;
  for (std::size_t at = 0; at + 2 < terms.size(); ++at) {
    asks = asks || words.hint(terms[at]) == Hint::Discs || terms[at].text == "n";
    if (terms[at].symbol == '?' || (asks && terms[at].symbol == ':')) return at + 1;
  }
  return 0;
}

}  // namespace

Words::Words(const Texts& names) {
  for (int digit = 0; digit < kAnyWord; ++digit) label_of(cat(digit));
  label_of("…");
  for (const std::string& name : names) {
    Word& word = words_[label_of(name)];
    if (word.shape == Word::Shape::Long) word.shape = Word::Shape::Name;
  }
}

Label Words::label_of(std::string_view text) {
  if (const int known = table_.find(text); known != graph::NameTable::kAbsent) return static_cast<Label>(known);
  if (words_.size() >= kMostWords && text.size() > 1) return kAnyWord;
  std::size_t length = 0;
  const bool is_alphabetic = next_code_point(text, length) < 0x2000;
  Word word{.text = std::string(text), .hint = hint_of(text)};
  if (const auto number = parse_integer(text)) {
    word.shape = Word::Shape::Number;
    word.number = static_cast<int>(*number);
  } else if (length == text.size() && is_alphabetic && word.hint == Hint::None) {
    word.shape = Word::Shape::Letter;
  }
  words_.push_back(std::move(word));
  return static_cast<Label>(table_.add(text));
}

Label Words::label_of(const Term& value) {
  if (value.kind == Kind::Word) return value.label;
  return value.number >= 0 && value.number < kAnyWord ? static_cast<Label>(value.number) : label_of(cat(value.number));
}

ClauseReader::ClauseReader(std::string_view text, Texts names, Words& words)
    : lines_(text), is_one_line_(!trim(text).contains('\n')), names_(std::move(names)), words_(words) {
  std::erase_if(names_, [](const std::string& name) { return parse_integer(name).has_value(); });
  std::ranges::sort(names_, std::greater(), &std::string::size);
}

void ClauseReader::add_word(std::string_view text) {
  terms_.push_back({.kind = Kind::Word, .label = words_.label_of(text), .text = text});
}

/// These two say how many of the tokens they took.
std::size_t ClauseReader::add_name(std::span<const paste::Token> tokens) {
  const std::string_view rest(tokens.front().begin(), tokens.back().end());
  for (const std::string& name : names_) {
    if (name[0] != rest[0] || !rest.starts_with(name)) continue;
    const auto last = std::ranges::lower_bound(tokens, rest.data() + name.size(), {}, &paste::Token::end);
    if (last->end() != rest.data() + name.size()) continue;
    add_word(rest.substr(0, name.size()));
    return last + 1 - tokens.begin();
  }
  return 0;
}

std::size_t ClauseReader::add_word(std::span<const paste::Token> tokens) {
  std::string_view text = tokens[0].text;
  // A program that forgets its line ends prints "A->CA->B" or "to CMove".
  const bool between_arrows =
      !terms_.empty() && terms_.back().kind == Kind::Arrow && tokens.size() > 1 && tokens[1].is_arrow();
  const bool glued = text.size() == 2
                         ? between_arrows
                         : text.size() > 3 && is_capital(text[0]) && is_capital(text[1]) && !is_capital(text[2]);
  if (glued && is_letter(text[0])) {
    add_word(text.substr(0, 1));
    text.remove_prefix(1);
  }
  // "disk1" and "d1" are a disc and its number, but "T1" is one name.
  const bool has_digits =
      is_letter(text[0]) && tokens.size() > 1 && tokens[1].kind == Kind::Number && !tokens[1].spaced;
  if (has_digits && lower(text) == "d") {
    terms_.push_back({.kind = Kind::Word, .label = words_.label_of("disc"), .text = text});
    return 1;
  }
  const bool is_one_word = has_digits && words_[words_.label_of(text)].hint == Hint::None;
  add_word(is_one_word ? std::string_view(text.data(), tokens[1].end()) : text);
  return is_one_word ? 2 : 1;
}

/// On a line of nothing else but a label or counts, `ac` and `13` are moves.
void ClauseReader::split_pairs() {
  const auto is_pair = [&](const Term& term) {
    if (term.text.size() != 2 || !term.is_value() || words_.hint(term) != Hint::None) return false;
    const auto is_peg = [](char c) {
      return is_digit(c) ? c <= '4' : lower(c) >= 'a' && lower(c) < peg_letter(kMostPegs);
    };
    const bool is_name = term.kind == Kind::Word && words_.is_slot(term);
    return !is_name && std::ranges::all_of(term.text, is_peg) && is_digit(term.text[0]) == is_digit(term.text[1]);
  };
  const auto colon = std::ranges::find(terms_, Kind::Colon, &Term::kind);
  const auto first = colon == terms_.end() ? terms_.begin() : colon;
  const auto sample = std::find_if(first, terms_.end(), is_pair);
  if (sample == terms_.end() || (sample->kind == Kind::Number && first != terms_.begin())) return;
  const Kind kind = sample->kind;
  const auto is_other = [&](const Term& term) {
    return (term.kind == Kind::Word || term.kind == kind) && !is_pair(term);
  };
  if (std::any_of(first, terms_.end(), is_other)) return;
  for (const Term& term : std::exchange(terms_, {})) {
    if (term.kind != kind || !is_pair(term)) {
      terms_.push_back(term);
      continue;
    }
    for (const std::string_view half : {term.text.substr(0, 1), term.text.substr(1)}) {
      if (half.data() != term.text.data()) terms_.push_back({.kind = Kind::Arrow, .text = half});
      kind == Kind::Word ? add_word(half) : terms_.push_back({.kind = kind, .number = half[0] - '0', .text = half});
    }
  }
}

const Clause* ClauseReader::next_line() {
  for (terms_.clear(); terms_.empty();) {
    const paste::Line* line = lines_.next();
    if (line == nullptr) return nullptr;
    for (std::span<const paste::Token> rest = line->tokens; !rest.empty();) {
      const paste::Token& token = rest[0];
      std::size_t taken = add_name(rest);
      if (taken == 0 && token.kind == Kind::Word) taken = add_word(rest);
      if (taken == 0 && token.kind != Kind::Quote) {
        const Kind kind = token.text == ">" ? Kind::Arrow : token.kind;
        terms_.push_back({kind, token.symbol, kNoLabel, kind == Kind::Number ? token.value : kNoNumber, token.text});
      }
      rest = rest.subspan(std::max<std::size_t>(taken, 1));
    }
    is_cut_ = line->is_cut;
    clause_ = {terms_, line->number};
  }
  return &clause_;
}

void ClauseReader::cut_line() {
  split_pairs();
  ends_.clear();
  given_ = 0;
  const std::size_t prompt = length_of_prompt(terms_, words_);
  const Cutting line{Terms(terms_).subspan(prompt), words_, is_one_line_ ? 4U : 6U, ends_};
  for (const auto cut : kCuts) {
    if (ends_.empty() && line.terms.size() > 3) cut(line);
  }
  for (std::size_t& end : ends_) end += prompt;
  // The last clauses of a part may lack their ends, so the next part starts with them.
  const bool goes_on = is_cut_ && ends_.size() > 2;
  if (goes_on) ends_.pop_back();
  if (goes_on) lines_.resume_at(terms_[ends_.back()].text.data());
  if (!goes_on) ends_.push_back(terms_.size());
  if (prompt > 0) ends_.insert(ends_.begin(), prompt);
}

const Clause* ClauseReader::next() {
  while (true) {
    if (given_ == ends_.size()) {
      if (next_line() == nullptr) return nullptr;
      cut_line();
    }
    const std::size_t begin = given_ == 0 ? 0 : ends_[given_ - 1];
    clause_.terms = Terms(terms_).subspan(begin, ends_[given_++] - begin);
    if (std::ranges::any_of(clause_.terms, &Term::is_value)) return &clause_;
  }
}

Sample::Sample(std::string_view text, const Texts& names) : words(names) {
  ClauseReader reader(text, names, words);
  for (std::size_t size = 0; size < kTermsInSample;) {
    const Clause* clause = reader.next();
    if (clause == nullptr) break;
    size += clauses.emplace_back(clause->terms.begin(), clause->terms.end()).size();
  }
}

}  // namespace tt::hanoi::reading
