#include "formats/draft.h"

#include <cmath>

#include "base/settings.h"
#include "formats/lookalikes.h"
#include "formats/read.h"
#include "paste/spelling.h"

namespace tt::formats {
namespace {

constexpr int kMostIgnoredNamed = 8;

Failure too_many_vertices() {
  return limit_error(tr("This graph has more than {most} vertices, which is the limit.", kMostVertices));
}

/// Such as 12 or n12.
bool is_serial_number(std::string_view name) {
  take_prefix(name, "n");
  return parse_integer(name).has_value();
}

}  // namespace

std::string title_of(Format format) {
  constexpr const char* kNames[] = {"DOT", "DIMACS",  "PACE", "TSPLIB HCP",    "graph6",  "sparse6", "digraph6",
                                    "",    "GraphML", "GML",  "Matrix Market", "Mermaid", "Pajek",   "GEXF"};
  switch (format) {
    case Format::Auto:
    case Format::Edges: return tr("edge list");
    case Format::Adjacency: return tr("adjacency list");
    case Format::Matrix: return tr("adjacency matrix");
    case Format::Json: return tr("node-link JSON");
    default: return kNames[static_cast<int>(format) - static_cast<int>(Format::Dot)];
  }
}

Failure too_many_edges() {
  return limit_error(tr("This graph has more than {most} edges, which is the limit.", kMostEdges));
}

Result<void> Draft::set_graphs_in_file(int count) {
  graphs_in_file_ = count;
  if (options_.index <= count) return {};
  return input_error(trn("index is {index}, but the text holds {n} graph.",
                         "index is {index}, but the text holds {n} graphs.", count, options_.index));
}

Vertex Draft::vertex(std::string_view name) {
  if (size() > kMostVertices) return 0;
  if (is_all_ascii(name)) return names_.add(name);
  const std::string plain = plain_spelling(name, folds_widths_);
  if (plain != name && !names_.has(plain)) first_spellings_.emplace_back(names_.size(), name);
  return names_.add(plain);
}

Vertex Draft::find(std::string_view name) const {
  return is_all_ascii(name) ? names_.find(name) : names_.find(plain_spelling(name, folds_widths_));
}

Result<void> Draft::number_vertices(std::int64_t count, int first) {
  if (count > kMostVertices) return too_many_vertices();
  numbered_count_ = static_cast<int>(count);
  first_number_ = first;
  return {};
}

Result<Vertex> Draft::numbered(std::string_view word) const {
  const std::int64_t vertex = parse_integer(word).value_or(-1) - first_number_;
  if (vertex >= 0 && vertex < numbered_count_) return static_cast<Vertex>(vertex);
  const std::string last = cat(first_number_ + numbered_count_ - 1);
  return error(word.data(), word.empty()
                                ? tr("expected a vertex from {first} to {last}, but found nothing", first_number_, last)
                                : tr("expected a vertex from {first} to {last}, but found {text}", first_number_, last,
                                     in_quotes(word)));
}

void Draft::place(Vertex vertex, std::optional<double> x, std::optional<double> y) {
  if (!x || !y || !(std::abs(*x) + std::abs(*y) < 1e12)) return;
  if (vertex >= std::ssize(places_)) places_.resize(vertex + 1);
  places_[vertex] = graph::Place{static_cast<float>(*x), static_cast<float>(0 - *y)};
}

void Draft::label(Vertex vertex, std::string_view text) {
  if (text.empty() && format_ != Format::Mermaid) return;
  if (vertex >= std::ssize(labels_)) labels_.resize(vertex + 1);
  labels_[vertex] = text;
}

void Draft::expect_edges(std::int64_t count) {
  // A header may promise more edges than its text has room for.
  const auto most = static_cast<std::size_t>(std::min<std::int64_t>({count, kMostEdges, std::ssize(text_) / 4}));
  edges_.reserve(most);
  ways_.reserve(most);
}

void Draft::add_edge(Vertex from, Vertex to, Way way) {
  has_arrows_ = has_arrows_ || way == Way::OneWay;
  if (from == to) {
    ++loops_;
  } else if (edges_.size() <= kMostEdges) {
    edges_.push_back({from, to});
    ways_.push_back(way);
  }
}

void Draft::add_edge(std::string_view from, std::string_view to, Way way) {
  const Vertex first = vertex(from);
  add_edge(first, vertex(to), way);
}

Result<void> Draft::check_limits(std::int64_t more_edges) const {
  if (size() > kMostVertices) return too_many_vertices();
  if (std::ssize(edges_) + loops_ + more_edges > kMostEdges) return too_many_edges();
  return {};
}

void Draft::ignore(std::string_view what) {
  if (ignored_.size() <= kMostIgnoredNamed) ignored_.add(what);
}

void Draft::offer(Format format) {
  notes_.choices.push_back({format == Format::Edges       ? tr("Read as an edge list")
                            : format == Format::Adjacency ? tr("Read as an adjacency list")
                            : format == Format::Matrix    ? tr("Read as a matrix")
                                                          : tr("Read as {format}", title_of(format)),
                            {{"format", std::string(keyword_at(static_cast<int>(format), kFormatKeywords))}}});
}

void Draft::offer_direction(bool directed) {
  notes_.choices.push_back(
      {directed ? tr("Read as directed") : tr("Read as undirected"), {{"directed", directed ? "true" : "false"}}});
}

Choice header_choice(bool is_header) {
  return {is_header ? tr("Skip the first line") : tr("Keep the first line"),
          {{"header", is_header ? "true" : "false"}}};
}

std::string Draft::line_of(const char* where) const {
  line_reached_ = 1 + lines_above_ + static_cast<int>(std::count(text_.data(), where, '\n'));
  return cat(line_reached_);
}

Failure Draft::ask(std::string sentence) {
  is_question_ = true;
  return input_error(std::move(sentence));
}

Refusal Draft::refusal(Error error) const {
  Refusal refusal(std::move(error));
  refusal.choices = notes_.choices;
  refusal.is_question = is_question_;
  return refusal;
}

Failure Draft::error(const char* where, std::string_view problem) const {
  return input_error(tr("Line {line}: {problem}.", line_of(where), problem));
}

Failure Draft::cut_off(std::string_view problem) const {
  const std::string_view content = trim(text_);
  return input_error(
      tr("Line {line}: {problem}. It may have been cut off.", line_of(content.data() + content.size()), problem));
}

Failure Draft::too_deep(const char* where) const {
  return limit_error(
      tr("Line {line}: this is nested more than {most} deep, which is the limit.", line_of(where), kDeepestNesting));
}

/// Where neither the text nor the settings say, the pairs that are listed both ways round are the evidence.
bool Draft::infer_direction(int undirected_edges) {
  const bool repeats = std::ssize(edges_) > undirected_edges;
  const int mutual = repeats ? graph::Graph(size(), edges_, true).edge_count() - undirected_edges : 0;
  const bool is_matrix = format_ == Format::Matrix || format_ == Format::Mtx;
  if (mutual == undirected_edges && format_ != Format::Edges) return false;
  if (mutual == 0 && !is_matrix && format_ != Format::Adjacency) return false;
  const bool directed = is_matrix || (format_ == Format::Adjacency && mutual > 0);
  const std::string sentence = is_matrix  ? tr("The matrix is not symmetric, so it was read as directed. Set directed "
                                               "to false for an undirected graph.")
                               : directed ? tr("Some neighbours are listed one way only, so this was read as directed. "
                                               "Set directed to false if it is not.")
                               : mutual == 0 ? tr("Each edge is listed at one end only. This was read as undirected; "
                                                  "set directed if the edges are one-way.")
                                             : trn("{n} edge is listed both ways round. This was read as undirected; "
                                                   "set directed if the edges are one-way.",
                                                   "{n} edges are listed both ways round. This was read as undirected; "
                                                   "set directed if the edges are one-way.",
                                                   mutual);
  // With every edge listed both ways, the two readings have the same tours.
  if (mutual == undirected_edges) {
    remark(sentence);
    return false;
  }
  doubt(sentence);
  offer_direction(!directed);
  return directed;
}

graph::Graph Draft::make_graph() {
  const std::optional<bool> wanted = options_.directed;
  const std::optional<bool> stated = has_arrows_ ? true : usual_direction_;
  if (stated && wanted && *wanted != *stated) {
    doubt(*wanted ? tr("The text says that the graph is undirected, so the directed setting was ignored.")
                  : tr("The text says that the graph is directed, so the directed setting was ignored."));
  }
  const std::optional<bool> known = stated ? stated : wanted;
  if (!known.value_or(false)) {
    graph::Graph undirected(size(), edges_, false);
    if (known || !infer_direction(undirected.edge_count())) return undirected;
  }
  // Beside arrows, an edge without one goes both ways, unless the whole graph is directed.
  const bool arrows = has_arrows_ && !usual_direction_.value_or(false);
  for (std::size_t i = 0; i < ways_.size(); ++i) {
    if (ways_[i] == Way::BothWays || (arrows && ways_[i] == Way::Unstated)) {
      edges_.push_back({edges_[i].to, edges_[i].from});
    }
  }
  return {size(), edges_, true};
}

Texts Draft::make_names() {
  NameTable distinct;
  // Mermaid shows a node's label, or else its id.
  const bool shows_labels = format_ == Format::Mermaid && !labels_.empty();
  if (shows_labels) labels_.resize(size());
  for (Vertex vertex = 0; vertex < std::ssize(labels_); ++vertex) {
    if (shows_labels && !labels_[vertex]) labels_[vertex] = names_[vertex];
    if (labels_[vertex] && (shows_labels || numbered_count_ > 0 || is_serial_number(names_[vertex])))
      distinct.add(plain_spelling(*labels_[vertex], false));
  }
  const bool labelled = distinct.size() == size();
  Texts names;
  names.reserve(size());
  bool labels_differ = false;
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    names.push_back(labelled              ? *labels_[vertex]
                    : numbered_count_ > 0 ? std::to_string(first_number_ + vertex)
                                          : std::string(names_[vertex]));
    labels_differ |= vertex < std::ssize(labels_) && labels_[vertex].value_or(names.back()) != names.back();
  }
  for (auto& [vertex, spelling] : first_spellings_) {
    if (!labelled) names[vertex] = std::move(spelling);
  }
  if (labels_differ) ignore("label");
  return names;
}

Result<graph::Document> Draft::finish() {
  TT_ENSURE(check_limits());
  TT_ENSURE(set_graphs_in_file(graphs_in_file_));
  graph::Document document{.graph = make_graph(),
                           .names = make_names(),
                           .format = std::string(keyword_at(static_cast<int>(format_), kFormatKeywords)),
                           .format_title = title_of(format_),
                           .graphs_in_file = graphs_in_file_,
                           .fixed_edges = std::move(fixed_edges_)};

  bool apart = size() == 1;
  for (const auto& place : places_) {
    if (!place) continue;
    document.places.push_back(*place);
    apart |= place->x != document.places[0].x || place->y != document.places[0].y;
  }
  if (!places_.empty() && (std::ssize(document.places) < size() || !apart)) {
    document.places.clear();
    remark(tr("Positions were ignored, because not every vertex has its own."));
  }

  if (graphs_in_file_ > 1) {
    doubt(tr("This is graph {index} of {count} in the text. Set index to choose another.", options_.index,
             graphs_in_file_));
    const int next = options_.index % graphs_in_file_ + 1;
    notes_.choices.push_back({tr("Show graph {index}", next), {{"index", cat(next)}}});
  }
  if (format_ == Format::Edges || format_ == Format::Adjacency) {
    if (auto warning = lookalike_warning(document.names)) doubt(std::move(*warning));
  }
  if (loops_ > 0) remark(trn("Ignored {n} loop.", "Ignored {n} loops.", loops_));
  // Lists of neighbours and matrices give each undirected edge twice.
  const bool twice = !document.graph.directed() &&
                     (format_ == Format::Adjacency || format_ == Format::Matrix || format_ == Format::Mtx);
  const auto repeats = std::ssize(edges_) - document.graph.edge_count() * (twice ? 2 : 1);
  if (repeats > 0) remark(trn("Ignored {n} repeated edge.", "Ignored {n} repeated edges.", repeats));
  Texts ignored;
  for (int i = 0; i < ignored_.size(); ++i)
    ignored.push_back(i < kMostIgnoredNamed ? in_quotes(ignored_[i]) : trc("end of a list", "more"));
  if (!ignored.empty()) remark(tr("Ignored the data for {names}.", all_of(ignored)));
  document.notes = std::move(notes_);
  return document;
}

}  // namespace tt::formats
