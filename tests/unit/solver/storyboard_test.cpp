#include "hamilton/storyboard.h"

#include "graph/named.h"
#include "proof/file.h"
#include "puzzles/knight/interface/settings.h"
#include "puzzles/knight/rules/model.h"
#include "support/asking.h"
#include "support/check.h"

using namespace tt;
using namespace tt::hamilton;
using test::must;

namespace {

Result<Storyboard> ask(const StoryRequest& request) { return test::try_asking<tours::TellProof>(request); }

}  // namespace

TEST_CASE("a storyboard speaks in the reader's labels, and its file in the board's own names") {
  const auto puzzle = must(knight::read_puzzle(must(Settings::from_query("board=5&moves=a1 b3 c5 e4 c3"))));
  const StoryRequest request{must(knight::problem_of(puzzle)), Terms::Board,
                             must(knight::document_of(puzzle.board, knight::Labels::Xy)).names,
                             must(knight::document_of(puzzle.board, knight::Labels::Algebraic)).names};
  const Storyboard story = must(ask(request));
  CHECK(story.steps[1].text.starts_with("1,5 has only one move left"));
  CHECK(proof::check_file(story.json, request.problem, request.names));
}

TEST_CASE("a reason of one picture has a storyboard too, and a graph with a tour has none") {
  const graph::Document herschel = must(graph::named_graph("herschel"));
  const StoryRequest request{{herschel.graph, {.closed = true}}, Terms::Graph, herschel.names};
  const Storyboard story = must(ask(request));
  CHECK(story.steps[0].kind == StoryStep::Kind::Picture);
  CHECK(proof::check_file(story.json, request.problem, herschel.names));
  CHECK(test::error_of(ask({{herschel.graph, {}}, Terms::Graph, herschel.names})).starts_with("There is such a path"));
}
