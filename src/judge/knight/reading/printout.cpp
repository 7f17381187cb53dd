#include "judge/knight/reading/printout.h"

#include <algorithm>

#include "paste/scan.h"
#include "paste/tokens.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight::reading {
namespace {

using paste::Token;

/// Turns the tokens of a line into its marks and its wording.
class Marker {
 public:
  Marker(int file_letters, Printout& printout) : file_letters_(file_letters), printout_(printout) {}

  void read(const paste::Line& part) {
    tokens_ = part.tokens;
    if (line_.text.empty())
      line_ = {.text = part.text, .number = part.number, .first_mark = static_cast<int>(printout_.marks.size())};
    line_.text = {line_.text.data(), part.text.data() + part.text.size()};
    for (at_ = 0; at_ < tokens_.size(); ++at_)
      tokens_[at_].symbol == 0 ? read_value(tokens_[at_]) : read_sign(tokens_[at_]);
    if (part.is_cut) return;
    // A spreadsheet ends a row with its separator if the last cell is empty.
    const Token& last = tokens_.back();
    if (last.kind == Token::Kind::Separator && last.symbol != '|' && !line_.text.contains(' '))
      add(Mark::Kind::Empty, last.text);
    if (line_.mark_count + line_.word_count > 0) printout_.lines.push_back(line_);
    line_ = {};
    depth_ = 0;
    group_ended_ = true;
  }

 private:
  bool is_glued(std::size_t at, Token::Kind kind) const {
    return at < tokens_.size() && !tokens_[at].spaced && tokens_[at].kind == kind;
  }

  void add(Mark::Kind kind, std::string_view text, int value = 0, int rank = 0) {
    const auto begin = static_cast<int>(text.data() - printout_.text.data());
    printout_.marks.push_back({kind, depth_ > 0, std::exchange(group_ended_, false), value, rank, begin,
                               begin + static_cast<int>(text.size()), printout_.line_count()});
    ++line_.mark_count;
  }

  void read_value(const Token& token) {
    if (token.kind == Token::Kind::Number) {
      const bool has_unit = is_glued(at_ + 1, Token::Kind::Word) && is_letter(tokens_[at_ + 1].text[0]);
      if (!has_unit) add(Mark::Kind::Number, token.text, token.value);
      return;
    }
    // Chess notation writes Nf3.
    const bool has_piece = token.text.size() == 2 && token.text[0] == 'N' && token.text[1] >= 'a';
    const std::string_view file = token.text.substr(has_piece ? 1 : 0);
    if (is_glued(at_ + 1, Token::Kind::Number) && is_letter(file[0]) && std::ssize(file) <= file_letters_ &&
        !paste::is_among(file, "row col")) {
      const char* const end = tokens_[++at_].end();
      const Square square = parse_square({file.data(), end}).value_or(Square{0, kMaxSide});
      add(Mark::Kind::Name, {token.begin(), end}, square.x, square.y);
    } else if (paste::is_among(token.text, "_ __ x null none nil nan undefined") || token.text == "NA") {
      add(Mark::Kind::Blank, token.text);
    } else {
      // 0.25 and 8x8 differ from line to line, so they are no part of the wording.
      ++line_.word_count;
      if (token.kind == Token::Kind::Word) line_.wording = paste::reworded(line_.wording, token.text);
    }
  }

  void read_sign(const Token& token) {
    const Token* before = at_ > 0 ? &tokens_[at_ - 1] : nullptr;
    if (token.kind == Token::Kind::Open || token.kind == Token::Kind::Close) {
      depth_ = std::max(depth_ + (token.kind == Token::Kind::Open ? 1 : -1), 0);
      group_ended_ = true;
    } else if (token.symbol == '|') {
      if (before != nullptr && before->symbol == '|' && token.spaced) add(Mark::Kind::Blank, token.text);
    } else if (token.kind == Token::Kind::Separator) {
      if (before != nullptr ? before->symbol == token.symbol : line_.mark_count == 0)
        add(Mark::Kind::Empty, token.text);
    } else if (paste::is_listed(token.text, ". - -- ? # · • □") || token.text == "*") {
      const auto is_edge = [](const Token& other) {
        return other.kind >= Token::Kind::Open && other.kind <= Token::Kind::Quote;
      };
      const bool starts_cell = token.spaced || before == nullptr || is_edge(*before);
      if (is_glued(at_ + 1, token.kind) && tokens_[at_ + 1].text == token.text) ++at_;
      const bool ends_cell = at_ + 1 == tokens_.size() || tokens_[at_ + 1].spaced || is_edge(tokens_[at_ + 1]);
      if (starts_cell && ends_cell) add(token.symbol == '#' ? Mark::Kind::Hole : Mark::Kind::Blank, token.text);
    }
  }

  int file_letters_;
  Printout& printout_;
  std::span<const Token> tokens_;
  std::size_t at_ = 0;
  Line line_;
  int depth_ = 0;
  bool group_ended_ = true;
};

}  // namespace

Printout::Printout(std::string_view whole_text, int file_letters) : text(whole_text) {
  Marker marker(file_letters, *this);
  paste::LineReader reader(text);
  while (const paste::Line* line = reader.next()) marker.read(*line);
  for (std::size_t at = text.find('\n'); at != paste::kNowhere; at = text.find('\n', at + 1))
    line_ends_.push_back(static_cast<int>(at));
}

int Printout::number_at(int offset) const {
  return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

std::span<const Mark> take_group(std::span<const Mark>& marks) {
  std::size_t size = 1;
  while (size < marks.size() && !marks[size].begins_group) ++size;
  const auto group = marks.first(size);
  marks = marks.subspan(size);
  return group;
}

}  // namespace tt::knight::reading
