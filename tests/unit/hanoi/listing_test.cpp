// Every listing is run, with the helpers that it names, and must make the moves of its plan.
#include "puzzles/hanoi/rules/listing.h"

#include "support.h"
#include "support/programs.h"

using namespace tt;
using namespace tt::hanoi;

namespace {

/// In the templates, ID is a number for the listing, CODE its text, CALL its first call and RUN a statement.
struct Harness {
  const char* extension;
  const char* helpers;
  const char* scope;
  std::array<const char*, 2> runs;
  const char* ending;
  /// Of the classic function, of Frame and Stewart's, and of `route`.
  std::array<const char*, 3> calls;
};

constexpr std::array<const char*, 3> kCalls{"hanoi(3, 'a', 'c', 'b')", "hanoi(4, 'a', 'c', \"bd\")",
                                            "route(4, now, goal)"};

// Four discs on four pegs split as 1 + 3. In the route, only the largest disc goes by way of the third peg.
constexpr Harness kHarnesses[] = {
    {"hs",
     "next p = if p == 'c' then 'a' else succ p\nmiddle = 'b'\nbestSplit n spare = if length spare == 1 then n-1 else "
     "1\n"
     "third a b = head [p | p <- \"abc\", p /= a, p /= b]\non p n = p\nstraightIsBest n _ _ = n < 3\nmain = do\n",
     "  let\nCODE  RUN\n  putStrLn \"=\"\n",
     {"mapM_ print (CALL)", "CALL"},
     "",
     {"hanoi 3 'a' 'c' 'b'", "hanoi 4 'a' 'c' \"bd\"", "route 4 (\" bbac\" !!) (\" aabc\" !!)"}},
    {"py",
     "next_peg = dict(a='b', b='c', c='a').get\nMIDDLE = 'b'\nbest_split = lambda n, spare: n-1 if len(spare) == 1 "
     "else 1\n"
     "third = lambda a, b: min(set('abc') - {a, b})\non = lambda p: p * 5\nstraight_is_best = lambda n, *_: n < 3\n"
     "now, goal = ' bbac', ' aabc'\n",
     "if True:\nCODE    RUN\nprint('=')\n",
     {"print(CALL)", "CALL"},
     "",
     kCalls},
    {"js",
     "const next = p => ({a: 'b', b: 'c', c: 'a'})[p], MIDDLE = 'b', bestSplit = (n, s) => s.length == 1 ? n-1 : 1,\n"
     "third = (a, b) => [...'abc'].find(p => p != a && p != b), on = p => p.repeat(5), straightIsBest = n => n < 3,\n"
     "now = ' bbac', goal = ' aabc';\n",
     "(() => {\nCODE RUN; console.log('='); })();\n",
     {"console.log(CALL.join())", "CALL"},
     "",
     kCalls},
    {"cpp",
     "#include <iostream>\n#include <vector>\nusing namespace std;\nusing Peg = char; using Pegs = string;\n"
     "using Moves = vector<pair<Peg, Peg>>; const Peg kMiddle = 'b'; Pegs now = \" bbac\", goal = \" aabc\";\n"
     "Moves concat(initializer_list<Moves> parts) { Moves all; for (auto& p : parts) for (auto m : p) all.push_back(m);"
     " return all; }\nPeg next(Peg p) { return p == 'c' ? 'a' : p + 1; } Pegs on(Peg p) { return Pegs(5, p); }\n"
     "int best_split(int n, string s) { return s.size() == 1 ? n-1 : 1; } Peg third(Peg a, Peg b) { return 294-a-b; }\n"
     "bool straight_is_best(int n, Pegs, Pegs) { return n < 3; }\n",
     "struct LID {\nCODE LID() { RUN; cout << '='; } } lID;\n",
     {"for (auto [a, b] : CALL) cout << a << b", "CALL"},
     "int main() {}",
     kCalls},
    {"java",
     "import java.util.*;\npublic class Main {\nstatic class Move { String s; public String toString() { return s; } "
     "}\n"
     "List<Move> move(char a, char b) { Move m = new Move(); m.s = \"\" + a + b; return List.of(m); }\n"
     "@SafeVarargs final List<Move> concat(List<Move>... parts) { List<Move> all = new ArrayList<>();"
     " for (var p : parts) all.addAll(p); return all; }\nchar MIDDLE = 'b';\n"
     "char next(char p) { return p == 'c' ? 'a' : (char) (p + 1); } char third(char a, char b) { return (char) "
     "(294-a-b); }\n"
     "char[] on(char p) { return new char[] {p, p, p, p, p}; } int bestSplit(int n, String s) { return s.length() == 1 "
     "? n-1 : 1; }\n"
     "boolean straightIsBest(int n, char[] a, char[] b) { return n < 3; }\n"
     "char[] now = \" bbac\".toCharArray(), goal = \" aabc\".toCharArray();\n",
     "Object lID = new Object() {\nCODE { RUN; System.out.println('='); } };\n",
     {"System.out.println(CALL)", "CALL"},
     "public static void main(String[] words) { new Main(); } }",
     kCalls}};

std::string filled(std::string text, std::string_view place, std::string_view value) {
  for (std::size_t at = 0; (at = text.find(place, at)) != std::string::npos; at += value.size()) {
    text.replace(at, place.size(), value);
  }
  return text;
}

}  // namespace

TEST_CASE("every listing makes the moves of its plan") {
  for (int language = 0; language < trace::kLanguageCount; ++language) {
    const Harness& harness = kHarnesses[language];
    std::string source = harness.helpers;
    std::string expected;
    for (const char* query : {"to=c", "to=c&recursion=zero", "to=c&recursion=one", "to=c&rule=cyclic",
                              "to=c&rule=adjacent", "to=c&pegs=4&discs=4", "from=bbac&to=aabc"}) {
      const Solution solution = test::solve(query);
      const Program program = solution.plan().program();
      const char* const call =
          harness.calls[std::max(0, static_cast<int>(program) - static_cast<int>(Program::Adjacent))];
      for (const Form form : {Form::Returns, Form::Prints}) {
        std::string code;
        for (const CodeLine& line : listing(program, static_cast<Language>(language), form))
          code += cat("    ", line.text, '\n');
        const std::string run = filled(harness.runs[static_cast<int>(form)], "CALL", call);
        source += filled(filled(filled(harness.scope, "ID", cat(expected.size())), "RUN", run), "CODE", code);
        for (int number = 1; solution.length() >= number; ++number) {
          expected += cat(peg_letter(solution.move(number).from), peg_letter(solution.move(number).to));
        }
        expected += '=';
      }
    }
    auto output = test::output_of_program(harness.extension, source + harness.ending);
    if (!output) continue;
    std::erase_if(*output, [](char c) { return !is_letter(c) && c != '='; });
    CAPTURE(language);
    CHECK(*output == expected);
  }
}
