#include "puzzles/hanoi/figure/author_listing.h"

#include "base/random.h"
#include "puzzles/hanoi/rules/listing.h"
#include "support.h"

using namespace tt;
using namespace tt::hanoi;

namespace {

/// The names with their roles, the recursion, and the lines of the head, the base case and the three parts.
std::string understood(std::string_view text) {
  const AuthorListing listing = read_author_listing(text);
  std::string result = listing.function;
  for (const auto& [name, role] : listing.parameters) result += cat(' ', name, ':', "nftso"[static_cast<int>(role)]);
  if (listing.recursion) result += cat(' ', keyword_at(static_cast<int>(*listing.recursion), kRecursionKeywords));
  const Site base = listing.recursion == Program::BaseZero ? Site::NoDiscs : Site::OneDisc;
  for (const Site site : {Site::Header, base, Site::Clear, Site::CarryByCall, Site::Cover}) {
    result += cat(' ', listing.line_of(site) + 1);
  }
  return result + (listing.warnings.empty() ? "" : " warned");
}

}  // namespace

TEST_CASE("a name for n - 1 is followed, wherever it is bound") {
  CHECK(understood(R"(
hanoi 0 _ _ _ = []
hanoi 1 start end _ = [(start, end)]
hanoi discs start end temp =
  let fewer = subtract 1 discs
  in hanoi fewer start temp end ++
     hanoi 1 start end temp ++
     hanoi fewer temp end start)") == "hanoi discs:n start:f end:t temp:s three-calls 3 2 5 6 7");
  CHECK(understood(R"(
hanoi 0 _ _ _ = []
hanoi n a b c = hanoi n' a c b
    ++ [(a, b)]
    ++ hanoi n' c b a
  where n' = n - 1)") == "hanoi n:n a:f b:t c:s zero 2 1 2 3 4");
  CHECK(understood(R"(
move 0 _ _ _ = []
move k x y z = let m = pred k in move m x z y ++ [(x, y)] ++ move m z y x)") == "move k:n x:f y:t z:s zero 2 1 2 2 2");
}

TEST_CASE("a listing with no marks is understood in many languages") {
  CHECK(understood(R"(
hanoi :: Integer -> Peg -> Peg -> Peg -> [Move]
hanoi 0 _ _ _ = []
hanoi n a b c = hanoi (n-1) a c b ++ [(a, b)] ++ hanoi (n-1) c b a)") == "hanoi n:n a:f b:t c:s zero 3 2 3 3 3");
  CHECK(understood(R"(
towers 1 p q _ = [(p, q)]
towers k p q p' =
  towers (k - 1) p p' q
    ++ towers 1 p q p'
    ++ towers (k - 1) p' q p)") == "towers k:n p:f q:t p':s three-calls 2 1 3 4 5");
  CHECK(understood(R"(
(define (move-tower size from spare to)
  (cond ((= size 0) 'done)
        (else (move-tower (- size 1) from to spare)
              (print-move from to)
              (move-tower (- size 1) spare from to)))))") == "move-tower size:n from:f spare:s to:t zero 1 2 3 4 5");
  CHECK(understood(R"(
// Moves 1 or more discs.
static void löse(char start, char hilfe, char ziel, int höhe, List<String> züge) {
    if (höhe == 1) {
        züge.add(start + " nach " + ziel);
        return;
    }
    löse(start, ziel, hilfe, höhe - 1, züge);
    züge.add(start + " nach " + ziel);
    löse(hilfe, start, ziel, höhe - 1, züge);
})") == "löse start:f hilfe:s ziel:t höhe:n züge:o one 2 4 7 8 9");
  CHECK(understood(R"(
fn hanoi(n: u32, from: char, to: char, via: char) {
    if n >= 1 {
        hanoi(n - 1, from, via, to);
        println!("{from} to {to}");
        hanoi(n - 1, via, to, from);
    }
}
hanoi(3, 'A', 'B', 'C');)") == "hanoi n:n from:f to:t via:s zero 1 2 3 4 5");
  CHECK(understood(R"(
func hanoi(_ n: Int, from: String, to: String, via: String) {
    if n == 0 { return }
    hanoi(n - 1, from: from, to: via, via: to)
    print(from, to)
    hanoi(n - 1, from: via, to: to, via: from)
})") == "hanoi n:n from:f to:t via:s zero 1 2 3 4 5");
}

TEST_CASE("our own listings are understood as they are tagged") {
  for (const Program program : {Program::ThreeCalls, Program::BaseZero, Program::BaseOne}) {
    for (int kind = 0; kind < 2 * trace::kLanguageCount; ++kind) {
      const auto lines = listing(program, static_cast<Language>(kind / 2), static_cast<Form>(kind % 2));
      std::string text;
      for (const CodeLine& line : lines) text += cat(line.text, '\n');
      CAPTURE(text);
      const AuthorListing read = read_author_listing(text);
      CHECK(read.recursion == program);
      for (const Site site : {Site::NoDiscs, Site::OneDisc, Site::Clear, Site::Carry, Site::CarryByCall, Site::Cover}) {
        const auto line = std::ranges::find(lines, site, &CodeLine::site);
        if (line != lines.end()) CHECK(read.line_of(site) == line - lines.begin());
      }
    }
  }
}

TEST_CASE("marks are obeyed and hidden") {
  const char* const forth =
      "\r\n\t: hanoi  \\ @head\r\n\t  dup 0= if exit then  ( nothing to do @base\r\n\t  first  # @call\r\n"
      "\t  show /* @MOVE */\r\n\t  second; //@call\r\n\r\n";
  CHECK(understood(forth) == " zero 1 2 3 4 5");
  CHECK(read_author_listing(forth).lines ==
        Texts{": hanoi  \\", "  dup 0= if exit then  ( nothing to do", "  first", "  show", "  second;"});
  CHECK(understood(R"(
def mover(discos, origen, auxiliar, destino):
    if solo(discos):                                  # @base
        anotar()                                      # @move
    else:
        mover(discos - 1, origen, destino, auxiliar)
        anotar()                                      # the largest disc @move
        mover(discos - 1, auxiliar, origen, destino))") ==
        "mover discos:n origen:f auxiliar:s destino:t one 1 3 5 6 7");
  CHECK(read_author_listing("f() /* twice @call */").lines == Texts{"f() /* twice */"});
  CHECK(read_author_listing("mail(me@call)\nx@base").lines == Texts{"mail(me@call)", "x@base"});
}

TEST_CASE("a listing that is not understood is still shown") {
  CHECK(understood("Move the small discs away.\nMove the large one.") == " 0 0 0 0 0 warned");
  CHECK(read_author_listing(" \n").lines.empty());
  const auto pieces = words("f n a b c ( ) , - 0 1 ' \" # @call @move @base @head /* */ = :");
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = round % 2 == 0 ? "f n a b c = f (n-1) a c b + " : "";
    for (int left = random.below(30); left > 0; --left) {
      text += cat(pieces[random.below(std::ssize(pieces))], random.below(6) == 0 ? '\n' : ' ');
    }
    const AuthorListing listing = read_author_listing(round % 4 == 0 ? text + "\nf (n-1) c b a" : text);
    for (const auto& tag : listing.tags) REQUIRE(tag.line < std::ssize(listing.lines));
  }
}
