#include "solver/proving.h"

#include "hamilton/constraints.h"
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

struct Disproof {
  /// These last as long as the job. There is a picture only if the proof is that one reason.
  const Problem* problem;
  const hamilton::Reason* picture;
  proof::Proof proof;
};

/// The solver settles the question first, since it is far quicker than the prover, and knows the plainest reason.
class ProveJob : public Job<Disproof> {
 public:
  ProveJob(Problem problem, Terms terms, const Clock& clock)
      : has_clues_(problem.question.constraints.narrow_tours()),
        search_(hamilton::relaxed(std::move(problem)), {}, clock),
        terms_(terms) {}

  std::optional<Result<Disproof>> run(Budget& budget) override {
    const Problem& problem = search_.problem();
    if (!prover_) {
      auto result = search_.run(budget);
      if (!result) return std::nullopt;
      TT_TRY(hamilton::Answer answer, std::move(*result));
      if (answer.verdict == Verdict::Found && has_clues_) {
        return input_error(tr("A proof cannot speak of clues, through or use, and without them there is a tour."));
      }
      if (answer.verdict == Verdict::Found) return has_a_tour(terms_, problem.question.closed);
      if (answer.verdict == Verdict::Unknown) return limit_error(tr("The search reached its memory limit."));
      if (!fits(problem)) return too_large();
      reason_ = std::move(answer.reason);
      prover_.emplace(problem, reason_);
    }
    auto result = prover_->run(budget);
    if (!result) return std::nullopt;
    TT_TRY(proof::Proof found, std::move(*result));
    return Disproof{&problem, prover_->is_picture() ? &reason_ : nullptr, std::move(found)};
  }

  Progress progress() const override { return prover_ ? Progress{Phrase("looking for a proof")} : search_.progress(); }

 private:
  bool has_clues_;
  TourSearch search_;
  Terms terms_;
  hamilton::Reason reason_;
  std::optional<proof::Prover> prover_;
};

Started<Disproof> disprove(Problem problem, Terms terms, const Clock& clock) {
  return std::make_unique<ProveJob>(std::move(problem), terms, clock);
}

struct GivenProof {
  SharedText text;
};
constexpr schema::Row kProofRows[] = {{.name = "proof", .member = schema::member<&GivenProof::text>, .megabytes = 0}};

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
  TT_TRY(knight::Puzzle puzzle, read_board_puzzle(std::move(options)));
  if (knight::settle(puzzle).verdict == Verdict::Found) return has_a_tour(Terms::Board, puzzle.closed);
  return board_subject(std::move(puzzle));
}

Result<Subject> subject_to_check(Settings options) {
  if (has_graph(options)) return read_graph_subject(std::move(options));
  TT_TRY(knight::Puzzle puzzle, read_board_puzzle(std::move(options)));
  return board_subject(std::move(puzzle));
}

}  // namespace

Started<api::Prove::Out> prove(Settings settings, const Clock& clock) {
  TT_TRY(Subject subject, subject_to_prove(std::move(settings)));
  const Terms terms = subject.vocabulary.puzzle ? Terms::Board : Terms::Graph;
  auto present = [vocabulary = std::move(subject.vocabulary)](const Disproof& found) {
    return api::Prove::Out{{.cases = static_cast<int>(found.proof.size()),
                            .proof = {proof::write_file(*found.problem, vocabulary.names, found.proof)},
                            .source = vocabulary.source}};
  };
  return then<api::Prove::Out>(disprove(std::move(subject.problem), terms, clock), std::move(present));
}

Started<api::CheckProof::Out> check_proof(Settings settings) {
  TT_TRY(const GivenProof given, take_part<GivenProof>(kProofRows, settings));
  if (!given.text.given()) return input_error(tr("There is no proof to check. Give it as the option proof."));
  TT_TRY(const Subject subject, subject_to_check(std::move(settings)));
  if (!fits(subject.problem)) return too_large();
  const Result<void> verdict = proof::check_file(given.text.view(), subject.problem, subject.vocabulary.names);
  if (verdict) return answered(api::CheckProof::Out{{.valid = true}});
  if (verdict.error().kind == Error::Kind::Limit) return Failure(verdict.error());
  return answered(api::CheckProof::Out{{.error = verdict.error().message}});
}

Started<hamilton::Storyboard> tell_proof(hamilton::StoryRequest request, const Clock& clock) {
  auto tell = [terms = request.terms, labels = std::move(request.labels),
               names = std::move(request.names)](const Disproof& found) {
    const Problem& problem = *found.problem;
    const hamilton::Wording wording{[&](graph::Vertex vertex) { return labels[vertex]; }, terms};
    hamilton::Storyboard story = found.picture != nullptr ? proof::tell_picture(problem, wording, *found.picture)
                                                          : proof::tell_cases(problem, wording, found.proof);
    story.json = proof::write_file(problem, names.empty() ? labels : names, found.proof);
    return story;
  };
  return then<hamilton::Storyboard>(disprove(std::move(request.problem), request.terms, clock), std::move(tell));
}

}  // namespace tt::solver
