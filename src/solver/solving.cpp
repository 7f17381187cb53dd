#include "solver/solving.h"

#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "solver/results.h"
#include "solver/tour_search.h"

namespace tt::solver {
namespace {

using hamilton::Answer;
using hamilton::Verdict;

class SolveJob : public Job {
 public:
  using Present = std::function<Reply(const TourSearch&, const Answer&)>;

  SolveJob(hamilton::Problem problem, Way way, const Clock& clock, Present present)
      : search_(std::move(problem), way, clock), present_(std::move(present)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    const auto answer = search_.run(budget);
    if (!answer) return std::nullopt;
    if (!*answer) return Failure(answer->error());
    return present_(search_, **answer);
  }

  Result<Reply> give_up(double /*limit_ms*/) override {
    Reply reply = present_(search_, {.reason = {.kind = hamilton::Reason::Kind::OutOfTime}});
    reply.resumable = true;
    return reply;
  }

  Progress progress() const override { return search_.progress(); }

 private:
  TourSearch search_;
  Present present_;
};

JsonWriter open_answer(Verdict verdict, std::int64_t length) {
  JsonWriter json;
  json.open('{').key("verdict").text(keyword_of(verdict)).key("length").raw(cat(length));
  return json;
}

Reply present_answer(const Vocabulary& vocabulary, const std::string& notation, const TourSearch& search,
                     const Answer& answer) {
  JsonWriter json = open_answer(answer.verdict, std::ssize(answer.path));
  if (answer.verdict != Verdict::Found) vocabulary.write(json.key("reason"), search.problem(), answer.reason);
  if (search.watched()) json.key("steps").raw(cat(search.watched()->moment().step));
  Reply reply;
  if (vocabulary.puzzle) {
    const knight::Board& board = vocabulary.puzzle->board;
    reply.data = pack(BoardTour{board, knight::Tour(board, knight::squares_of(board, answer.path)), notation});
  } else {
    vocabulary.write(json.key("path"), answer.path);
    json.key("source").raw(vocabulary.read);
  }
  reply.json = json.close('}').take();
  return reply;
}

std::unique_ptr<Job> search(Subject subject, std::string_view notation, const Clock& clock) {
  return std::make_unique<SolveJob>(
      std::move(subject.problem), subject.way, clock,
      std::bind_front(present_answer, std::move(subject.vocabulary), std::string(notation)));
}

void write_proof(JsonWriter& json, const knight::Board& board, const knight::Proof& proof) {
  // Listing more squares would take far longer than the theorem does.
  constexpr int kMostListed = 2500;
  std::vector<knight::Square> marked;
  std::vector<std::vector<knight::Square>> groups;
  for (int cell = 0; cell < board.area() && board.area() <= kMostListed; ++cell) {
    const knight::Square square{cell % board.width, cell / board.width};
    if (proof.marked(board, square)) marked.push_back(square);
    const int group = proof.group(board, square);
    if (group >= std::ssize(groups)) groups.resize(group + 1);
    if (group >= 0) groups[group].push_back(square);
  }
  json.open('{').key("kind").text(keyword_of(proof.kind)).key("text").text(proof.text);
  write_squares(json.key("squares"), marked.empty() ? proof.squares : marked);
  json.key("edges").raw("[]").key("groups").open('[');
  for (const auto& group : groups) write_squares(json, group);
  json.close(']').close('}');
}

/// What theorems, and for `auto` constructions, say without a search.
knight::Solution settle_by_theory(const knight::Puzzle& puzzle) {
  if (puzzle.method == hamilton::Method::Auto && puzzle.tour == 0) return knight::settle(puzzle);
  auto proof = knight::refute(puzzle);
  return proof ? knight::Solution{.verdict = Verdict::Impossible, .proof = std::move(*proof)} : knight::Solution{};
}

}  // namespace

std::unique_ptr<Job> solve_problem(hamilton::Problem problem, Way way, const Clock& clock) {
  return std::make_unique<SolveJob>(std::move(problem), way, clock, [](const TourSearch&, const Answer& answer) {
    return Reply{.data = pack(answer)};
  });
}

Started solve_knight(const Settings& options, const Clock& clock) {
  TT_TRY(knight::Puzzle puzzle, read_board_options(options));
  knight::Solution solution = settle_by_theory(puzzle);
  if (solution.verdict == Verdict::Unknown && solution.proof.kind == hamilton::Reason::Kind::None) {
    TT_TRY(Subject subject, subject_of(std::move(puzzle)));
    return search(std::move(subject), options.text("notation"), clock);
  }
  JsonWriter json = open_answer(solution.verdict, solution.tour.length());
  if (solution.verdict != Verdict::Found) write_proof(json.key("reason"), puzzle.board, solution.proof);
  return answered({json.close('}').take(),
                   pack(BoardTour{puzzle.board, std::move(solution.tour), std::string(options.text("notation"))})});
}

Started solve_graph(Settings options, const Clock& clock) {
  TT_TRY(Subject subject, read_graph_subject(std::move(options)));
  return search(std::move(subject), "", clock);
}

}  // namespace tt::solver
