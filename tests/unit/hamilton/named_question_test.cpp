#include "hamilton/named_question.h"

#include "judge/graph/reading/checker.h"
#include "problems.h"
#include "puzzles/graph/interface/settings.h"
#include "support/check.h"

using namespace tt;
using namespace tt::hamilton;
using test::error_of;
using test::must;

namespace {

/// A square with one diagonal.
graph::Document square(Texts names = {"a", "b", "c", "d"}) {
  return {test::small_graph("01 12 23 30 02"), std::move(names)};
}

WalkCheck check(const char* moves, Settings settings = {}, const graph::Document& document = square()) {
  settings.set("moves", moves);
  return must(check_walk(settings, document));
}

}  // namespace

TEST_CASE("a question is read by the names of vertices") {
  const Question question = must(read_question({{"start", " b "}, {"end", "d"}, {"moves", "b c"}}, square()));
  CHECK((question.prefix == Path{1, 2} && question.end == 3 && !question.closed));
  CHECK(must(read_question({{"moves", "a b c d a"}}, square())).closed);
  CHECK(must(read_question({{"closed", ""}, {"start", "a"}, {"end", "a"}}, square())).end == kNoVertex);
  CHECK(error_of(read_question({{"start", "A"}}, square())) ==
        "start must be the name of a vertex, such as “a”, not “A”.");
  CHECK(error_of(read_question({{"moves", "b d"}}, square())).ends_with("No edge leads from “b” to “d”."));
  CHECK(error_of(read_question({{"moves", "x y"}}, square())).starts_with("moves must be a list"));
  CHECK(error_of(read_question({{"moves", "b c"}, {"start", "a"}}, square())).contains("must start at “a”"));
}

TEST_CASE("a pasted path is read in the forms that programs print") {
  for (const char* text : {"a b c d", "a,b,c,d", "a -> b -> c -> d -> a", "a→b→c→d", "a-b-c-d", "['a', 'b', 'c', 'd']",
                           "[‘a’, ‘b’, ‘c’, ‘d’]", R"(["a","b","c","d"])", "\uFEFFa\r\nb\r\n\r\nc\r\nd\r\n",
                           "1. a\n2. b\n3. c\n4. d", "path = [a, b, c, d]",
                           "Step 1: a\nStep 2: b\nStep 3: c\nStep 4: d", "Found a path\nPath: a; b; c; d.\nLast: d"}) {
    CAPTURE(text);
    const WalkCheck result = check(text);
    CHECK(result.path == Path{0, 1, 2, 3});
    CHECK((result.complete && result.closed && result.legal()));
  }
  CHECK(check("Found a path\na b c d\nLast: d").ignored == Texts{"Found a path", "Last: d"});
  for (const char* text : {"1) 2\n2) 3\n3) 4\n4) 1", "4\n2 3 4 1", "2 3 4\n1", "2 3 4 1\nLength: 4"}) {
    CHECK(check(text, {}, square({"1", "2", "3", "4"})).path == Path{1, 2, 3, 0});
  }
  CHECK(check("New York, York, Baden-Baden -> 東京", {}, square({"New York", "York", "Baden-Baden", "東京"})).complete);
}

TEST_CASE("a pasted path may be numbered rows, or one edge a line") {
  for (const char* text : {"step,vertex\n1,a\n2,b\n3,c\n4,d", "0 a\n1 b\n2 c\n3 d", "a -> b\nb -> c\nc -> d\nd -> a",
                           "from,to\na,b\nb,c\nc,d", "a b\nc d"}) {
    CAPTURE(text);
    CHECK(check(text).path == Path{0, 1, 2, 3});
    CHECK(check(text).complete);
  }
  for (const char* text : {"step,vertex\n1,2\n2,1\n3,4\n4,3", "2 1\n1 4\n4 3", "2 1\n4 3"}) {
    CHECK(check(text, {}, square({"1", "2", "3", "4"})).path == Path{1, 0, 3, 2});
  }
  CHECK(check("a b\nb c\nc d\nb a").fault->step == 5);
}

TEST_CASE("the first fault of a pasted path is named") {
  CHECK((check("a b").legal() && !check("a b").complete));
  CHECK(check("a b x d").fault->text == "“x” is not a vertex.");
  CHECK(check("a b d").fault->step == 3);
  CHECK(check("a b c a").fault->text == "“a” has been visited already.");
  CHECK(check("a b c d a b").fault->step == 5);
  CHECK((check("b a c d").complete && !check("b a c d").closed));
  CHECK(check("b a c d", {{"closed", ""}}).fault->step == 4);
  CHECK(check("a b c d", {{"end", "b"}}).fault->text == "The path must end at “b”, not at “d”.");
  CHECK(error_of(check_walk({{"moves", "nothing here"}}, square())).starts_with("This text holds no path."));
  CHECK(check("\nPath\na\nb\nd").fault->text == "No edge leads from “b” to “d”. See line 5.");
}

TEST_CASE("a pasted path may be sentences, a search's log, or one of several") {
  for (const char* text : {"Start at a\nGo to b\nGo to c\nGo to d", "Ir de a a b\nIr de b a c\nIr de c a d",
                           "Found a path a b c d in 3 steps", "a b c d a\na d c b a",
                           "[a]\n[a, c]\n[a, c, b]\n[a, c, d]\n[a, b]\n[a, b, c]\n[a, b, c, d]"}) {
    CAPTURE(text);
    CHECK(check(text).path == Path{0, 1, 2, 3});
    CHECK(check(text).complete);
  }
  const WalkCheck log = check("visit b\nvisit a\nvisit c\nback from c\nvisit d\nvisit c");
  CHECK((log.complete && log.log.size() == 6 && log.log[3].back));
  CHECK(check("a\nb\nx\nd").fault->text == "“x” is not a vertex. See line 3.");
  CHECK(check("(0, 0) (0, 1) cafe\u0301 d", {}, square({"0,0", "0,1", "café", "d"})).complete);
}
