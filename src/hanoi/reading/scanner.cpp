#include "hanoi/reading/scanner.h"

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kSlots = 8192;
constexpr std::size_t kTokensInPart = 4096;
constexpr int kLargestNumber = 99'999'999;
constexpr std::uint64_t kHashStart = 0xcbf29ce484222325U;

struct Vocabulary {
  const char* words;
  Kind kind;
  int place;
};
constexpr Vocabulary kVocabulary[] = {
    {"from", Kind::From, -1},
    {"to onto into on", Kind::To, -1},
    {"disc disk ring plate", Kind::Disc, -1},
    {"move moves moving moved step take put", Kind::Verb, -1},
    {"the peg rod tower pole stack post pillar needle column pin stick spindle top topmost of size number no is",
     Kind::Filler, -1},
    {"discs disks rings using enter solve solving solved solution hanoi", Kind::Prose, -1},
    {"via", Kind::Prose, 1},
    {"left source src start origin", Kind::Value, 0},
    {"middle mid center centre auxiliary aux spare temp tmp helper", Kind::Value, 1},
    {"right destination dest dst target goal end", Kind::Value, 2},
};

constexpr std::uint64_t mix(std::uint64_t hash, char c) {
  return (hash ^ (static_cast<unsigned char>(c) | 0x20U)) * 0x100000001b3U;
}

constexpr unsigned char byte(char c) { return static_cast<unsigned char>(c); }

}  // namespace

Scanner::Scanner(std::string_view text, const Texts& names)
    : text_(trim(text)), slots_(kSlots, kNoLabel), name_count_(names.size()) {
  for (const char* space = text.data(); space < text_.data(); ++space) line_ends_passed_ += *space == '\n' ? 1 : 0;
  for (int c = 0; c < 256; ++c) {
    // In UTF-8, C2 and E2 lead the no-break space, quotation marks, dashes and arrows; E3 to EF lead Chinese and more.
    const bool in_word = is_letter(c) || is_digit(c) || (c >= 0x80 && c < 0xE2 && c != 0xC2);
    classes_[c] = in_word ? 'w' : c >= 0x80 ? 's' : ' ';
  }
  for (const char c : std::string_view("\n([{}]):=?<>")) classes_[byte(c)] = 's';
  for (const std::string& name : names) {
    words_.push_back({name, 0, Kind::Value, Word::Shape::GivenName});
    starts_name_[byte(name[0])] = true;
  }
  for (const Vocabulary& group : kVocabulary) {
    for (const std::string_view known : tt::words(group.words)) {
      Word& word = words_[label_of(known)];
      word.kind = group.kind;
      word.place = group.place;
    }
  }
}

Label Scanner::label_of(std::string_view text) {
  std::uint64_t hash = kHashStart;
  for (const char c : text) hash = mix(hash, c);
  return intern(text, hash);
}

Label Scanner::intern(std::string_view text, std::uint64_t hash) {
  std::size_t slot = hash % kSlots;
  for (; slots_[slot] != kNoLabel; slot = (slot + 1) % kSlots) {
    if (words_[slots_[slot]].hash == hash) return slots_[slot];
  }
  if (words_.size() >= kSlots / 2 && text.size() > 1) return kNoLabel;
  const auto shape = text.size() > 1 ? Word::Shape::Long : is_digit(text[0]) ? Word::Shape::Digit : Word::Shape::Letter;
  slots_[slot] = static_cast<Label>(words_.size());
  words_.push_back({std::string(text), hash, Kind::Value, shape});
  return slots_[slot];
}

inline void Scanner::add(Token token) {
  if (count_ == tokens_.size()) tokens_.resize(2 * count_ + 16);
  tokens_[count_++] = token;
}

bool Scanner::take_name() {
  Label best = kNoLabel;
  std::size_t longest = 0;
  for (std::size_t i = 0; i < name_count_; ++i) {
    const std::string& name = words_[i].text;
    if (name[0] != text_[at_] || name.size() <= longest || !text_.substr(at_).starts_with(name)) continue;
    const std::size_t end = at_ + name.size();
    if (end < text_.size() && classes_[byte(text_[end])] == 'w' && classes_[byte(name.back())] == 'w') continue;
    best = static_cast<Label>(i);
    longest = name.size();
  }
  if (best == kNoLabel) return false;
  const auto number = parse_integer(words_[best].text).value_or(kNoNumber);
  add({Kind::Value, 0, best, number >= 0 && number <= kLargestNumber ? static_cast<int>(number) : kNoNumber});
  at_ += longest;
  return true;
}

inline void Scanner::take_word() {
  const char* const first = text_.data() + at_;
  const char* const end = text_.data() + text_.size();
  const char* next = first;
  std::uint64_t hash = kHashStart;
  int number = 0;
  for (; next < end && is_digit(*next) && number <= kLargestNumber; ++next) {
    number = number * 10 + (*next - '0');
    hash = mix(hash, *next);
  }
  const auto digits = static_cast<std::size_t>(next - first);
  // A time, such as 0.003 or 12:00:01, is one word and not several pegs. A spreadsheet's 3.0 is a number.
  bool whole = true;
  while (digits > 0 && end - next > 1 && is_digit(next[1]) &&
         (*next == '.' || (*next == ':' && end - next > 2 && is_digit(next[2])))) {
    whole = whole && *next == '.';
    for (++next; next < end && is_digit(*next); ++next) whole = whole && *next == '0';
  }
  const char* const number_end = next;
  for (; next < end && classes_[byte(*next)] == 'w'; ++next) hash = mix(hash, *next);
  const auto length = static_cast<std::size_t>(next - first);
  at_ += length;
  if (next == number_end && whole) {
    add({Kind::Value, 0, digits == 1 ? intern({first, 1}, hash) : kNoLabel, number});
    return;
  }
  const Label label = whole ? intern({first, length}, hash) : kNoLabel;
  const Kind kind = label == kNoLabel ? Kind::Value : words_[label].kind;
  if (kind != Kind::Filler) add({kind, 0, kind <= Kind::Prose ? label : kNoLabel});
}

void Scanner::take_symbol() {
  const char before = at_ > 0 ? text_[at_ - 1] : ' ';
  const char c = text_[at_];
  const char after = at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
  if (byte(c) >= 0x80) {
    const char32_t symbol = next_code_point(text_, at_);
    if (symbol == U'←') {
      add({Kind::BackArrow});
    } else if ((symbol >= 0x2190 && symbol < 0x2200) || (symbol >= 0x2794 && symbol < 0x2800)) {
      add({Kind::Arrow});
    }
    return;
  }
  ++at_;
  if (c == '(' || c == '[' || c == '{') add({Kind::Open, c});
  if (c == ')' || c == ']' || c == '}') add({Kind::Close, c});
  if (c == ':' || (c == '=' && after != '>' && after != '=')) add({Kind::Colon});
  if (c == '?') add({Kind::Question});
  if (c == '>' && (before == '-' || before == '=')) add({Kind::Arrow});
  if (c == '<' && after == '-') add({Kind::BackArrow});
}

bool Scanner::closes_soon() const {
  constexpr std::size_t kReach = 200;
  for (const char c : text_.substr(at_, kReach)) {
    if (c == '(' || c == '[' || c == '{') return false;
    if (c == ')' || c == ']' || c == '}') return true;
  }
  return false;
}

bool Scanner::next_line() {
  count_ = 0;
  line_start_ = at_;
  line_number_ = line_ends_passed_ + 1;
  bool open = false;
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (starts_name_[byte(c)] && take_name()) continue;
    const char kind = classes_[byte(c)];
    if (kind == ' ') {
      ++at_;
    } else if (kind == 'w') {
      take_word();
    } else if (c == '\n') {
      ++at_;
      ++line_ends_passed_;
      if (count_ == 0) {
        line_start_ = at_;
        line_number_ = line_ends_passed_ + 1;
      }
      if (count_ > 0 && !(open && closes_soon())) break;
    } else {
      take_symbol();
      const bool closed = c == ')' || c == ']' || c == '}';
      open = c == '(' || c == '[' || c == '{' || (open && !closed);
      if (closed && count_ > kTokensInPart) break;
    }
  }
  return count_ > 0;
}

}  // namespace tt::hanoi::reading
