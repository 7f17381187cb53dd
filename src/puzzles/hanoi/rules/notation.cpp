// A call returns the same moves each time it is made. So its text is written once, and from then on copied as a block.
#include "puzzles/hanoi/rules/notation.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::hanoi {
namespace {

struct Punctuation {
  const char* opening;
  const char* separator;
  const char* closing;
};
constexpr Punctuation kPunctuation[] = {{"[", ",", "]"}, {"[", ", ", "]"}, {"[", ",", "]"},
                                        {"", "\n", ""},  {"", "\n", ""},   {"disc,from,to\n", "\n", ""}};

std::string quoted(std::string_view name, char quote, char escape) {
  std::string text(1, quote);
  for (const char c : name) {
    if (c == quote || c == escape) text += escape;
    text += c;
  }
  return text + quote;
}

std::string csv_field(const std::string& name) {
  // A spreadsheet would run a field that starts like a formula.
  const std::string field = std::string_view("=+-@").contains(trim(name)[0]) ? "'" + name : name;
  return field.find_first_of("\",;") == std::string::npos ? field : quoted(field, '"', '"');
}

bool is_one_character(const std::string& name) {
  std::size_t end = 0;
  next_code_point(name, end);
  return end == name.size();
}

class Writer {
 public:
  Writer(const Solution& solution, Notation notation)
      : solution_(solution), notation_(notation), blocks_(solution.plan().calls().size()) {}

  std::size_t longest_item() {
    std::size_t longest = 0;
    const Puzzle& puzzle = solution_.puzzle();
    for (int peg = 0; peg < puzzle.pegs; ++peg) {
      const Move move{static_cast<std::uint8_t>(puzzle.discs()), static_cast<Peg>(peg), static_cast<Peg>(peg)};
      longest = std::max(longest, item(move).size());
    }
    return longest;
  }

  std::string write(Count skip, std::int64_t count) {
    const Punctuation& punctuation = kPunctuation[static_cast<int>(notation_)];
    text_ = punctuation.opening;
    text_.reserve(text_.size() + count * longest_item() + 1);
    left_ = count;
    const std::vector<Move>& listed = solution_.listed().moves();
    const std::int64_t skipped = skip.at_most(std::ssize(listed));
    for (std::size_t i = skipped; i < listed.size() && left_ > 0; ++i) write_move(listed[i]);
    skip_ = skip - skipped;
    write_call(solution_.plan().root());
    if (count > 0) text_.resize(text_.size() - std::string_view(punctuation.separator).size());
    text_ += punctuation.closing;
    return std::move(text_);
  }

 private:
  struct Block {
    std::size_t start = 0;
    std::size_t size = 0;
  };

  const std::string& item(Move move) {
    const int pegs = solution_.puzzle().pegs;
    items_.resize((solution_.puzzle().discs() + 1) * pegs * pegs);
    std::string& text = items_[(move.disc * pegs + move.from) * pegs + move.to];
    if (text.empty()) {
      text = move_text(move, notation_, solution_.puzzle().names) + kPunctuation[static_cast<int>(notation_)].separator;
    }
    return text;
  }

  void write_move(Move move) {
    text_ += item(move);
    --left_;
  }

  void write_call(int index) {
    const Plan& plan = solution_.plan();
    const Call& call = plan.calls()[index];
    const bool whole = skip_ == 0 && call.moves <= left_;
    if (whole && blocks_[index].size > 0) {
      // The room was reserved, so the text does not move while it copies from itself.
      text_.append(text_.data() + blocks_[index].start, blocks_[index].size);
      left_ -= call.moves.at_most();
      return;
    }
    const std::size_t start = text_.size();
    for (int i = 0; i < call.part_count && left_ > 0; ++i) {
      const Part& part = call.parts[i];
      if (skip_ >= plan.moves_in(part)) {
        skip_ -= plan.moves_in(part);
      } else if (part.call == kNoCall) {
        write_move(part.move);
      } else {
        write_call(part.call);
      }
    }
    if (whole) blocks_[index] = {start, text_.size() - start};
  }

  const Solution& solution_;
  Notation notation_;
  std::vector<Block> blocks_;
  Texts items_;
  std::string text_;
  Count skip_;
  std::int64_t left_ = 0;
};

}  // namespace

std::string move_text(Move move, Notation notation, const Texts& names) {
  const std::string& from = names[move.from];
  const std::string& to = names[move.to];
  const auto pair = [&](char open, char quote, const char* comma, char close) {
    return cat(open, quoted(from, quote, '\\'), comma, quoted(to, quote, '\\'), close);
  };
  switch (notation) {
    case Notation::Haskell: return pair('(', std::ranges::all_of(names, is_one_character) ? '\'' : '"', ",", ')');
    case Notation::Python: return pair('(', '\'', ", ", ')');
    case Notation::Json: return pair('[', '"', ",", ']');
    case Notation::Arrows: return cat(from, " -> ", to);
    // This is a file format, so it is the same in every language.
    case Notation::Sentences: return cat("Move disc ", move.disc, " from ", from, " to ", to, ".");
    case Notation::Csv: break;
  }
  return cat(move.disc, ',', csv_field(from), ',', csv_field(to));
}

Result<std::string> moves_text(const Solution& solution, Notation notation, const Count& first,
                               const std::optional<Count>& count) {
  const Count length = solution.length();
  if (first == 0 || first > length + 1) {
    return bad_setting("first", first.text(), tr("the number of a move, from 1 to {last}", length));
  }
  const Count wanted = std::min(length + 1 - first, count.value_or(length));
  Writer writer(solution, notation);
  const Count most = kMostTextBytes / writer.longest_item();
  if (wanted > most) {
    return limit_error(
        tr("The text of {count} moves would pass the limit of {megabytes} MB. Ask for a range of at most {most} moves.",
           wanted, kMostTextBytes / 1'000'000, most));
  }
  return writer.write(first - 1, wanted.at_most());
}

}  // namespace tt::hanoi
