// Every listing is run, with the helpers that it names, and must find the tour that the watched search finds.
#include "hamilton/watched/listing.h"

#include "support/check.h"
#include "support/programs.h"

using namespace tt;
using namespace tt::hamilton;

namespace {

/// Each harness has the same rule.
constexpr int kSampleSize = 9;
Graph sample() {
  std::vector<Edge> edges;
  for (Vertex v = 0; v < kSampleSize; ++v) {
    for (Vertex w = v + 1; w < kSampleSize; ++w) {
      if ((v * w + v + w) % 11 < 6) edges.push_back({v, w});
    }
  }
  return {kSampleSize, edges, false};
}

/// A scope is its opening, 0 or 1 for closed, its middle, the listing, and its closing.
struct Harness {
  const char* extension;
  const char* helpers;
  std::array<const char*, 3> scope;
  const char* ending;
};

constexpr Harness kHarnesses[] = {
    {"hs",
     "import Data.List\nimport Data.Maybe\nj v w = v /= w && (v*w + v + w) `mod` 11 < 6\nstarts = map (:[]) [0..8]\n"
     "onward p = [w | w <- [0..8] \\\\ p, j (last p) w]\nexits p v = length (onward (p ++ [v]))\n"
     "wayHome p = any (j (head p)) ([0..8] \\\\ p)\nmain = do\n",
     {"  let\n    isTour p = length p == 9 && (", " == 0 || j (head p) (last p))\n", "  main\n"},
     ""},
    {"py",
     "j = lambda v, w: v != w and (v*w + v + w) % 11 < 6\nonward = lambda p: [w for w in range(9) if w not in p and "
     "j(p[-1], w)]\n"
     "exits = lambda p, v: len(onward(p + [v]))\nway_home = lambda p: any(j(p[0], w) for w in range(9) if w not in "
     "p)\n",
     {"starts = [[v] for v in range(9)]\nis_tour = lambda p: len(p) == 9 and (not ", " or j(p[0], p[-1]))\nif True:\n",
      ""},
     ""},
    {"js",
     "const all = [0,1,2,3,4,5,6,7,8], j = (v, w) => v != w && (v*w + v + w) % 11 < 6,\n"
     "onward = p => all.filter(w => !p.includes(w) && j(p.at(-1), w)), exits = (p, v) => onward([...p, v]).length,\n"
     "wayHome = p => all.some(w => !p.includes(w) && j(p[0], w));\n",
     {"{ const starts = all.map(v => [v]), isTour = p => p.length == 9 && (!", " || j(p[0], p[8]));\n", "}\n"},
     ""},
    {"cpp",
     "#include <algorithm>\n#include <iostream>\n#include <vector>\nusing namespace std;\nusing Path = vector<int>;\n"
     "bool j(int v, int w) { return v != w && (v*w + v + w) % 11 < 6; }\n"
     "Path near(Path p, int v) { Path r; for (int w = 0; w < 9; ++w) if (j(v, w) && !ranges::count(p, w)) "
     "r.push_back(w);"
     " return r; }\nPath onward(Path p) { return near(p, p.back()); } int exits(Path p, int v) { return near(p, "
     "v).size(); }\n"
     "bool way_home(Path p) { return !near(p, p[0]).empty(); } void show(Path p) { for (int v : p) cout << v; }\n"
     "vector<Path> starts{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}};\nint main() {\n",
     {"{ struct { bool is_tour(Path p) { return p.size() == 9 && (!", " || j(p[0], p[8])); }\n",
      "} s; s.search(); }\n"},
     "}"},
    {"java",
     "import java.util.*;\nimport static java.util.Comparator.comparing;\npublic class Main {\n"
     "static boolean j(int v, int w) { return v != w && (v*w + v + w) % 11 < 6; }\n"
     "static List<Integer> near(Stack<Integer> p, int v) { var r = new ArrayList<Integer>();"
     " for (int w = 0; w < 9; ++w) if (j(v, w) && !p.contains(w)) r.add(w); return r; }\n"
     "static List<Integer> onward(Stack<Integer> p) { return near(p, p.peek()); }\n"
     "static int exits(Stack<Integer> p, int v) { return near(p, v).size(); }\n"
     "static boolean wayHome(Stack<Integer> p) { return !near(p, p.get(0)).isEmpty(); }\n"
     "static List<Stack<Integer>> all() { var r = new ArrayList<Stack<Integer>>();"
     " for (int v = 0; v < 9; ++v) { r.add(new Stack<>()); r.get(v).push(v); } return r; }\n"
     "public static void main(String[] words) {\n",
     {"System.out.println(new Object() { List<Stack<Integer>> starts = all();\n"
      "boolean isTour(Stack<Integer> p) { return p.size() == 9 && (",
      " == 0 || j(p.get(0), p.peek())); }\n", "}.search());\n"},
     "} }"}};

}  // namespace

TEST_CASE("every listing of a search finds what the watched search finds, and has a line for each step") {
  for (int language = 0; language < trace::kLanguageCount; ++language) {
    const Harness& harness = kHarnesses[language];
    CAPTURE(language);
    std::string source = harness.helpers;
    std::string expected;
    for (const Method method : {Method::Backtrack, Method::Warnsdorff, Method::Greedy}) {
      for (const bool closed : {false, true}) {
        const SearchListing listing(method, closed, static_cast<trace::Language>(language));
        source += cat(harness.scope[0], closed ? 1 : 0, harness.scope[1]);
        for (const auto& line : listing.lines) source += cat("    ", line.text, '\n');
        source += harness.scope[2];

        const Problem problem{sample(), {.closed = closed}};
        WatchedSearch search(problem, method);
        for (; !search.finished(); search.step()) CHECK(listing.line_of(site_of(search)) >= 0);
        CHECK(site_of(search) == (search.answer().verdict == Verdict::Found ? SearchSite::Found : SearchSite::GiveUp));
        CHECK(listing.line_of(SearchSite::Recurse) >= 0);
        for (const Vertex vertex : search.answer().path) expected += cat(vertex);
        if (search.answer().path.empty()) expected += "notourfound";
      }
    }
    auto output = test::output_of_program(harness.extension, source + harness.ending);
    if (!output) continue;
    std::erase_if(*output, [](char c) { return !is_letter(c) && !is_digit(c); });
    CHECK(*output == expected);
  }
}
