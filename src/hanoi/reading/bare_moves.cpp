// Moves with nothing between their pegs but punctuation. Each innermost pair of brackets is a record, and so is a
// line that has none.
#include <algorithm>

#include "hanoi/reading/move_lines.h"

namespace tt::hanoi::reading {
namespace {

constexpr bool is_peg_letter(char c) { return lower(c) >= 'a' && lower(c) < peg_letter(kMostPegs); }

class RecordReader {
 public:
  RecordReader(Scanner& scanner, int line, std::vector<Entry>& entries)
      : scanner_(scanner), line_(line), entries_(entries) {}

  void read(Tokens record) {
    // What comes before the colon in "Enter n: 1 3" is a prompt; in "2: 1 3" it is a number.
    for (std::size_t i = record.size(); i-- > 1;) {
      const Kind kind = record[i].kind;
      if (kind != Kind::Question && (kind != Kind::Colon || record[i - 1].number != kNoNumber)) continue;
      record = record.subspan(i + 1);
      break;
    }
    // Haskell shows a list of its own type as [Move 'a' 'b',Move 'a' 'c'].
    const auto is_verb = [](const Token& token) { return token.kind == Kind::Verb; };
    while (record.size() > 5 && is_verb(record[0])) {
      const std::size_t size = std::find_if(record.begin() + 1, record.end(), is_verb) - record.begin();
      if (size == record.size()) break;
      read_fields(record.first(size), false);
      record = record.subspan(size);
    }
    if (read_letter_pairs(record) || read_run(record) || read_fields(record, false)) return;
    read_fields(record, true);
  }

 private:
  void add(Label from, Label to) { entries_.push_back({from, to, kNoNumber, false, Form::Pair, line_}); }
  const Word& word_of(const Token& token) const { return scanner_.words()[token.label]; }

  /// "ab ac bc".
  bool read_letter_pairs(Tokens record) {
    for (const Token& token : record) {
      if (token.label == kNoLabel || scanner_.is_short(token)) return false;
      const std::string& text = word_of(token).text;
      if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) return false;
      if (&token == record.data() && !(is_peg_letter(text[0]) && is_peg_letter(text[1]))) return false;
    }
    for (const Token& token : record) {
      const char from = word_of(token).text[0];
      const char to = word_of(token).text[1];
      const Label first = scanner_.label_of({&from, 1});
      add(first, scanner_.label_of({&to, 1}));
    }
    return true;
  }

  /// "a,b a,c b,c". Four digits are more often one numbered move, unless they are all there is.
  bool read_run(Tokens record) {
    if (record.size() < 4 || record.size() % 2 != 0) return false;
    const bool digits = record[0].number != kNoNumber;
    for (const Token& token : record) {
      if (token.label == kNoLabel || (token.number != kNoNumber) != digits) return false;
      if (!scanner_.is_short(token) && word_of(token).place < 0) return false;
    }
    if (digits && record.size() == 4 && !scanner_.is_whole_text()) return false;
    for (std::size_t i = 0; i < record.size(); i += 2) add(record[i].label, record[i + 1].label);
    return true;
  }

  /// Up to two numbers and then two pegs, or two pegs and a disc.
  bool read_fields(Tokens record, bool among_words) {
    std::array<Token, 4> fields;
    std::size_t count = 0;
    for (const Token& token : record) {
      if (token.kind == Kind::Prose && among_words) return false;
      if (token.kind == Kind::From || token.kind == Kind::To || token.kind == Kind::Arrow) return false;
      if (token.kind > Kind::Prose) continue;
      if (among_words && token.number == kNoNumber && !scanner_.is_short(token)) continue;
      if (count == fields.size()) return false;
      fields[count++] = token;
    }
    const auto is_number = [&](std::size_t index) { return fields[index].number != kNoNumber; };
    if (count == 3 && !is_number(0) && !is_number(1)) fields = {fields[2], fields[0], fields[1]};
    if (count < 2 || (count > 2 && !is_number(0)) || (count > 3 && !is_number(1))) return false;
    const Token& from = fields[count - 2];
    const Token& to = fields[count - 1];
    if (from.label == kNoLabel || to.label == kNoLabel || is_number(count - 2) != is_number(count - 1)) return false;
    const bool named = word_of(from).shape == Word::Shape::GivenName || word_of(to).shape == Word::Shape::GivenName;
    if (!named && scanner_.is_short(from) != scanner_.is_short(to)) return false;
    const Form form = among_words ? Form::AmongWords : static_cast<Form>(count - 1);
    entries_.push_back({from.label, to.label, count > 2 ? fields[count - 3].number : kNoNumber, false, form, line_});
    return true;
  }

  Scanner& scanner_;
  int line_;
  std::vector<Entry>& entries_;
};

/// Notes a header, or reads a row under one. False if the line is neither.
bool read_table_line(const Scanner& scanner, int line, Columns& columns, std::vector<Entry>& entries) {
  constexpr std::size_t kMostColumns = 8;
  const Tokens tokens = scanner.tokens();
  if (tokens.size() > kMostColumns) return false;
  Columns header{tokens.size()};
  bool is_row = tokens.size() == columns.count;
  bool has_place = false;
  bool has_number = false;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    const Kind kind = tokens[i].kind;
    if (kind > Kind::Verb) return false;
    if (kind == Kind::Disc) header.disc = i;
    const int place = tokens[i].label == kNoLabel ? -1 : scanner.words()[tokens[i].label].place;
    if (kind == Kind::From || place == 0) header.from = i;
    if (kind == Kind::To || place == 2) header.to = i;
    has_place = has_place || place >= 0;
    has_number = has_number || tokens[i].number != kNoNumber;
    is_row =
        is_row && (i == columns.from || i == columns.to ? tokens[i].label != kNoLabel : tokens[i].number != kNoNumber);
  }
  // "source" and "target" may be pegs, but not beside a "disc" that has no number.
  if (header.from >= 0 && header.to >= 0 && (!has_place || (header.disc >= 0 && !has_number))) columns = header;
  if (!is_row) return false;
  const int disc = columns.disc < 0 ? kNoNumber : tokens[columns.disc].number;
  entries.push_back({tokens[columns.from].label, tokens[columns.to].label, disc, true, Form::Pair, line});
  return true;
}

}  // namespace

void read_bare_moves(Scanner& scanner, int line, Columns& columns, std::vector<Entry>& entries) {
  if (read_table_line(scanner, line, columns, entries)) return;
  const Tokens tokens = scanner.tokens();
  RecordReader reader(scanner, line, entries);
  const std::size_t before = entries.size();
  std::size_t start = 0;
  bool open = false;
  bool grouped = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind == Kind::Open) {
      start = i + 1;
      open = true;
    } else if (tokens[i].kind == Kind::Close && open) {
      const bool in_prompt = i + 1 < tokens.size() && tokens[i + 1].kind >= Kind::Colon;
      if (!in_prompt) reader.read(tokens.subspan(start, i - start));
      grouped = grouped || (i - start > 1 && !in_prompt);
      open = false;
    }
  }
  // A list of one item a line has its brackets on other lines; "(1) a c" has them round its number.
  if (!grouped && entries.size() == before) reader.read(tokens);
}

}  // namespace tt::hanoi::reading
