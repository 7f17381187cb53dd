#include "formats/read.h"

#include "formats/plain/notations.h"
#include "formats/readers.h"
#include "paste/source_code.h"
#include "paste/tidy.h"

namespace tt::formats {
namespace {

constexpr std::size_t kMostMegabytes = 200;
constexpr std::size_t kBytesForDetection = 1'000'000;

using Reader = Result<void> (*)(Draft&);

struct Syntax {
  bool (*matches)(std::string_view text);
  Reader read;
  /// It quotes its names, so that they come back exactly as they were written.
  bool has_exact_names;
  /// The values of `format` that choose it.
  Format first;
  Format last = first;
};

/// The more distinctive come first.
constexpr Syntax kSyntaxes[] = {
    {looks_like_marked_edges, read_marked_edges, true, Format::Auto},
    {looks_like_mermaid, read_mermaid, true, Format::Mermaid},
    {looks_like_graph6, read_graph6, false, Format::Graph6, Format::Digraph6},
    {looks_like_xml, read_xml, true, Format::Graphml},
    {looks_like_xml, read_xml, true, Format::Gexf},
    {looks_like_matrix_market, read_matrix_market, false, Format::Mtx},
    {looks_like_pajek, read_pajek, false, Format::Pajek},
    {looks_like_dot, read_dot, true, Format::Dot},
    {looks_like_gml, read_gml, true, Format::Gml},
    {looks_like_hcp, read_hcp, false, Format::Hcp},
    {looks_like_dimacs, read_dimacs, false, Format::Dimacs, Format::Pace},
    {looks_like_literal, read_literal, true, Format::Json},
};
constexpr Syntax kPlainText{nullptr, nullptr, false, Format::Edges, Format::Matrix};

const Syntax& syntax_for(Format format, std::string_view text) {
  const bool is_plain = format >= kPlainText.first && format <= kPlainText.last;
  for (const Syntax& syntax : kSyntaxes) {
    // Only graph6 is known by the length of a line, which may be the whole text.
    const std::string_view seen = syntax.read == read_graph6 ? text : text.substr(0, kBytesForDetection);
    // These hold edges, lists or a matrix, whichever the setting says.
    const bool is_open = syntax.read == read_literal || syntax.read == read_marked_edges || syntax.read == read_mermaid;
    if (format == Format::Auto || (is_plain && is_open) ? syntax.matches(seen)
                                                        : format >= syntax.first && format <= syntax.last) {
      return syntax;
    }
  }
  return kPlainText;
}

[[gnu::noinline]] std::size_t count_arrows(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 1; at < text.size(); ++at) count += text[at] == '>' && text[at - 1] == '-' ? 1 : 0;
  return count;
}

/// So many arrows are too many edges in any format, and are quicker to count than to read.
bool has_too_many_arrows(std::string_view text) {
  constexpr std::size_t kShortestLink = 5;
  if (text.size() < kShortestLink * kMostEdges || !text.substr(0, 1000).contains("->")) return false;
  std::size_t arrows = 0;
  while (!text.empty() && arrows <= kMostEdges) arrows += count_arrows(take(text, 100'000));
  return arrows > kMostEdges;
}

Reading<graph::Document> read_as(const Syntax& syntax, std::string_view text, const Options& options) {
  Draft draft(text, options);
  if (const std::size_t zero = text.find('\0'); zero != kNowhere) {
    return draft.error(&text[zero], tr("there is binary data here, and a graph must be text"));
  }
  if (syntax.read == nullptr) return read_plain_text(text, options);
  if (auto read = syntax.read(draft); !read) return std::unexpected(draft.refusal(std::move(read.error())));
  return draft.finish();
}

/// A syntax that is known by sight is not plain text, even below a title or a comment. This blanks those.
void drop_titles_above_syntax(std::string& text) {
  constexpr int kMostTitles = 3;
  const bool has_comment = trim(text).starts_with("(*");
  if (!has_comment && &syntax_for(Format::Auto, text) != &kPlainText) return;
  std::string_view rest = text;
  for (int count = 0; count < kMostTitles; ++count) {
    const std::string_view title = take_content_line(rest);
    if (!is_wordy(title) || has_link(title, false) || title.find_first_of("=[{\t") != kNowhere) return;
    const Syntax& syntax = syntax_for(Format::Auto, rest);
    const bool is_sure = syntax.read != nullptr && syntax.read != read_graph6 && syntax.read != read_dimacs;
    if (!is_sure || lower(title).contains("vertices:") || lower(title).contains("nodes:")) continue;
    for (char& c : std::span(text).first(text.size() - rest.size())) c = c == '\n' ? c : ' ';
    return;
  }
}

/// What is plainly in one format is not read as lines of names, whatever the setting says.
Reading<void> refuse_other_format(std::string_view text, const Options& options) {
  const Syntax& found = syntax_for(Format::Auto, text);
  if (found.read == nullptr || found.read == read_marked_edges || found.read == read_literal ||
      found.read == read_graph6)
    return {};
  Draft draft(text, {.index = options.index});
  if (!found.read(draft)) return {};
  Draft other(text, {});
  other.offer(draft.format());
  return std::unexpected(
      other.refusal({.message = tr("This looks like {format}, but format is {setting}.", title_of(draft.format()),
                                   keyword_at(static_cast<int>(options.format), kFormatKeywords))}));
}

}  // namespace

Reading<graph::Document> read_graph(graph::Source source) {
  const Options options{
      .format = source.format, .directed = source.directed, .header = source.header, .index = source.index};
  if (!source.text.given()) return input_error(tr("graph is missing. Give the graph as text, such as “a-b b-c”."));
  std::string text = source.text.take();
  if (text.size() > kMostMegabytes * 1'000'000)
    return limit_error(tr("This text is larger than {size} MB, which is the limit.", kMostMegabytes));
  if (text.starts_with("PK\3\4"))
    return input_error(tr("This is a zip archive or a workbook. Unpack it, or save the sheet as CSV."));
  if (has_too_many_arrows(text)) return too_many_edges();
  tidy(text);
  drop_titles_above_syntax(text);
  if (!is_all_ascii(text) && !syntax_for(options.format, text).has_exact_names) narrow_separators(text);
  const Syntax& syntax = syntax_for(options.format, text);
  const bool guesses = syntax.first == Format::Edges || syntax.read == read_literal;
  if (syntax.first == Format::Edges && options.format != Format::Auto) TT_ENSURE(refuse_other_format(text, options));
  const std::string_view foreign = guesses && options.format == Format::Auto ? foreign_format_of(text) : "";
  if (!foreign.empty()) return foreign_format(foreign);
  // Lines of names are what is left when nothing else fits, so a program must not get that far.
  const SourceCode code =
      guesses && options.format == Format::Auto ? find_source_code(text).language : SourceCode::None;
  auto document =
      code != SourceCode::None && syntax.read != read_literal ? input_error("") : read_as(syntax, text, options);
  if (document || code == SourceCode::None) return document;
  document.error().code = code;
  document.error().message =
      tr("This looks like source code. Paste only the graph, or what the program prints, such as “a b” or “a -> b” "
         "for each edge.");
  return document;
}

}  // namespace tt::formats
