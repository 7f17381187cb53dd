// Graphs as people type them and as spreadsheets save them. The first notation that accounts for every line reads the
// text; those that are stricter come first. If none does, it is tried again without a title.
#include "base/json.h"
#include "formats/plain/margins.h"
#include "formats/plain/notations.h"
#include "formats/plain/table.h"
#include "formats/readers.h"
#include "paste/arbiter.h"

namespace tt::formats {
namespace {

constexpr int kMostTitles = 10;
constexpr int kNamesJudged = 5000;

template <char kSeparator>
Result<void> read_rows_by(Draft& draft) {
  return read_rows(kSeparator, draft);
}

/// `2 - 1` is a link, and no row of three cells.
Result<void> read_spaced_rows(Draft& draft) {
  const std::string_view text = draft.text();
  const auto last = words(text.substr(text.rfind('\n') + 1));
  return last.size() == 3 && last[1] == "-" && last[2] != "-" ? draft.not_mine() : read_rows(' ', draft);
}

struct Notation {
  Result<void> (*read)(Draft& draft);
  /// It may give a matrix.
  bool has_rows = false;
};
constexpr Notation kNotations[] = {{read_sets},
                                   {read_chains},
                                   {read_links},
                                   {read_neighbours},
                                   {read_sentences},
                                   {read_pairs},
                                   {read_rows_by<'\t'>, true},
                                   {read_rows_by<';'>, true},
                                   {read_rows_by<','>, true},
                                   {read_rows_by<'|'>, true},
                                   {read_spaced_rows, true}};

/// What is in quotes is meant.
Result<void> check_names(const Draft& draft) {
  const std::string_view text = draft.text().substr(0, 1'000'000);
  for (Vertex vertex = 0; vertex < std::min(draft.names().size(), kNamesJudged) && !draft.trusts_names(); ++vertex) {
    const std::string_view name = draft.names()[vertex];
    if (name.empty() || is_name(name)) continue;
    const std::string_view start = name.substr(0, name.find('"'));
    if (!start.empty() && (text.contains(cat('"', start, '"')) || text.contains(cat('\'', start, '\'')))) continue;
    return draft.error(text.data() + (text.contains(name) ? text.find(name) : 0),
                       tr("{text} is no name of a vertex. Give one edge a line, such as “a b” or “a -> b”, with quotes "
                          "around such names",
                          in_quotes(name)));
  }
  return {};
}

/// The names of the first line, if no other line has them. As an edge it would leave the graph in two parts.
std::vector<std::string_view> names_apart(std::string_view line, const graph::Document& document) {
  constexpr std::size_t kMostNames = 8;
  const graph::Graph& graph = document.graph;
  std::vector<Vertex> part{0};
  for (std::size_t next = 0; next < part.size() && graph.size() > 0; ++next) {
    if (!line.contains(document.names[part[next]]) || part.size() > kMostNames) return {};
    for (const auto others : {graph.neighbours(part[next]), graph.sources(part[next])}) {
      for (const Vertex other : others.first(std::min(others.size(), kMostNames))) {
        if (std::ranges::count(part, other) == 0) part.push_back(other);
      }
    }
  }
  std::vector<std::string_view> names;
  for (const Vertex vertex : part) {
    if (std::ssize(part) < graph.size()) names.push_back(document.names[vertex]);
  }
  return names;
}

/// "Town 1" and "Town 2", or "u" and "v".
bool are_twins(std::span<const std::string_view> names) {
  if (names.size() != 2 || names[0].size() != names[1].size() || names[0].empty()) return false;
  const std::string endings{lower(names[0].back()), lower(names[1].back())};
  const std::string_view stem = names[0].substr(0, names[0].size() - 1);
  return names[1].starts_with(stem) &&
         (stem.empty() ? is_among(endings, "uv ij") : is_wordy(stem) && is_among(endings, "12 ab"));
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

enum class Heading { No, Perhaps, Yes };

/// Whether the first line, which was read as a part of the graph, is a title or a header.
Heading judge_first_line(std::string_view text, const graph::Document& document) {
  const std::string_view line = take_content_line(text);
  const auto names = names_apart(line, document);
  if (names.empty() || std::ranges::any_of(names, is_quantity)) return Heading::No;
  if (known_header(names)) return Heading::Yes;
  if (has_link(line, true) && names.size() > 1) return Heading::No;
  const bool is_underlined = is_rule(text.substr(0, text.find('\n')));
  const auto others = std::span(document.names).last(std::min<std::size_t>(document.names.size() - names.size(), 20));
  const auto is_like_first = [&](const std::string& name) {
    if (is_quantity(name)) return false;
    if (are_twins(names))
      return names[0].size() == 1 ? name.size() == 1 && std::abs(name[0] - names[0][0]) < 3
                                  : name.starts_with(names[0].substr(0, 3));
    return is_wordy(name) || std::ranges::none_of(names, is_wordy);
  };

  const auto cells = items_in(take_content_line(text), "\t;,| ");
  const bool heads_numbers =
      !has_digit(line) && std::ranges::any_of(cells, is_quantity) && items_in(line, "\t;,| ").size() > 2;
  const bool is_title = names.size() == 1 && (speaks_of_graphs(names[0]) || words(names[0]).size() > 2);
  if (is_underlined || heads_numbers || is_title || std::ranges::none_of(others, is_like_first)) return Heading::Yes;
  const bool is_serial = std::ranges::all_of(names, has_digit) && std::ranges::any_of(others, has_digit);
  return std::ranges::any_of(names, is_wordy) && !is_serial ? Heading::Perhaps : Heading::No;
}

/// A title that names vertices may be an edge that was not understood.
bool may_be_data(std::string_view title, const graph::Document& document) {
  if (title.ends_with(':') || speaks_of_graphs(title)) return false;
  int weight = 0;
  for (const std::string_view word : items_in(title, " \t,;|.-")) {
    if (std::ranges::count(document.names, word) > 0) weight += is_wordy(word) ? 2 : 1;
  }
  return weight > 1;
}

class PlainReader {
 public:
  PlainReader(std::string_view text, Options options) : whole_(text), text_(text), options_(options) {}

  Reading<graph::Document> read() {
    while (true) {
      Reading<graph::Document> document = read_body();
      if (!document && !document.error().message.empty()) return document;
      std::string_view rest = text_;
      const std::string_view line = take_content_line(rest);
      const bool may_skip = std::ssize(titles_) < kMostTitles && !trim(rest).empty();
      if (document && !titles_.empty() && std::ssize(titles_) > document->graph.edge_count())
        return refuse_title(titles_[0]);
      if (document) {
        const auto data =
            std::ranges::find_if(titles_, [&](std::string_view title) { return may_be_data(title, *document); });
        if (data != titles_.end() && options_.header != true) return refuse_title(*data);
        const Heading heading = may_skip && !has_header_ ? judge_first_line(text_, *document) : Heading::No;
        if (heading == Heading::No || options_.header == false) return document;
        if (heading == Heading::Perhaps && !options_.header) return ask_about(line);
      } else if (!may_skip || !is_wordy(line) ||
                 (has_link(line, false) && !line.ends_with(':') && !speaks_of_graphs(line))) {
        return refusals_.decide("");
      }
      titles_.push_back(line);
      text_ = rest;
    }
  }

 private:
  Draft new_draft() const {
    Draft draft(text_, options_, static_cast<int>(std::count(whole_.data(), text_.data(), '\n')));
    draft.fold_widths();
    if (options_.format != Format::Auto) draft.trust_names();
    // A title or a first comment may give the direction, as in the files of SNAP and KONECT.
    std::string_view comment = trim(whole_);
    const bool has_comment = comment.starts_with('#') || comment.starts_with('%');
    const std::string_view opening = has_comment ? take_line(comment) : titles_.empty() ? "" : titles_[0];
    for (const std::string_view word : items_in(opening.substr(0, 200), " #%:()")) {
      if (is_among(word, "directed asym undirected sym") && !opening.contains("not "))
        draft.state_direction(is_among(word, "directed asym"));
    }
    return draft;
  }

  /// A refusal with no message leaves it to the titles.
  Reading<graph::Document> read_body() {
    for (const Notation& notation : kNotations) {
      if (options_.format == Format::Matrix && !notation.has_rows) continue;
      Draft draft = new_draft();
      Result<void> read = notation.read(draft);
      if (read) read = check_names(draft);
      if (read) {
        has_header_ = (draft.trusts_names() && options_.format == Format::Auto) || draft.format() == Format::Matrix ||
                      notation.read == read_sets;
        for (const std::string_view title : titles_)
          draft.remark(tr("Line {line} was ignored as a heading.", line_of(title)));
        return draft.finish();
      }
      const bool is_under_header = draft.trusts_names() && options_.format == Format::Auto;
      if (read.error().kind == Error::Kind::Limit || is_under_header) return Failure(read.error());
      Refusal refusal = draft.refusal(std::move(read.error()));
      const bool is_question = refusal.is_question;
      refusals_.reject(is_question ? PTRDIFF_MAX : draft.line_reached(), std::move(refusal));
      if (is_question) break;
    }
    return std::unexpected(Refusal());
  }

  std::string line_of(std::string_view line) const { return cat(1 + std::count(whole_.data(), line.data(), '\n')); }

  std::unexpected<Refusal> ask_about(std::string_view line) const {
    return std::unexpected(
        question(tr("Line {line}, {text}, could be a heading or a part of the graph.", line_of(line), in_quotes(line)),
                 {header_choice(true), header_choice(false)}));
  }

  Reading<graph::Document> refuse_title(std::string_view line) {
    Refusal refusal = refusals_.decide("").error();
    if (!refusal.is_question) refusal = not_an_edge(line, Draft(whole_, options_)).error();
    if (!refusal.is_question) refusal.choices = {header_choice(true)};
    return std::unexpected(std::move(refusal));
  }

  std::string_view whole_;
  /// What is left below the titles.
  std::string_view text_;
  Options options_;
  std::vector<std::string_view> titles_;
  /// The notation has dealt with any header itself.
  bool has_header_ = false;
  Arbiter<graph::Document> refusals_;
};

}  // namespace

bool looks_like_marked_edges(std::string_view text) {
  skip_spaces(text);
  const std::string_view line = trim(take_line(text));
  if (line != "# Directed edge list" && line != "# Undirected edge list") return false;
  // People write such comments too, above anything.
  const auto is_bare = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.' || (c & 0x80) != 0; };
  for (int count = 0; count < 200 && !text.empty(); ++count) {
    std::string_view row = trim(take_line(text));
    for (int end = 0; end < 2; ++end, take_prefix(row, " ")) {
      if (!row.starts_with('"')) {
        take_while(row, is_bare);
      } else if (!take_json_string(row)) {
        return false;
      }
    }
    if (!row.empty()) return false;
  }
  return true;
}

Result<void> read_marked_edges(Draft& draft) {
  draft.state_direction(trim(draft.text()).starts_with("# Directed"));
  TT_TRY(const Table table, cut_rows(' ', true, draft));
  return read_edge_rows(table, {}, draft);
}

Reading<graph::Document> read_plain_text(std::string_view text, const Options& options) {
  // A question may follow the graph.
  text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
  const std::size_t last = text.rfind('\n');
  if (text.ends_with('?') && last != kNowhere && words(text.substr(last)).size() > 3) text = text.substr(0, last);
  const auto bare = without_margins(text);
  return PlainReader(bare ? *bare : text, options).read();
}

}  // namespace tt::formats
