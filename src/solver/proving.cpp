#include "solver/proving.h"

#include "proof/file.h"
#include "proof/prover.h"
#include "proof/story/teller.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "solver/tour_search.h"

namespace tt::solver {
namespace {

using hamilton::kMostProofVertices;
using hamilton::Problem;
using hamilton::Terms;
using hamilton::Verdict;

constexpr int kMostProofEdges = 500'000;

Failure too_large() {
  return limit_error(tr("A proof can be about at most {vertices} squares or vertices, with {edges} edges between them.",
                        kMostProofVertices, kMostProofEdges));
}

bool fits(const Problem& problem) {
  return problem.graph.size() <= kMostProofVertices && problem.graph.edge_count() <= kMostProofEdges;
}

Failure has_a_tour(Terms terms, bool closed) {
  if (terms == Terms::Board) return input_error(tr("There is such a tour, so nothing can prove that there is none."));
  return input_error(closed ? tr("There is such a cycle, so nothing can prove that there is none.")
                            : tr("There is such a path, so nothing can prove that there is none."));
}

/// The solver settles the question first, since it is far quicker than the prover, and knows the plainest reason.
class ProveJob : public Job {
 public:
  /// The reason is null unless the proof is its picture.
  using Present = std::function<Reply(const Problem&, const proof::Proof&, const hamilton::Reason*)>;

  ProveJob(Problem problem, Terms terms, const Clock& clock, Present present)
      : search_(std::move(problem), {}, clock), terms_(terms), present_(std::move(present)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    const Problem& problem = search_.problem();
    if (!prover_) {
      auto result = search_.run(budget);
      if (!result) return std::nullopt;
      TT_TRY(hamilton::Answer answer, std::move(*result));
      if (answer.verdict == Verdict::Found) return has_a_tour(terms_, problem.question.closed);
      if (answer.verdict == Verdict::Unknown) return limit_error(tr("The search reached its memory limit."));
      if (!fits(problem)) return too_large();
      reason_ = std::move(answer.reason);
      prover_.emplace(problem, reason_);
    }
    auto result = prover_->run(budget);
    if (!result) return std::nullopt;
    TT_TRY(const proof::Proof found, std::move(*result));
    return present_(problem, found, prover_->is_picture() ? &reason_ : nullptr);
  }

  Progress progress() const override { return prover_ ? Progress{Phrase("looking for a proof")} : search_.progress(); }

 private:
  TourSearch search_;
  Terms terms_;
  Present present_;
  hamilton::Reason reason_;
  std::optional<proof::Prover> prover_;
};

/// Squares have their own names whatever the labels are, so that a proof is valid with any.
Result<Subject> board_subject(knight::Puzzle puzzle) {
  if (puzzle.board.square_count() > kMostProofVertices) return too_large();
  TT_TRY(Subject subject, subject_of(std::move(puzzle)));
  for (graph::Vertex vertex = 0; vertex < subject.problem.graph.size(); ++vertex) {
    subject.vocabulary.names.push_back(
        knight::square_name(knight::square_of(subject.vocabulary.puzzle->board, vertex)));
  }
  return subject;
}

Result<Subject> subject_to_prove(Settings options) {
  if (has_graph(options)) return read_graph_subject(std::move(options));
  TT_TRY(knight::Puzzle puzzle, read_board_options(options));
  if (knight::settle(puzzle).verdict == Verdict::Found) return has_a_tour(Terms::Board, puzzle.closed);
  return board_subject(std::move(puzzle));
}

Result<Subject> subject_to_check(Settings options) {
  if (has_graph(options)) return read_graph_subject(std::move(options));
  TT_TRY(knight::Puzzle puzzle, read_board_options(options));
  return board_subject(std::move(puzzle));
}

}  // namespace

Started prove(Settings options, const Clock& clock) {
  TT_TRY(Subject subject, subject_to_prove(std::move(options)));
  const Terms terms = subject.vocabulary.puzzle ? Terms::Board : Terms::Graph;
  auto present = [vocabulary = std::move(subject.vocabulary)](const Problem& problem, const proof::Proof& found,
                                                              const hamilton::Reason* /*picture*/) {
    JsonWriter json;
    json.open('{').key("cases").raw(cat(found.size()));
    json.key("proof").raw(proof::write_file(problem, vocabulary.names, found));
    if (!vocabulary.puzzle) json.key("source").raw(vocabulary.read);
    return Reply{json.close('}').take()};
  };
  return std::make_unique<ProveJob>(std::move(subject.problem), terms, clock, std::move(present));
}

Result<Reply> check_proof(Settings options) {
  if (!options.has("proof")) return input_error(tr("There is no proof to check. Give it as the option proof."));
  const std::string text = options.take("proof");
  TT_TRY(const Subject subject, subject_to_check(std::move(options)));
  if (!fits(subject.problem)) return too_large();
  const Result<void> verdict = proof::check_file(text, subject.problem, subject.vocabulary.names);
  if (!verdict && verdict.error().kind == Error::Kind::Limit) return Failure(verdict.error());
  JsonWriter json;
  json.open('{').key("valid").flag(verdict.has_value());
  if (!verdict) json.key("error").text(verdict.error().message);
  return Reply{json.close('}').take()};
}

std::unique_ptr<Job> make_storyboard(hamilton::StoryRequest request, const Clock& clock) {
  auto present = [terms = request.terms, labels = std::move(request.labels), names = std::move(request.names)](
                     const Problem& problem, const proof::Proof& found, const hamilton::Reason* picture) {
    const hamilton::Wording wording{[&](graph::Vertex vertex) { return labels[vertex]; }, terms};
    hamilton::Storyboard story = picture != nullptr ? proof::tell_picture(problem, wording, *picture)
                                                    : proof::tell_cases(problem, wording, found);
    story.json = proof::write_file(problem, names.empty() ? labels : names, found);
    return Reply{.data = pack(story)};
  };
  return std::make_unique<ProveJob>(std::move(request.problem), request.terms, clock, std::move(present));
}

}  // namespace tt::solver
