// Mermaid's flowcharts: statements such as `A[Start] -->|yes| B & C`. Subgraphs and styles only change the picture.
#include <utility>

#include "base/settings.h"
#include "formats/plain/lines.h"
#include "formats/readers.h"

namespace tt::formats {
namespace {

bool is_id_character(char c) {
  return is_letter(c) || is_digit(c) || (c & 0x80) != 0 || std::string_view("_/#?!$+*'").contains(c);
}
bool is_stroke(char c) { return c == '-' || c == '=' || c == '.' || c == '~'; }
void skip_blanks(std::string_view& text) {
  take_while(text, [](char c) { return c == ' ' || c == '\t'; });
}

/// A directive, `%%{init: …}%%`, may take several lines.
std::string_view skip_comment(std::string_view& text) {
  if (text.starts_with("%%{") && text.contains("}%%")) take(text, text.find("}%%"));
  return take_line(text);
}

/// Up to the first `end` that is not in quotes.
std::string_view take_unquoted(std::string_view& text, std::string_view ends) {
  bool quoted = false;
  return take_while(text, [&](char c) { return (quoted = quoted != (c == '"')) || !ends.contains(c); });
}

/// Past the front matter, the comments and the first word, if that says that this is a flowchart.
bool take_chart_header(std::string_view& text) {
  skip_spaces(text);
  if (take_prefix(text, "---\n")) take(text, std::min(text.find("\n---"), text.size()) + 4);
  for (skip_spaces(text); text.starts_with("%%"); skip_spaces(text)) skip_comment(text);
  const std::string_view word = take_while(text, [](char c) { return is_letter(c) || c == '-'; });
  skip_blanks(text);
  const std::string_view direction =
      take_while(text, [](char c) { return is_letter(c) || c == '<' || c == '>' || c == '^'; });
  skip_blanks(text);
  const bool ends = text.empty() || text[0] == '\n' || text[0] == ';' || text[0] == '%' || text.contains("--");
  if (word != "graph" && word != "flowchart" && word != "flowchart-elk") return false;
  const bool has_links = text.contains("--") || text.contains("-.") || text.contains("==") || word != "graph";
  if (direction.empty())
    return (text.starts_with('\n') || text.starts_with(';')) && has_links && !trim(text).starts_with('{');
  return is_among(direction, "td tb bt lr rl br v ^ < >") && ends && !trim(text).starts_with('{');
}

/// `#35;` and `#quot;` are characters.
std::string label_of(std::string_view text) {
  text = trim(text);
  if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
  const bool is_markdown = text.size() > 1 && text.starts_with('`') && text.ends_with('`');
  std::string plain(is_markdown ? text.substr(1, text.size() - 2) : text);
  if (is_markdown) std::erase(plain, '*');
  for (const std::string_view line_end : {"<br>", "<br/>", "<br />", "\n"}) {
    for (std::size_t at = 0; (at = plain.find(line_end, at)) != kNowhere;) plain.replace(at, line_end.size(), " ");
  }
  text = plain;
  if (text.starts_with("fa:fa-") && text.contains(' ')) take(text, text.find(' ') + 1);
  std::string label;
  while (true) {
    label += take(text, text.find('#'));
    if (!take_prefix(text, "#")) return label;
    const std::size_t length = text.substr(0, 8).find(';');
    const int named = keyword_index(text.substr(0, length), "quot amp lt gt");
    const auto code = length == kNowhere ? std::nullopt
                      : named >= 0       ? "\"&<>"[named]
                                         : parse_integer(text.substr(0, length));
    append_code_point(label, static_cast<char32_t>(code.value_or('#')));
    if (code) take(text, length + 1);
  }
}

class MermaidReader {
 public:
  explicit MermaidReader(Draft& draft) : draft_(draft), text_(draft.text()) {}

  Result<void> read() {
    if (!take_chart_header(text_)) return draft_.error(text_.data(), tr("expected “flowchart” or “graph”"));
    while (take_while(text_, [](char c) { return is_space(c) || c == ';'; }), !text_.empty())
      TT_ENSURE(read_statement());
    for (int group = 0; group < groups_.size(); ++group) {
      if (!draft_.has(groups_[group])) continue;
      return input_error(tr("An edge ends at the subgraph {name}, which is no vertex.", in_quotes(groups_[group])));
    }
    return {};
  }

 private:
  struct Link {
    bool forwards = false;
    bool backwards = false;
    bool visible = true;
  };

  [[gnu::noinline]] Result<void> read_statement() {
    std::string_view rest = text_;
    const std::string_view word = take_while(rest, is_id_character);
    skip_blanks(rest);
    if (text_.starts_with("%%")) {
      if (trim(skip_comment(text_)) == "%% directed") draft_.state_direction(true);
      return {};
    }
    // The properties of an edge, and a description of several lines.
    if ((edge_ids_.has(word) && take_prefix(rest, "@")) || (word == "accDescr" && rest.starts_with('{'))) {
      take_unquoted(text_ = rest, "}");
      take(text_, 1);
      return {};
    }
    if (is_among(word, "subgraph end direction style classdef class click linkstyle acctitle accdescr") &&
        word[0] == lower(word[0]) &&
        (rest.empty() || !(is_stroke(rest[0]) || std::string_view("[({&@").contains(rest[0])))) {
      if (word == "subgraph") groups_.add(take_while(rest, is_id_character));
      word.starts_with("acc") || word == "click" ? take_line(text_) : take_unquoted(text_, ";\n");
      return {};
    }
    TT_ENSURE(read_nodes(from_));
    while (const auto link = take_link()) {
      TT_ENSURE(read_nodes(to_));
      TT_ENSURE(draft_.check_limits(std::int64_t{std::ssize(from_)} * std::ssize(to_)));
      for (const Vertex from : link->visible ? std::span(from_) : std::span<Vertex>()) {
        for (const Vertex to : to_)
          draft_.add_edge(from, to, link->forwards && !link->backwards ? Way::OneWay : Way::BothWays);
      }
      from_.swap(to_);
    }
    if (text_.empty() || text_[0] == '\n' || text_[0] == ';' || text_.starts_with("%%")) return {};
    return draft_.error(text_.data(),
                        tr("expected a link such as “-->”, not {text}", in_quotes(text_.substr(0, text_.find('\n')))));
  }

  Result<void> read_nodes(std::vector<Vertex>& nodes) {
    nodes.clear();
    do {
      skip_spaces(text_);
      // A single hyphen or full stop is a part of an id.
      const auto in_id = [&](std::size_t at) { return at < text_.size() && is_id_character(text_[at]); };
      std::size_t length = 0;
      while (in_id(length) || (length > 0 && in_id(length + 1) && (text_[length] == '-' || text_[length] == '.')))
        ++length;
      if (length == 0) return draft_.error(text_.data(), tr("an edge here lacks one of its vertices"));
      nodes.push_back(draft_.vertex(take(text_, length)));
      skip_class();
      TT_ENSURE(read_shape(nodes.back()));
      if (text_.starts_with("@{")) TT_ENSURE(read_shape(nodes.back()));
      skip_class();
      skip_blanks(text_);
    } while (take_prefix(text_, "&"));
    return draft_.check_limits();
  }

  void skip_class() {
    if (!take_prefix(text_, ":::")) return;
    do take_while(text_, is_id_character);
    while (text_.size() > 1 && is_id_character(text_[1]) && take_prefix(text_, "-"));
  }

  /// The `label` in `@{ shape: rect, label: "A" }`.
  void read_properties(Vertex vertex, std::string_view properties) {
    for (; !properties.empty(); take(properties, 1)) {
      std::string_view property = trim(take_unquoted(properties, ",\n"));
      if (trim(take(property, property.find(':'))) != "label" || !take_prefix(property, ":")) continue;
      draft_.label(vertex, label_of(unquoted(trim(property))));
    }
  }

  Result<void> read_shape(Vertex vertex) {
    const bool has_attributes = take_prefix(text_, "@");
    if (text_.starts_with(" [") || text_.starts_with(" (")) take(text_, 1);
    if (text_.empty() || !std::string_view("[({>").contains(text_[0])) return {};
    const char* start = text_.data();
    int depth = 0;
    bool quoted = false;
    const std::string_view shape = take_while(text_, [&, first = true](char c) mutable {
      if (!std::exchange(first, false) && depth == 0) return false;
      quoted = quoted != (c == '"');
      if (!quoted)
        depth += c == '[' || c == '(' || c == '{' || (c == '>' && depth == 0) ? 1
                 : c == ']' || c == ')' || c == '}'                           ? -1
                                                                              : 0;
      return quoted || c != '\n' || has_attributes;
    });
    if (depth != 0) return draft_.error(start, tr("the bracket that opens here is never closed"));
    // A slant is a part of the frame only if the label has one at each end.
    std::size_t frame = 1;
    const auto closes = [&](char c) {
      return c == '(' ? ")" : c == '[' ? "]" : c == '{' ? "}" : c == '/' || c == '\\' ? "/\\" : "";
    };
    while (2 * frame + 2 <= shape.size() &&
           std::string_view(closes(shape[frame])).contains(shape.end()[-1 - static_cast<int>(frame)]))
      ++frame;
    const std::string_view inside = shape.substr(frame, shape.size() - 2 * frame);
    has_attributes ? read_properties(vertex, inside) : draft_.label(vertex, label_of(inside));
    return {};
  }

  /// Such as `-->`, `-.-`, `<==>`, `o--o`, `-- text -->` or `-->|text|`.
  std::optional<Link> take_link() {
    std::string_view rest = text_;
    Link link;
    // An edge may have an id: `e1@-->`.
    std::string_view after_id = rest;
    const std::string_view id = take_while(after_id, [](char c) { return is_id_character(c) || c == '-'; });
    if (!id.empty() && is_id_character(id[0]) && take_prefix(after_id, "@")) {
      edge_ids_.add(id);
      rest = after_id;
    }
    if (rest.size() > 1 && std::string_view("<ox").contains(rest[0]) && is_stroke(rest[1]))
      link.backwards = !take(rest, 1).empty();
    std::string_view stroke = take_while(rest, is_stroke);
    if (stroke.size() < 2) return std::nullopt;
    link.visible = stroke[0] != '~';
    const auto at_head = [&] { return !rest.empty() && (rest[0] == '>' || rest[0] == 'o' || rest[0] == 'x'); };
    if (stroke.size() == 2 && !at_head()) {
      if (trim(rest).starts_with('"')) take(rest, rest.find('"', rest.find('"') + 1));
      const std::size_t end = rest.substr(0, rest.find('\n')).find(stroke == "-." ? ".-" : stroke);
      if (end != kNowhere) {
        take(rest, end);
        take_while(rest, is_stroke);
        draft_.ignore("label");
      }
    }
    link.forwards = at_head() && !take(rest, 1).empty();
    skip_blanks(rest);
    if (take_prefix(rest, "|")) {
      take_unquoted(rest, "|");
      take(rest, 1);
      draft_.ignore("label");
    }
    text_ = rest;
    return link;
  }

  Draft& draft_;
  std::string_view text_;
  NameTable groups_;
  NameTable edge_ids_;
  std::vector<Vertex> from_;
  std::vector<Vertex> to_;
};

}  // namespace

bool looks_like_mermaid(std::string_view text) { return take_chart_header(text); }

Result<void> read_mermaid(Draft& draft) {
  draft.set_format(Format::Mermaid);
  draft.state_direction(false);
  return MermaidReader(draft).read();
}

}  // namespace tt::formats
