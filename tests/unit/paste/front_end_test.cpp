#include "paste/output.h"
#include "paste/source_code.h"
#include "paste/spelling.h"
#include "paste/tidy.h"
#include "paste/tokens.h"
#include "support/check.h"

using namespace tt;
using namespace tt::paste;

namespace {

std::string after(void (*change)(std::string&), std::string text) {
  change(text);
  return text;
}

}  // namespace

TEST_CASE("what a terminal adds is dropped") {
  CHECK(after(tidy, "\uFEFF\x1B[2J\x1B[H\x1B[1;31ma\x1B[0m\r\n\x1B]0;title\ab\x1B(B\x1B[?25l\x1A") == "a\nb");
  CHECK(after(tidy, "←[32ma←[0m ← b ^[[1mc") == "a ← b c");
  CHECK(after(tidy, "a ←[b] \x1B") == "a ←[b] \x1B");
}

TEST_CASE("of a chat's answer, only the fenced output stays, on its own lines") {
  CHECK(after(tidy, "Try:\n```py\nprint(1)\n```\nIt gives\n```\na b\n```\nBye") == "\n\n\n\n\n\na b\n\n");
  CHECK(after(tidy, "```py\nprint(1)\n```") == "\nprint(1)\n");
  CHECK(after(tidy, "a ``` b") == "a ``` b");
}

TEST_CASE("widths, spaces and digits are narrowed, but not within a name") {
  CHECK(after(narrow, "Ａ\u3000－＞\u00A0\u200B٣ é") == "A -> 3 é");
  CHECK(after(narrow_separators, "東京（本社），大阪\n山田\u3000太郎 佐藤\n甲，乙\t丙") ==
        "東京（本社）,大阪\n山田\u3000太郎 佐藤\n甲，乙\t丙");
}

TEST_CASE("an accent has one spelling") {
  CHECK(plain_spelling("cafe\u0301 Vie\u0323\u0302t и\u0306 α\u0301 か\u3099", false) == "café Việt й ά が");
  CHECK(plain_spelling("\u1109\u1165\u110B\u116E\u11AF", false) == "서울");
  CHECK(plain_spelling("Ａq\u0301", false) == "Ａq\u0301");
  CHECK(plain_spelling("Ａ", true) == "A");
}

TEST_CASE("source code is known, and where its output starts") {
  using enum SourceCode;
  CHECK(find_source_code("def f(n):\n    return n\n").language == Python);
  CHECK(find_source_code("function f(n) {\n  console.log(n);\n}").language == JavaScript);
  CHECK(find_source_code("#include <stdio.h>\nint main() {}").language == Other);
  CHECK(find_source_code("hanoi n a b c = hanoi (n-1) a c b").language == Other);
  CHECK(find_source_code(">>> print(hanoi(2))\nA -> B\nreturn from hanoi(2, A, B)\nimport export").language == None);
  const std::string code = "def f():\n    pass\n\nf()\n# A -> C\n";
  CHECK(find_source_code(code + "A -> B").length == code.size());
}

TEST_CASE("a crash is taken out of the output, with the lines that it quotes") {
  for (const char* crash : {"Segmentation fault (core dumped)", "Exception in thread \"main\" E\n\tat A.b(A.java:3)",
                            "Traceback (most recent call last):\n  File \"h.py\"\n    print(a, '->', b)\nNameError: a",
                            "/h.js:2\n  log(a -> b)\n  ^\n\nRangeError: Maximum call stack\n    at f (h.js:2)"}) {
    CAPTURE(std::string(crash));
    const Output output(cat("A -> B\n", crash, "\nA -> C"), {});
    CHECK_FALSE(output.crash.empty());
    CHECK(words(output.text) == words("A -> B A -> C"));
    CHECK(output.code == SourceCode::None);
  }
}

TEST_CASE("a claim that there is no solution is a whole line that says so") {
  for (const char* text :
       {"Solution does not exist", "n? 4\nNo tour found.", "No existe solución", "Não há solução", "Keine Lösung",
        "Pas de solution", "Решения нет", "无解", "解なし", "None", "IMPOSSIBLE", "-1", "Enter n: No solution",
        "There is no knight's tour on a 4x4 board.", "The graph doesn't have a Hamiltonian cycle", "Not possible",
        "Hamiltonian cycle: False", "The Petersen graph is not Hamiltonian", "No closed tour starting from a1"}) {
    CAPTURE(std::string(text));
    CHECK_FALSE(Output(text, {}).denial().empty());
  }
  for (const char* text : {"Solution found", "No solution found in time", "No path from here, backtracking", "Hello",
                           "solve() not implemented", "Hamiltonian cycle found, no vertex repeated",
                           "No more solutions", "This is not a tour", "Solution is not valid", "No errors in the path",
                           "TODO: no solution yet", "Cannot open path", "Debug: false", "It is not impossible",
                           "Closed: no", "path not defined", "No module named tour"}) {
    CAPTURE(std::string(text));
    CHECK(Output(text, {}).denial().empty());
  }
}

TEST_CASE("case and accents are folded") {
  CHECK(folded("MONTRÉAL Straße Ἀθῆναι МОСКВА") == "montreal strasse αθηναι москва");
}

TEST_CASE("a whole number may be written as numpy or a spreadsheet writes it") {
  Tokens tokens;
  for (const char* text : {"20", "20.0", "2.0e+01", "2.0E+01", "2E+01", "2e+1", "200.0E-01"}) {
    tokenise(text, tokens);
    CHECK_MESSAGE((tokens.size() == 1 && tokens[0].kind == Token::Kind::Number && tokens[0].value == 20), text);
  }
}
