#include "solver/solving.h"

#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "solver/results.h"
#include "solver/tour_search.h"

namespace tt::solver {
namespace {

using graph::Vertex;
using hamilton::Verdict;

class SearchJob : public Job<Searched> {
 public:
  SearchJob(hamilton::Problem problem, Way way, const Clock& clock) : search_(std::move(problem), way, clock) {}

  std::optional<Result<Searched>> run(Budget& budget) override {
    gave_up_ = false;
    auto result = search_.run(budget);
    if (!result) return std::nullopt;
    TT_TRY(hamilton::Answer answer, std::move(*result));
    return searched(std::move(answer));
  }

  Result<Searched> give_up(double /*limit_ms*/) override {
    gave_up_ = true;
    return searched(search_.so_far());
  }

  Progress progress() const override { return search_.progress(); }
  bool resumable() const override { return gave_up_; }

 private:
  Searched searched(hamilton::Answer answer) const {
    Searched result{std::move(answer), &search_.problem()};
    if (search_.watched()) result.steps = search_.watched()->moment().step;
    return result;
  }

  TourSearch search_;
  bool gave_up_ = false;
};

template <class Place>
void add_to_group(int group, Place place, std::vector<std::vector<Place>>& groups) {
  if (group >= std::ssize(groups)) groups.resize(group + 1);
  if (group >= 0) groups[group].push_back(std::move(place));
}

/// `place_of` gives what the caller knows a vertex as.
template <class Place>
api::Answer<Place> answer_of(const Searched& searched, const Vocabulary& vocabulary,
                             const std::function<Place(Vertex)>& place_of) {
  constexpr int kMostGrouped = 100'000;
  const auto& [verdict, path, reason] = std::tie(searched.answer.verdict, searched.answer.path, searched.answer.reason);
  api::Answer<Place> answer{.verdict = verdict, .length = std::ssize(path), .steps = searched.steps};
  const hamilton::Answer& found = searched.answer;
  if (found.is_only || !found.other.empty()) answer.unique = found.is_only;
  if (!found.other.empty()) answer.other = each_of(found.other, place_of);
  if (verdict == Verdict::Found && found.bound > 0) {
    answer.optimal = found.bound == std::ssize(path) ? api::Optimal::Proved : api::Optimal::Unknown;
    answer.bound = found.bound;
    std::vector<char> is_visited(searched.problem->graph.size());
    for (const Vertex vertex : path) is_visited[vertex] = 1;
    answer.missed.emplace();
    for (Vertex vertex = 0; vertex < std::ssize(is_visited); ++vertex) {
      if (is_visited[vertex] == 0) answer.missed->push_back(place_of(vertex));
    }
    if (!answer.missed->empty()) answer.why = explain_longest(*searched.problem, found, vocabulary.wording());
  }
  if (verdict == Verdict::Found) return answer;
  answer.reason = {.kind = reason.kind,
                   .text = explain(*searched.problem, reason, vocabulary.wording()),
                   .vertices = each_of(reason.vertices, place_of)};
  for (const graph::Edge& edge : reason.edges) answer.reason->edges.push_back({place_of(edge.from), place_of(edge.to)});
  if (searched.problem->graph.size() > kMostGrouped) return answer;
  for (Vertex vertex = 0; vertex < std::ssize(reason.groups); ++vertex) {
    add_to_group(reason.groups[vertex], place_of(vertex), answer.reason->groups);
  }
  return answer;
}

api::Reason<api::Square> reason_of(const knight::Board& board, const knight::Proof& proof) {
  // Listing more squares would take far longer than the theorem does.
  constexpr int kMostListed = 2500;
  api::Reason<api::Square> reason{.kind = proof.kind, .text = proof.text};
  for (int cell = 0; cell < board.area() && board.area() <= kMostListed; ++cell) {
    const knight::Square square{cell % board.width, cell / board.width};
    if (proof.marked(board, square)) reason.vertices.push_back(api_square(square));
    add_to_group(proof.group(board, square), api_square(square), reason.groups);
  }
  if (reason.vertices.empty()) reason.vertices = each_of(proof.squares, api_square);
  return reason;
}

/// What theorems, and for `auto` constructions, say without a search.
knight::Solution settle_by_theory(const knight::Puzzle& puzzle) {
  if (puzzle.method == hamilton::Method::Auto && puzzle.tour == 0) return knight::settle(puzzle);
  auto proof = knight::refute(puzzle);
  return proof ? knight::Solution{.verdict = Verdict::Impossible, .proof = std::move(*proof)} : knight::Solution{};
}

}  // namespace

Started<Searched> search(hamilton::Problem problem, Way way, const Clock& clock) {
  return std::make_unique<SearchJob>(std::move(problem), way, clock);
}

Started<hamilton::Answer> solve_problem(hamilton::Problem problem, Way way, const Clock& clock) {
  return then<hamilton::Answer>(search(std::move(problem), way, clock),
                                [](Searched searched) { return std::move(searched.answer); });
}

Started<hamilton::Answer> find_longest(hamilton::Problem problem, const Clock& clock) {
  return solve_problem(std::move(problem), {.longest = true}, clock);
}

Started<api::SolveKnight::Out> solve_knight(Settings settings, const Clock& clock) {
  using Out = api::SolveKnight::Out;
  TT_TRY(const Options options, read_options(knight::settings_schema(), std::move(settings), Takes::Everything));
  TT_TRY(knight::Puzzle puzzle, knight::puzzle_of(options));
  const knight::Notation notation = options.get<knight::Style>().notation;
  knight::Solution solution = settle_by_theory(puzzle);
  if (puzzle.longest && solution.verdict == Verdict::Impossible) solution = {};
  if (solution.verdict != Verdict::Unknown || solution.proof.kind != hamilton::Reason::Kind::None) {
    api::Answer<api::Square> answer{.verdict = solution.verdict, .length = solution.tour.length()};
    if (puzzle.longest && solution.verdict == Verdict::Found) {
      answer.optimal = api::Optimal::Proved;
      answer.bound = answer.length;
      answer.missed.emplace();
    }
    if (solution.verdict != Verdict::Found) answer.reason = reason_of(puzzle.board, solution.proof);
    return answered(Out{std::move(answer), pack(BoardTour{puzzle.board, std::move(solution.tour), notation})});
  }
  TT_TRY(Subject subject, subject_of(std::move(puzzle)));
  auto present = [vocabulary = std::move(subject.vocabulary), notation](const Searched& searched) {
    const knight::Board& board = vocabulary.puzzle->board;
    const knight::Tour tour(board, knight::squares_of(board, searched.answer.path));
    return Out{answer_of<api::Square>(searched, vocabulary, [&](Vertex vertex) { return vocabulary.square(vertex); }),
               pack(BoardTour{board, tour, notation})};
  };
  return then<Out>(search(std::move(subject.problem), subject.way, clock), std::move(present));
}

Started<api::SolveGraph::Out> solve_graph(Settings settings, const Clock& clock) {
  using Out = api::SolveGraph::Out;
  TT_TRY(Subject subject, read_graph_subject(std::move(settings)));
  auto present = [vocabulary = std::move(subject.vocabulary)](const Searched& searched) {
    const auto name = [&](Vertex vertex) { return vocabulary.name(vertex); };
    return Out{
        {answer_of<api::Name>(searched, vocabulary, name), each_of(searched.answer.path, name), *vocabulary.source}};
  };
  return then<Out>(search(std::move(subject.problem), subject.way, clock), std::move(present));
}

}  // namespace tt::solver
