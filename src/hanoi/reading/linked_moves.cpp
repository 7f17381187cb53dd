// Sentences, arrows and JSON objects all fill three fields: disc, from and to. A move is complete when a field comes
// round again, or the line ends.
#include <utility>

#include "hanoi/reading/move_lines.h"

namespace tt::hanoi::reading {
namespace {

class LinkReader {
 public:
  LinkReader(const Scanner& scanner, int line, std::vector<Entry>& entries)
      : scanner_(scanner), tokens_(scanner.tokens()), line_(line), entries_(entries), clause_start_(entries.size()) {}

  void run() {
    for (at_ = 0; at_ < tokens_.size(); ++at_) read(tokens_[at_]);
    end_clause();
  }

 private:
  bool follows(Kind kind) const { return at_ + 1 < tokens_.size() && tokens_[at_ + 1].kind == kind; }

  void read(const Token& token) {
    switch (token.kind) {
      case Kind::From: read_from(); break;
      case Kind::To: read_to(true); break;
      case Kind::Arrow: read_to(false); break;
      case Kind::BackArrow:
        finish();
        move_.to = take_loose().label;
        move_.from = take_operand(false).label;
        break;
      case Kind::Disc: read_disc(); break;
      case Kind::Open:
        // In {"from": "A", "to": "C", "moves": [...]} the first two describe the puzzle.
        if (token.bracket == '[' && in_braces_ && move_.to != kNoLabel) move_.to = kNoLabel;
        in_braces_ = in_braces_ || token.bracket == '{';
        in_brackets_ = true;
        break;
      case Kind::Close:
        if (token.bracket == '}') finish();
        break;
      case Kind::Question:
        prose_ = true;
        end_clause();
        break;
      case Kind::Colon:
        // A colon after "Hanoi" goes on with the title.
        if (prose_ && (loose_.kind != Kind::Prose || lower(scanner_.words()[loose_.label].text) != "hanoi"))
          end_clause();
        break;
      case Kind::Verb:
        // "in 7 moves", after what looked like a move.
        prose_ = prose_ || (move_.to != kNoLabel && loose_.number != kNoNumber && at_ + 1 == tokens_.size());
        break;
      default: read_value(token);
    }
  }

  void read_value(const Token& token) {
    const int place = in_brackets_ && token.label != kNoLabel ? scanner_.words()[token.label].place : -1;
    if (place == 0 && follows(Kind::Colon)) return read_from();
    if (place == 2 && follows(Kind::Colon)) return read_to(false);
    prose_ = prose_ || (token.kind == Kind::Prose && !follows(Kind::Arrow));
    if (loose_.number != kNoNumber) earlier_number_ = loose_.number;
    loose_ = token;
  }

  void read_disc() {
    loose_ = {};
    if (follows(Kind::Colon) || follows(Kind::Open)) ++at_;
    if (at_ + 1 == tokens_.size() || tokens_[at_ + 1].number == kNoNumber) return;
    if (move_.number_is_disc) finish();
    move_.number = tokens_[++at_].number;
    move_.number_is_disc = true;
  }

  void read_from() {
    if (from_is_stated_ || (move_.to != kNoLabel && move_.from != kNoLabel && !in_brackets_)) finish();
    note_number(take_loose().number);
    move_.from = take_operand(true).label;
    from_is_stated_ = true;
  }

  void read_to(bool in_words) {
    if (move_.to != kNoLabel) finish();
    if (!from_is_stated_) {
      note_number(kNoNumber);
      move_.from = take_loose().label;
    }
    move_.to = take_operand(in_words).label;
    loose_ = {};
  }

  /// The last number before the pegs may be the disc.
  void note_number(int number) {
    if (!move_.number_is_disc) move_.number = number != kNoNumber ? number : earlier_number_;
    earlier_number_ = kNoNumber;
  }

  Token take_loose() { return std::exchange(loose_, {}); }

  Token take_operand(bool in_words) {
    if (follows(Kind::Colon) || follows(Kind::Open)) ++at_;
    if (!follows(Kind::Value) && !follows(Kind::Prose)) return {};
    const Token& token = tokens_[++at_];
    // "from source A".
    const bool describes = in_words && follows(Kind::Value) && token.label != kNoLabel &&
                           scanner_.words()[token.label].place >= 0 && scanner_.is_short(tokens_[at_ + 1]);
    return describes ? tokens_[++at_] : token;
  }

  void finish() {
    move_.line = line_;
    if (move_.from != kNoLabel && move_.to != kNoLabel) entries_.push_back(move_);
    move_ = {};
    from_is_stated_ = false;
  }

  /// "Moving 3 disks from A to C" is no move. A prompt that ends in a colon may still have one after it.
  void end_clause() {
    finish();
    if (prose_ && entries_.size() == clause_start_ + 1 && !entries_.back().number_is_disc)
      entries_.back().form = Form::InProse;
    clause_start_ = entries_.size();
    prose_ = false;
    loose_ = {};
    earlier_number_ = kNoNumber;
  }

  const Scanner& scanner_;
  Tokens tokens_;
  int line_;
  std::vector<Entry>& entries_;
  std::size_t clause_start_;
  std::size_t at_ = 0;
  Entry move_;
  /// The last value, while no field has taken it.
  Token loose_;
  int earlier_number_ = kNoNumber;
  bool from_is_stated_ = false;
  bool in_brackets_ = false;
  bool in_braces_ = false;
  bool prose_ = false;
};

}  // namespace

void read_linked_moves(const Scanner& scanner, int line, std::vector<Entry>& entries) {
  LinkReader(scanner, line, entries).run();
}

}  // namespace tt::hanoi::reading
