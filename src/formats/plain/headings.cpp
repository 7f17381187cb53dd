// A header is known by its words. Otherwise a first row is a heading if it is unlike the rows below and shares no
// name with them; that is a guess, so it comes with a warning.
#include <array>

#include "formats/plain/table.h"
#include "formats/scan.h"

namespace tt::formats {
namespace {

constexpr int kMostHeadingRows = 10;

/// "Source Node", "source_id" and "Source" are all "source".
std::string stem_of(std::string_view heading) {
  std::string stem;
  for (const char c : heading.substr(0, 40)) {
    if (is_letter(c) || is_digit(c)) stem += lower(c);
  }
  for (const std::string_view ending : {"id", "name", "node", "vertex"}) {
    if (stem.size() > ending.size() && stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  }
  return stem;
}

std::optional<Columns> known_header(Fields row) {
  Columns columns{.source = kNowhere, .target = kNowhere, .names = row};
  for (std::size_t column = std::min<std::size_t>(row.size(), 100); column-- > 0;) {
    const std::string stem = stem_of(row[column]);
    if (is_among(stem, "source src from origin start parent node1 vertex1 id1 nodea")) columns.source = column;
    if (is_among(stem, "target dst dest to destination end child node2 vertex2 id2 nodeb")) columns.target = column;
  }
  if (columns.source == kNowhere || columns.target == kNowhere) return std::nullopt;
  return columns;
}

bool is_word(std::string_view field) { return field.size() > 2 && !is_quantity(field); }

/// Whether one of `fields` is also in another row. A repeat of the whole row does not count.
bool recurs(Fields fields, int own_row, const Table& table) {
  NameTable names;
  // Most fields of a large table differ in their last letter, which is quicker to see.
  std::array<bool, 256> last_letters{};
  const auto last_of = [](std::string_view field) {
    return static_cast<unsigned char>(field.empty() ? 0 : field.back());
  };
  for (const std::string_view field : fields) {
    if (!is_blank(field)) names.add(field);
    last_letters[last_of(field)] = true;
  }
  const auto named = [&](std::string_view field) { return last_letters[last_of(field)] && names.has(field); };
  for (int row = own_row + 1; row < table.size(); ++row) {
    if (std::ranges::any_of(table[row], named) && !std::ranges::equal(table[row], table[own_row])) return true;
  }
  return false;
}

bool is_title(const Table& table) {
  const Fields first = table[0];
  if (first.back().ends_with(':') || first[0].starts_with("sep=")) return true;
  std::vector<std::string_view> long_words;
  std::ranges::copy_if(first, std::back_inserter(long_words), is_word);

  // The last rows stand for the data, since the next may be a heading too.
  bool terse = true;
  bool same_width = false;
  std::vector<bool> numeric(first.size(), true);
  for (int row = std::max(table.size() / 2, table.size() - 20); row < table.size(); ++row) {
    terse &= std::ranges::none_of(table[row], is_word);
    same_width |= table[row].size() == first.size();
    for (std::size_t column = 0; column < std::min(first.size(), table[row].size()); ++column) {
      numeric[column] = numeric[column] && is_quantity(table[row][column]);
    }
  }
  const bool prose = !same_width && (table.separator == ' ' ? first.size() > 2 : first[0].contains(' '));
  if (prose && !long_words.empty()) return !recurs(long_words, 0, table);
  const auto heads_numbers = [&](std::size_t column) { return numeric[column] && !is_quantity(first[column]); };
  const bool names_numbers =
      same_width && (heads_numbers(first.size() - 1) || (first.size() > 2 && heads_numbers(0) && heads_numbers(1)));
  return (names_numbers || (terse && !long_words.empty())) && !recurs(first, 0, table);
}

}  // namespace

Columns take_headings(Table& table, Draft& draft) {
  const auto drop_title = [&] {
    draft.warn(cat(draft.line_of(table.where(0)), " was ignored as a heading."));
    table.drop_first_row();
  };
  for (int row = 0; row < std::min(table.size(), kMostHeadingRows); ++row) {
    const auto header = known_header(table[row]);
    if (!header) continue;
    const std::string_view ends[] = {header->names[header->source], header->names[header->target]};
    // "start end" may be an edge, and a title may happen to say "from" and "to".
    const bool is_edge = recurs(ends, row, table) || (table.size() == 1 && is_keyword(ends[0], "start"));
    const bool is_sentence = table.separator == ' ' && table[row].size() > table[table.size() - 1].size();
    if (is_edge || is_sentence) continue;
    for (; row > 0; --row) {
      if (table[0].size() > 1 && recurs(table[0], 0, table) && !is_title(table)) return {};
      drop_title();
    }
    table.drop_first_row();
    return *header;
  }
  for (int row = 0; row < kMostHeadingRows && table.size() > 1 && !is_matrix(table) && is_title(table); ++row) {
    drop_title();
  }
  table.drop_margin();
  // A data frame saved with its row numbers has an empty corner.
  if (table.size() > 1 && table[0].size() > 2 && is_blank(table[0][0]) && table[1][0] == "0" && !is_matrix(table)) {
    const Columns columns{.source = 1, .target = 2, .names = table[0]};
    drop_title();
    return columns;
  }
  if (table.size() > 2 && table[0].size() == 2 && std::ranges::all_of(table[0], is_word) &&
      !recurs(table[0], 0, table)) {
    draft.warn(cat(draft.line_of(table.where(0)), " was read as an edge. If it is a header, delete it."));
  }
  return {};
}

}  // namespace tt::formats
