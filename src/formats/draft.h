// What every reader fills in. The limits, the warnings and the question of direction are settled here, once.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "graph/document.h"
#include "graph/name_table.h"
#include "paste/scan.h"

namespace tt::formats {

using namespace paste;
using graph::NameTable;
using graph::Vertex;

constexpr int kMostVertices = 2'000'000;
constexpr int kMostEdges = 10'000'000;
constexpr int kDeepestNesting = 64;

/// In the order of `kFormatKeywords`.
using graph::Format;

std::string title_of(Format format);
Failure too_many_edges();
Choice header_choice(bool is_header);

struct Options {
  Format format = Format::Auto;
  std::optional<bool> directed;
  std::optional<bool> header;
  /// From 1.
  int index = 1;
};

/// What an edge says of its own direction.
enum class Way : std::uint8_t { Unstated, OneWay, BothWays };

class Draft {
 public:
  /// `text` must outlive the draft. It may be the rest of a text, below so many lines.
  Draft(std::string_view text, Options options, int lines_above = 0)
      : text_(text), options_(options), lines_above_(lines_above) {}

  std::string_view text() const { return text_; }
  /// Goes on with a translation of the text that has the same lines.
  void translate(std::string text) { text_ = translation_ = std::move(text); }
  const Options& options() const { return options_; }
  Format format() const { return format_; }
  void set_format(Format format) { format_ = format; }
  /// Fails if the chosen graph is not among them.
  Result<void> set_graphs_in_file(int count);

  /// The vertex of that name, which is added if it is new. Accents may be typed in two ways; the first spelling stays.
  Vertex vertex(std::string_view name);
  Vertex find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != graph::kNoVertex; }
  /// From now on, full-width forms are other spellings too.
  void fold_widths() { folds_widths_ = true; }
  /// A header or a setting says where the names are, so they may hold anything.
  void trust_names() { trusts_names_ = true; }
  bool trusts_names() const { return trusts_names_; }
  const NameTable& names() const { return names_; }
  int edge_count() const { return static_cast<int>(edges_.size()) + loops_; }
  /// For formats without names: `count` vertices, called `first`, `first` + 1 and so on.
  Result<void> number_vertices(std::int64_t count, int first);
  /// The vertex that `word`, a part of the text, gives by its number.
  Result<Vertex> numbered(std::string_view word) const;
  int size() const { return numbered_count_ + names_.size(); }
  /// With y upwards. Places are kept only if every vertex has one.
  void place(Vertex vertex, std::optional<double> x, std::optional<double> y);
  /// Labels replace names that are mere serial numbers, if every vertex has its own.
  void label(Vertex vertex, std::string_view text);

  /// Saves growing the list of edges step by step.
  void expect_edges(std::int64_t count);
  void add_edge(Vertex from, Vertex to, Way way = Way::Unstated);
  void add_edge(std::string_view from, std::string_view to, Way way = Way::Unstated);
  /// One that every tour must use.
  void add_fixed_edge(Vertex from, Vertex to) { add_edge(from, to), fixed_edges_.push_back({from, to}); }
  /// Fails if the limits are passed, or would be by `more_edges`. Past a limit nothing more is stored.
  Result<void> check_limits(std::int64_t more_edges = 0) const;
  /// Edges that say nothing of their own direction have this one.
  void state_direction(bool directed) { usual_direction_ = directed; }
  bool has_direction() const { return usual_direction_ || options_.directed; }

  /// Notes a kind of data that was left out, such as "weight".
  void ignore(std::string_view what);
  /// What could change the verdict, and what is routine.
  void doubt(std::string sentence) { notes_.doubts.push_back(std::move(sentence)); }
  void remark(std::string sentence) { notes_.remarks.push_back(std::move(sentence)); }
  /// Another way to read the text, whether this one succeeds or not.
  void offer(Format format);
  void offer_direction(bool directed);
  void offer_header(bool is_header) { notes_.choices.push_back(header_choice(is_header)); }
  void skip_heading(const char* where) { remark(tr("Line {line} was ignored as a heading.", line_of(where))); }

  /// The number of the line, for a pointer into the text.
  std::string line_of(const char* where) const;
  /// `problem` is a whole clause, with no full stop.
  Failure error(const char* where, std::string_view problem) const;
  /// The same, for a text that stops too soon.
  Failure cut_off(std::string_view problem) const;
  Failure too_deep(const char* where) const;
  /// Nothing in the text suggests the notation that was tried.
  Failure not_mine() const { return input_error(""); }
  /// The reader must pick one of the readings that were offered.
  Failure ask(std::string sentence);
  /// That of the last error, or 0.
  int line_reached() const { return line_reached_; }
  /// An error, with the readings that were offered.
  Refusal refusal(Error error) const;

  Result<graph::Document> finish();

 private:
  bool infer_direction(int undirected_edges);
  graph::Graph make_graph();
  Texts make_names();

  std::string translation_;
  std::string_view text_;
  Options options_;
  int lines_above_;
  Format format_ = Format::Edges;
  int graphs_in_file_ = 1;

  /// In their plain spellings.
  NameTable names_;
  std::vector<std::pair<Vertex, std::string>> first_spellings_;
  bool folds_widths_ = false;
  bool trusts_names_ = false;
  int numbered_count_ = 0;
  int first_number_ = 0;
  std::vector<std::optional<graph::Place>> places_;
  std::vector<std::optional<std::string>> labels_;

  std::vector<graph::Edge> edges_;
  std::vector<graph::Edge> fixed_edges_;
  std::vector<Way> ways_;
  int loops_ = 0;
  std::optional<bool> usual_direction_;
  bool has_arrows_ = false;

  NameTable ignored_;
  Notes notes_;
  bool is_question_ = false;
  mutable int line_reached_ = 0;
};

}  // namespace tt::formats
