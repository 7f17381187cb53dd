#include "judge/hanoi/reading/scanner.h"

#include <algorithm>
#include <utility>

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kSlots = 8192;
constexpr std::size_t kTokensInPart = 2048;
constexpr int kLargestNumber = 99'999'999;
constexpr std::uint64_t kHashStart = 0xcbf29ce484222325U;

// The classes of bytes.
constexpr char kIgnored = ' ';
constexpr char kLatin = 'a';
constexpr char kDigit = '0';
/// A part of a letter of another alphabet, or of one with an accent.
constexpr char kForeign = 'f';
constexpr char kSymbol = 's';

constexpr unsigned char byte(char c) { return static_cast<unsigned char>(c); }
constexpr std::uint64_t mix(std::uint64_t hash, char c) { return (hash ^ byte(c)) * 0x100000001b3U; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_opening(char c) { return c == '(' || c == '[' || c == '{'; }
constexpr bool is_closing(char c) { return c == ')' || c == ']' || c == '}'; }

}  // namespace

Scanner::Scanner(const std::string& text, const Texts& names, bool pairs)
    : text_(text), pairs_(pairs), slots_(kSlots, kNoLabel), name_count_(names.size()) {
  for (int c = 0; c < 256; ++c) {
    // In UTF-8, C2 and E2 lead quotation marks, dashes and arrows; E3 and up lead Chinese, Japanese and Korean.
    const bool foreign = c >= 0x80 && c < 0xE2 && c != 0xC2;
    classes_[c] = is_digit(c)                ? kDigit
                  : is_letter(c) || c == '_' ? kLatin
                  : foreign                  ? kForeign
                  : c >= 0x80                ? kSymbol
                                             : kIgnored;
  }
  for (const char c : std::string_view("\n([{}]):=?<>|#*-")) classes_[byte(c)] = kSymbol;
  for (const std::string& name : names) {
    const std::int64_t number = parse_integer(name).value_or(-1);
    words_.push_back({name, 0, Word::Shape::GivenName, Hint::None,
                      number >= 0 && number <= kLargestNumber ? static_cast<int>(number) : kNoNumber});
    starts_name_[byte(name[0])] = true;
  }
  label_of("…");
}

Label Scanner::label_of(std::string_view text) {
  std::uint64_t hash = kHashStart;
  for (const char c : text) hash = mix(hash, c);
  return intern(text, hash);
}

inline Label Scanner::intern(std::string_view text, std::uint64_t hash) {
  std::size_t slot = hash % kSlots;
  for (; slots_[slot] != kNoLabel; slot = (slot + 1) % kSlots) {
    if (words_[slots_[slot]].hash == hash) return slots_[slot];
  }
  return add_word(text, hash, slot);
}

Label Scanner::add_word(std::string_view text, std::uint64_t hash, std::size_t slot) {
  if (words_.size() >= kSlots / 2 && text.size() > 1) return static_cast<Label>(name_count_);
  const std::size_t stem = text.find_last_not_of("-0123456789") + 1;
  const auto shape = stem == 0 ? Word::Shape::Number : text.size() == 1 ? Word::Shape::Letter : Word::Shape::Long;
  const auto number = static_cast<int>(parse_integer(text.substr(stem, 9)).value_or(kNoNumber));
  words_.push_back({std::string(text), hash, shape, hint_of(text), number});
  return slots_[slot] = static_cast<Label>(words_.size() - 1);
}

inline void Scanner::add(Kind kind, char symbol, Label label, int number) {
  if (count_ == tokens_.size()) tokens_.resize(2 * count_ + 16);
  tokens_[count_++] = {kind, symbol, label, number, static_cast<int>(at_)};
}

inline void Scanner::add_label(Label label) {
  const Word& word = words_[label];
  add(word.shape != Word::Shape::Long && word.number != kNoNumber ? Kind::Number : Kind::Word, 0, label, word.number);
}

bool Scanner::take_name() {
  const auto in_word = [&](std::size_t index) { return class_at(index) != kIgnored && class_at(index) != kSymbol; };
  Label best = kNoLabel;
  std::size_t longest = 0;
  for (std::size_t i = 0; i < name_count_; ++i) {
    const std::string& name = words_[i].text;
    if (name[0] != text_[at_] || name.size() <= longest || !text_.substr(at_).starts_with(name)) continue;
    const bool half_of_pair = pairs_ && name.size() == 1;
    if (in_word(at_ + name.size()) && in_word(at_ + name.size() - 1) && !half_of_pair) continue;
    best = static_cast<Label>(i);
    longest = name.size();
  }
  if (best == kNoLabel) return false;
  at_ += longest;
  add_label(best);
  return true;
}

inline void Scanner::take_word() {
  const char* const first = text_.data() + at_;
  std::size_t end = at_ + 1;
  std::uint64_t hash = mix(kHashStart, *first);
  // A program that forgets its line ends prints "CMove".
  const bool alone =
      class_at(end) == kLatin && class_at(at_) == kLatin &&
      (class_at(end + 1) == kLatin ? is_capital(first[0]) && is_capital(first[1]) && !is_capital(first[2])
                                   : pairs_ && lower(first[0]) < peg_letter(kMostPegs));
  for (; !alone && class_at(end) != kIgnored && class_at(end) != kSymbol; ++end) {
    // "disk1" is two words, and "rod1" is one.
    if (class_at(end) == kDigit && words_[intern({first, end - at_}, hash)].hint != Hint::None) break;
    hash = mix(hash, text_.data()[end]);
  }
  const std::size_t length = end - at_;
  at_ = end;
  add_label(intern({first, length}, hash));
}

inline void Scanner::take_number() {
  const char* const first = text_.data() + at_;
  const char* next = first + 1;
  int number = *first - '0';
  const bool half_of_pair = pairs_ && is_digit(first[1]) && !is_digit(first[2]);
  for (; is_digit(*next) && !half_of_pair; ++next) number = std::min(number, kLargestNumber) * 10 + (*next - '0');
  const bool one_digit = next == first + 1;
  // A time, such as 0.003 or 12:00:01, is no peg. A spreadsheet's 3.0 is a number.
  bool whole = true;
  while ((*next == '.' && is_digit(next[1])) || (*next == ':' && is_digit(next[1]) && is_digit(next[2]))) {
    whole = whole && *next == '.';
    for (++next; is_digit(*next); ++next) whole = whole && *next == '0';
  }
  const bool negative = at_ > 1 && first[-1] == '-' && std::string_view(" ([,>").contains(first[-2]);
  at_ += next - first;
  if (!whole) return add(Kind::Mark);
  const Label label = one_digit && !negative ? intern({first, 1}, mix(kHashStart, *first)) : kNoLabel;
  add(Kind::Number, 0, label, negative ? -number : number);
}

/// Scripts without spaces have a word for each character.
void Scanner::take_other_script() {
  const std::size_t start = at_;
  const char32_t symbol = next_code_point(text_, at_);
  if (symbol == U'←') {
    add(Kind::BackArrow);
  } else if ((symbol > 0x2190 && symbol < 0x2200) || (symbol >= 0x2794 && symbol < 0x2800) || symbol == U'▶') {
    add(Kind::Arrow);
  } else if (symbol >= 0x3040 && symbol < 0xFE00) {
    add_label(label_of(text_.substr(start, at_ - start)));
  }
}

inline void Scanner::take_symbol() {
  const char before = at_ > 0 ? text_[at_ - 1] : ' ';
  const char c = text_[at_++];
  const char after = text_.data()[at_];
  if (c == '>') {
    if (before == '-' || before == '=') add(Kind::Arrow);
  } else if (c == '<') {
    if (after == '-') add(Kind::BackArrow);
  } else if (is_opening(c) || is_closing(c)) {
    add(is_opening(c) ? Kind::Open : Kind::Close, c);
  } else if (c == ':' || c == '?' || (c == '=' && after != '>' && after != '=' && before != '=')) {
    add(Kind::Colon, c);
  } else if (c != '-' && after != '>' && after != c) {
    add(Kind::Mark, c);
  }
}

bool Scanner::closes_soon() const {
  constexpr std::size_t kReach = 200;
  for (const char c : text_.substr(at_, kReach)) {
    if (is_opening(c) || is_closing(c)) return is_closing(c);
  }
  return false;
}

const Line* Scanner::next_line() {
  count_ = 0;
  std::size_t start = at_;
  line_.number = line_ends_passed_ + 1;
  line_.in_parts = std::exchange(cut_, false);
  bool open = false;
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (starts_name_[byte(c)] && take_name()) continue;
    const char kind = classes_[byte(c)];
    if (kind == kIgnored) {
      ++at_;
      continue;
    }
    if (count_ >= kTokensInPart && c != '\n') {
      line_.in_parts = cut_ = true;
      break;
    }
    if (kind == kDigit) {
      take_number();
    } else if (kind != kSymbol) {
      take_word();
    } else if (byte(c) >= 0x80) {
      take_other_script();
    } else if (c == '\n') {
      ++at_;
      ++line_ends_passed_;
      if (count_ > 0 && !(open && closes_soon())) break;
      if (count_ > 0) continue;
      start = at_;
      line_.number = line_ends_passed_ + 1;
    } else {
      take_symbol();
      open = is_opening(c) || (open && !is_closing(c));
      if (c == '?') break;
    }
  }
  line_.tokens = {tokens_.data(), count_};
  line_.text = text_.substr(start, at_ - start);
  return count_ > 0 ? &line_ : nullptr;
}

void Scanner::rewind(int offset) {
  line_ends_passed_ -= static_cast<int>(std::ranges::count(text_.substr(offset, at_ - offset), '\n'));
  at_ = offset;
  cut_ = offset > 0;
}

}  // namespace tt::hanoi::reading
