// The types of a board's own settings, as text.
#include <algorithm>

#include "puzzles/knight/interface/settings.h"

namespace tt::knight {
namespace {

/// Adds the leaps of a name or a pair. False if it is neither.
bool add_leaps(std::string_view item, Piece& piece) {
  const int index = keyword_index(lower(item), kPieceKeywords);
  for (const Leap given : index >= 0 ? named_piece(index) : Piece{parse_pair(item).value_or(Leap{})}) {
    const Leap leap{std::max(given.dx, given.dy), std::min(given.dx, given.dy)};
    if (leap.dy < 0 || leap.dx < 1 || leap.dx > kMaxLeap) return false;
    const auto place = std::ranges::find_if(
        piece, [&](Leap other) { return other.dx < leap.dx || (other.dx == leap.dx && other.dy <= leap.dy); });
    if (place == piece.end() || *place != leap) piece.insert(place, leap);
  }
  return std::ssize(piece) <= kMaxLeapKinds;
}

std::string pairs_text(const std::vector<Leap>& leaps) {
  Texts pairs;
  for (const Leap leap : leaps) pairs.push_back(cat(leap.dx, ',', leap.dy));
  return join(pairs, " ");
}

}  // namespace

Result<void> read_value(const schema::Row& row, const SharedText& text, Size& size) {
  const std::string sides = lower(text.trimmed());
  std::string_view width = sides;
  std::string_view height = sides;
  for (const std::string_view times : {"x", "×", "*", ","}) {
    const std::size_t at = sides.find(times);
    if (at == std::string::npos) continue;
    width = std::string_view(sides).substr(0, at);
    height = std::string_view(sides).substr(at + times.size());
    break;
  }
  if (width.starts_with('[') && height.ends_with(']')) {
    width.remove_prefix(1);
    height.remove_suffix(1);
  }
  const std::int64_t files = parse_integer(trim(width)).value_or(0);
  const std::int64_t ranks = parse_integer(trim(height)).value_or(0);
  if (std::min(files, ranks) < 1 || std::max(files, ranks) > kMaxSide) {
    return bad_setting(row.name, text.trimmed(), tr("a size such as 8 or 5x6, with sides from 1 to {most}", kMaxSide));
  }
  size = {static_cast<int>(files), static_cast<int>(ranks)};
  return {};
}

Result<void> read_value(const schema::Row& row, const SharedText& text, Piece& piece) {
  const std::string_view written = text.trimmed();
  const Texts items =
      parse_pair(written) ? Texts{std::string(written)} : read_pair_list(row.name, written).value_or(Texts());
  piece.clear();
  const auto add = [&](const std::string& item) { return add_leaps(item, piece); };
  if (!items.empty() && std::ranges::all_of(items, add)) return {};
  return bad_setting(row.name, written,
                     tr("knight, camel, zebra, giraffe, king, wazir, or up to {most} leaps such as 3,0 2,2 with parts "
                        "from 0 to {longest} (not both 0)",
                        kMaxLeapKinds, kMaxLeap));
}

Result<void> read_value(const schema::Row& row, const SharedText& text, LeapOrder& order) {
  TT_TRY(const Texts items, read_pair_list(row.name, text.trimmed()));
  order = {};
  for (const std::string& item : items) {
    const auto leap = parse_pair(item);
    if (!leap) return not_a_leap(item, kKnight);
    order.first.push_back(*leap);
  }
  return {};
}

SharedText write_value(const schema::Row& /*row*/, Size size) { return cat(size.width, 'x', size.height); }

SharedText write_value(const schema::Row& /*row*/, const Piece& piece) {
  const int named = piece_keyword(piece);
  return named >= 0 ? std::string(keyword_at(named, kPieceKeywords)) : pairs_text(piece);
}

SharedText write_value(const schema::Row& /*row*/, const LeapOrder& order) { return pairs_text(order.first); }

}  // namespace tt::knight
