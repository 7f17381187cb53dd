// Lines in which arrows or dashes show the edges.
#include <span>

#include "formats/plain/notations.h"
#include "paste/tokens.h"

namespace tt::formats {
namespace {

using Kind = Token::Kind;

/// A line as the texts between its links and separators.
struct Segment {
  std::string_view text;
  /// What follows it: a link, a separator, or a sign for the end.
  Token after;

  bool is_linked() const { return after.is_arrow() || after.kind == Kind::Dash; }
};

class LineCutter {
 public:
  /// Whether the last line had a weight or a label in brackets, after a colon or inside an arrow.
  bool had_data = false;

  /// A hyphen is a link only with `hyphens`, and on a line that has no other.
  std::span<const Segment> cut(std::string_view line, bool hyphens) {
    if (!line.contains('"')) line = line.substr(0, line.find(" # "));
    tokenise(line, tokens_);
    cut_tokens(false);
    if (hyphens && std::ranges::none_of(segments_, &Segment::is_linked)) cut_tokens(true);
    return segments_;
  }

 private:
  bool is_link(std::size_t at, bool hyphens) const {
    if (at >= tokens_.size() || (tokens_[at].kind != Kind::Dash && !tokens_[at].is_arrow())) return false;
    const bool is_apart = tokens_[at].spaced && (at + 1 == tokens_.size() || tokens_[at + 1].spaced);
    return hyphens || tokens_[at].is_arrow() || is_apart || tokens_[at].text.starts_with("--");
  }

  /// The index of the last token of what is in quotes or brackets there.
  std::size_t end_of_enclosed(std::size_t at) const {
    const std::string_view rest(tokens_[at].begin(), tokens_.back().end());
    const bool is_bracket = rest[0] == '[' || rest[0] == '{';
    const std::size_t length = is_bracket ? std::min(rest.find_first_of("]}"), rest.size()) + 1 : enclosed_length(rest);
    while (at + 1 < tokens_.size() && tokens_[at + 1].begin() < rest.data() + length) ++at;
    return at;
  }

  void cut_tokens(bool hyphens) {
    segments_.assign(1, {});
    had_data = false;
    bool in_list = false;
    const bool has_bullet = tokens_.size() > 2 && tokens_[1].spaced && is_among(tokens_[0].text, "- * •");
    const bool has_number =
        tokens_.size() > 4 && tokens_[0].kind == Kind::Number && is_among(tokens_[1].text, ". )") && tokens_[2].spaced;
    for (std::size_t at = has_bullet ? 1 : has_number ? 2 : 0; at < tokens_.size(); ++at) {
      const Token& token = tokens_[at];
      std::string_view& text = segments_.back().text;
      const bool is_target = segments_.size() > 1;
      // An arrow may carry a weight, as `--5-->` does.
      const std::size_t head = at + (token.kind == Kind::Dash ? 2 : 1);
      if (token.spaced && token.text[0] == '-' && !text.empty() && head + 1 < tokens_.size() && is_link(head, true) &&
          tokens_[head + 1].spaced && is_digit(tokens_[head - 1].text.back()) && !tokens_[head].spaced &&
          !tokens_[at + 1].spaced) {
        had_data = true;
        end_segment(tokens_[at = head]);
      } else if (is_link(at, hyphens) || token.kind == Kind::Separator) {
        end_segment(token);
      } else if (is_target && text.empty() && !in_list && (token.symbol == '[' || token.symbol == '{')) {
        in_list = true;
      } else if (in_list && (token.symbol == ']' || token.symbol == '}')) {
        in_list = at + 1 < tokens_.size() && tokens_[at + 1].kind != Kind::Separator;
      } else if (is_target && !text.empty() && skip_data(at)) {
        had_data = true;
      } else {
        if (text.empty() || token.symbol == '(')
          at = token.symbol == '[' || token.symbol == '{' ? at : end_of_enclosed(at);
        text = {text.empty() ? token.begin() : text.data(), tokens_[at].end()};
      }
    }
    if (in_list) segments_.back().text = "[";
  }

  void end_segment(const Token& token) {
    segments_.back().after = token;
    segments_.emplace_back();
  }

  /// `[weight=3]`, `(3 km)`, `: 3` or `= 3`. "Paris (Nord)" is a name.
  bool skip_data(std::size_t& at) const {
    const Token& token = tokens_[at];
    if (token.kind == Kind::Colon && !std::string_view(token.begin(), tokens_.back().end()).starts_with("://")) {
      while (at + 1 < tokens_.size() && tokens_[at + 1].kind != Kind::Separator && !tokens_[at + 1].is_arrow()) ++at;
      return true;
    }
    const std::size_t end = token.kind == Kind::Open ? end_of_enclosed(at) : at;
    const std::string_view inside(token.begin(), tokens_[end].end());
    if (token.kind != Kind::Open || (token.symbol == '(' && std::ranges::none_of(inside, is_digit))) return false;
    at = end;
    return true;
  }

  Tokens tokens_;
  std::vector<Segment> segments_;
};

class LinkReader {
 public:
  explicit LinkReader(Draft& draft) : draft_(draft) {}

  /// The sources on the first lines show which words make one name, and whether a last number is a weight.
  void survey(std::span<const std::string_view> lines) {
    std::vector<std::string_view> last_numbers;
    for (const std::string_view line : lines) {
      const auto segments = cutter_.cut(line, true);
      if (!segments[0].is_linked()) continue;
      sources_repeat_ |= sources_.has(segments[0].text);
      sources_.add(segments[0].text);
      const auto last = words(segments.back().text);
      if (segments.size() == 2 && last.size() == 2 && is_quantity(last[1])) last_numbers.push_back(last[1]);
    }
    const auto is_source = [&](std::string_view name) { return sources_.has(name); };
    are_weighted_ =
        last_numbers.size() == lines.size() && (sources_repeat_ || !std::ranges::all_of(last_numbers, is_source));
  }

  /// Nearly every line of a large file is two bare names and an arrow. False if this one is not.
  [[gnu::noinline]] bool read_bare(std::string_view line) {
    const auto is_bare = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    const std::string_view from = take_while(line, is_bare);
    skip_spaces(line);
    const bool is_arrow = take_prefix(line, "->");
    if (from.empty() || !(is_arrow || take_prefix(line, "--") || take_prefix(line, "-"))) return false;
    skip_spaces(line);
    if (line.empty() || !std::ranges::all_of(line, is_bare)) return false;
    draft_.add_edge(from, line, is_arrow ? Way::OneWay : Way::Unstated);
    return true;
  }

  Result<void> read(std::string_view line) {
    const std::span<const Segment> segments = cutter_.cut(line, true);
    const auto links = std::ranges::count_if(segments, &Segment::is_linked);
    if (cutter_.had_data) draft_.ignore("weight");
    const Token* link = nullptr;
    std::string_view source;
    bool after_link = false;
    for (const Segment& segment : segments) {
      std::vector<std::string_view> names = names_in(segment, link, source);
      const bool is_tight = link != nullptr && link->kind == Kind::Dash && !link->spaced;
      if (after_link && names.empty() && (link->kind != Kind::Arrow || segment.is_linked()))
        return draft_.error(line.data(), tr("an edge here lacks one of its vertices"));
      if (segment.is_linked() && names.empty())
        return draft_.error(line.data(), tr("an edge here has no first vertex"));
      // In `a -> b b -> c` and `a -> b, c -> d` the last name starts another edge.
      const std::string_view next_source = segment.is_linked() ? names.back() : source;
      if (segment.is_linked() && (!after_link || names.size() > 1)) names.pop_back();
      // In a table, a cell may have a dash in it.
      const bool is_cell =
          !after_link && !names.empty() &&
          (link == nullptr || (links == 1 && link->kind == Kind::Dash && (is_tight || sources_repeat_)));
      if (is_cell) return not_an_edge(line, draft_);
      for (const std::string_view name : names) {
        const bool is_target = after_link || link->is_arrow() || links == 1;
        is_target ? join(source, name, *link) : void(draft_.vertex(unquoted(name)));
      }
      source = next_source;
      after_link = segment.is_linked();
      if (after_link) draft_.vertex(unquoted(source));
      if (after_link) link = &segment.after;
    }
    return draft_.check_limits();
  }

 private:
  /// Terse words are separate names, as in `a -> b c`; others are one, as in `Boston -> New York`.
  std::vector<std::string_view> names_in(const Segment& segment, const Token* link, std::string_view source) {
    const std::string_view text = segment.text;
    if (text.empty()) return {};
    if (link == nullptr || sources_.has(text)) return {text};
    std::vector<std::string_view> parts = items_in(text, " \t");
    const auto weight = std::find_if(parts.begin() + (link->end() + 3 < text.data() || link->end()[0] == ',' ? 0 : 1),
                                     parts.end(), is_quantity);
    const bool is_like_source = source.contains(' ') && is_quantity(words(source).back());
    const bool are_weights = are_weighted_ || !is_quantity(source) || link->kind == Kind::Dash;
    const bool follows_separator = trim({link->end(), text.data()}).size() > 1 && weight == parts.begin();
    const bool is_weight = weight != parts.end() && parts.end() - weight <= 2 && are_weights && !is_like_source &&
                           !segment.is_linked() &&
                           (weight != parts.begin() || (follows_separator && (!is_quantity(source) || !link->spaced)));
    if (is_weight) draft_.ignore("weight");
    if (is_weight) parts.erase(weight, parts.end());
    const bool parts_edges = segment.is_linked() && parts.size() == 2 && !link->spaced && !source.contains(' ');
    if (parts.size() < 2 || parts_edges || (std::ranges::none_of(parts, is_wordy) && !source.contains(' ')))
      return parts;
    return {{parts.front().begin(), parts.back().end()}};
  }

  void join(std::string_view source, std::string_view target, const Token& link) {
    const Vertex left = draft_.vertex(unquoted(source));
    const Vertex right = draft_.vertex(unquoted(target));
    const bool backwards = link.kind == Kind::BackArrow;
    const Way way = link.kind == Kind::Dash          ? Way::Unstated
                    : link.kind == Kind::TwoWayArrow ? Way::BothWays
                                                     : Way::OneWay;
    draft_.add_edge(backwards ? right : left, backwards ? left : right, way);
  }

  Draft& draft_;
  LineCutter cutter_;
  NameTable sources_;
  bool sources_repeat_ = false;
  bool are_weighted_ = false;
};

/// In `Jean-Luc Marie` over `Marie Zoë`, the words stand in pairs and come again, so their hyphens are no links.
bool has_hyphenated_names(std::span<const std::string_view> lines) {
  NameTable names;
  int count = 0;
  bool has_bare_name = false;
  for (const std::string_view line : lines) {
    const auto items = items_in(line, " \t,;");
    if (items.size() < 2 || has_link(line, false) || (items.size() > 2 && !is_quantity(items[2]))) return false;
    if (is_quantity(items[1]) && has_link(items[0], true)) return false;
    for (const std::string_view item : std::span(items).first(2)) names.add(item);
    has_bare_name |= !has_link(line, true);
    count += 2;
  }
  return names.size() < count || has_bare_name;
}

}  // namespace

Failure not_an_edge(std::string_view line, const Draft& draft) {
  return draft.error(line.data(), tr("expected an edge such as “a-b”, not {text}", in_quotes(line)));
}

bool has_link(std::string_view line, bool hyphens) {
  if (line.find_first_of("-=\xE2") == kNowhere) return false;
  return std::ranges::any_of(LineCutter().cut(line.substr(0, 2000), hyphens), &Segment::is_linked);
}

Result<void> read_link_line(std::string_view line, Draft& draft) { return LinkReader(draft).read(line); }

Result<void> read_links(Draft& draft) {
  const auto lines = first_lines(draft.text());
  const auto linked = std::ranges::count_if(lines, [](std::string_view line) { return has_link(line, true); });
  const auto pairs =
      std::ranges::count_if(lines, [](std::string_view line) { return !has_link(line, true) && line.contains(' '); });
  if (linked == 0 || pairs > linked + 10 || has_hyphenated_names(lines)) return draft.not_mine();
  LinkReader reader(draft);
  reader.survey(lines);
  std::string_view text = draft.text();
  for (std::string_view line; !(line = take_content_line(text)).empty();) {
    if (reader.read_bare(line)) continue;
    if (const std::size_t colon = line.find(':');
        colon != kNowhere && is_among(trim(line.substr(0, colon)), "edges arcs graph")) {
      line = trim(line.substr(colon + 1));
    }
    if (has_link(line, true)) {
      TT_ENSURE(reader.read(line));
      continue;
    }
    // A line without a link is a vertex, or an edge between two that are known or terse.
    const auto ends = items_in(line, " ");
    const auto is_end = [&](std::string_view name) {
      return !name.contains(',') && (!is_wordy(name) || draft.has(name));
    };
    if (ends.size() == 2 && std::ranges::all_of(ends, is_end)) {
      draft.add_edge(unquoted(ends[0]), unquoted(ends[1]));
    } else if ((ends.size() == 1 && !line.contains(',') && !line.contains(';')) || draft.has(line)) {
      draft.vertex(unquoted(line));
    } else if (!ends.empty()) {
      return not_an_edge(line, draft);
    }
  }
  return draft.check_limits();
}

Result<void> read_sentences(Draft& draft) {
  constexpr std::string_view kVerbs[] = {" is connected to ", " is connected with ", " connects to ", " connects with ",
                                         " is adjacent to ",  " is linked to ",      " borders ",     " to "};
  std::string_view text = draft.text();
  int count = 0;
  for (std::string_view line; !(line = take_content_line(text)).empty(); ++count) {
    const auto* verb = std::ranges::find_if(kVerbs, [&](std::string_view one) { return line.contains(one); });
    if (verb == std::end(kVerbs)) return count == 0 ? draft.not_mine() : not_an_edge(line, draft);
    std::string_view rest = line.substr(0, line.size() - (line.ends_with('.') ? 1 : 0));
    Texts names{std::string(take(rest, rest.find(*verb)))};
    std::string targets(rest.substr(std::min(verb->size(), rest.size())));
    for (std::size_t at = 0; (at = targets.find(" and ")) != kNowhere;) targets.replace(at, 4, ",");
    for (const std::string_view name : items_in(targets, ",")) names.emplace_back(name);
    const auto is_phrase = [](const std::string& name) {
      const auto parts = words(name);
      return name.contains(',') || parts.size() > 2 ||
             (parts.size() == 2 && (name[0] == lower(name[0]) || !is_wordy(parts[1])));
    };
    if (std::ranges::any_of(names, is_phrase)) return not_an_edge(line, draft);
    for (const std::string& name : std::span(names).subspan(1)) draft.add_edge(unquoted(names[0]), unquoted(name));
  }
  return count > 1 ? draft.check_limits() : draft.not_mine();
}

}  // namespace tt::formats
