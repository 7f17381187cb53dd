// The programs that return their moves as a list.
#include "puzzles/hanoi/rules/listings/texts.h"

namespace tt::hanoi::listings {
namespace {

constexpr Translations kClassic = {R"(
h hanoi n src dst via
z   | n == 0 = []
o   | n == 1 = [(src, dst)]
.   | otherwise =
1        hanoi (n-1) src via dst
k     ++ hanoi 1     src dst via
2     ++ [(src, dst)]
3     ++ hanoi (n-1) via dst src)",
                                   R"(
h def hanoi(n, src, dst, via):
z   if n == 0: return []
o   if n == 1: return [(src, dst)]
1   return (hanoi(n-1, src, via, dst)
k         + hanoi(1,   src, dst, via)
2         + [(src, dst)]
3         + hanoi(n-1, via, dst, src)))",
                                   R"(
h function hanoi(n, src, dst, via) {
z   if (n === 0) return [];
o   if (n === 1) return [[src, dst]];
.   return [
1     ...hanoi(n-1, src, via, dst),
k     ...hanoi(1,   src, dst, via),
2     [src, dst],
3     ...hanoi(n-1, via, dst, src)];
. })",
                                   R"(
h Moves hanoi(int n, Peg src,
h             Peg dst, Peg via) {
z   if (n == 0) return {};
o   if (n == 1) return {{src, dst}};
.   return concat({
1     hanoi(n-1, src, via, dst),
k     hanoi(1,   src, dst, via),
2     Moves{{src, dst}},
3     hanoi(n-1, via, dst, src)});
. })",
                                   R"(
h List<Move> hanoi(int n, char src,
h                  char dst, char via) {
z   if (n == 0) return List.of();
o   if (n == 1) return move(src, dst);
.   return concat(
1     hanoi(n-1, src, via, dst),
k     hanoi(1,   src, dst, via),
2     move(src, dst),
3     hanoi(n-1, via, dst, src));
. })"};

constexpr Translations kRestricted = {R"(
h hanoi n src dst via
z   | n == 0 = []
c   | dst == next src =
j   | via /= middle =
1        hanoi (n-1) src via dst
2     ++ [(src, dst)]
3     ++ hanoi (n-1) via dst src
.   | otherwise =
4        hanoi (n-1) src dst via
5     ++ [(src, via)]
6     ++ hanoi (n-1) dst src via
7     ++ [(via, dst)]
8     ++ hanoi (n-1) src dst via)",
                                      R"(
h def hanoi(n, src, dst, via):
z   if n == 0: return []
c   if dst == next_peg(src):
j   if via != MIDDLE:
1     return (hanoi(n-1, src, via, dst)
2           + [(src, dst)]
3           + hanoi(n-1, via, dst, src))
4   return (hanoi(n-1, src, dst, via)
5         + [(src, via)]
6         + hanoi(n-1, dst, src, via)
7         + [(via, dst)]
8         + hanoi(n-1, src, dst, via)))",
                                      R"(
h function hanoi(n, src, dst, via) {
z   if (n === 0) return [];
c   if (dst === next(src)) return [
j   if (via !== MIDDLE) return [
1     ...hanoi(n-1, src, via, dst),
2     [src, dst],
3     ...hanoi(n-1, via, dst, src)];
.   return [
4     ...hanoi(n-1, src, dst, via),
5     [src, via],
6     ...hanoi(n-1, dst, src, via),
7     [via, dst],
8     ...hanoi(n-1, src, dst, via)];
. })",
                                      R"(
h Moves hanoi(int n, Peg src,
h             Peg dst, Peg via) {
z   if (n == 0) return {};
c   if (dst == next(src)) return concat({
j   if (via != kMiddle) return concat({
1     hanoi(n-1, src, via, dst),
2     Moves{{src, dst}},
3     hanoi(n-1, via, dst, src)});
.   return concat({
4     hanoi(n-1, src, dst, via),
5     Moves{{src, via}},
6     hanoi(n-1, dst, src, via),
7     Moves{{via, dst}},
8     hanoi(n-1, src, dst, via)});
. })",
                                      R"(
h List<Move> hanoi(int n, char src,
h                  char dst, char via) {
z   if (n == 0) return List.of();
c   if (dst == next(src)) return concat(
j   if (via != MIDDLE) return concat(
1     hanoi(n-1, src, via, dst),
2     move(src, dst),
3     hanoi(n-1, via, dst, src));
.   return concat(
4     hanoi(n-1, src, dst, via),
5     move(src, via),
6     hanoi(n-1, dst, src, via),
7     move(via, dst),
8     hanoi(n-1, src, dst, via));
. })"};

constexpr Translations kFrameStewart = {R"(
h hanoi n src dst spare
z   | n == 0 = []
o   | n == 1 = [(src, dst)]
.   | otherwise =
1        hanoi k     src via (dst:rest)
k     ++ hanoi (n-k) src dst rest
3     ++ hanoi k     via dst (src:rest)
.   where via:rest = spare
.         k = bestSplit n spare)",
                                        R"(
h def hanoi(n, src, dst, spare):
z   if n == 0: return []
o   if n == 1: return [(src, dst)]
.   via, *rest = spare
.   k = best_split(n, spare)
.   return (
1       hanoi(k, src, via, [dst]+rest)
k     + hanoi(n-k, src, dst, rest)
3     + hanoi(k, via, dst, [src]+rest)))",
                                        R"(
h function hanoi(n, src, dst, spare) {
z   if (n === 0) return [];
o   if (n === 1) return [[src, dst]];
.   const [via, ...rest] = spare;
.   const k = bestSplit(n, spare);
.   return [].concat(
1     hanoi(k, src, via, [dst, ...rest]),
k     hanoi(n-k, src, dst, rest),
3     hanoi(k, via, dst, [src, ...rest]));
. })",
                                        R"(
h Moves hanoi(int n, Peg src,
h             Peg dst, string spare) {
z   if (n == 0) return {};
o   if (n == 1) return {{src, dst}};
.   Peg via = spare[0];
.   string rest = spare.substr(1);
.   int k = best_split(n, spare);
.   return concat({
1     hanoi(k, src, via, dst + rest),
k     hanoi(n-k, src, dst, rest),
3     hanoi(k, via, dst, src + rest)});
. })",
                                        R"(
h List<Move> hanoi(int n, char src,
h           char dst, String spare) {
z   if (n == 0) return List.of();
o   if (n == 1) return move(src, dst);
.   char via = spare.charAt(0);
.   String rest = spare.substring(1);
.   int k = bestSplit(n, spare);
.   return concat(
1     hanoi(k, src, via, dst + rest),
k     hanoi(n-k, src, dst, rest),
3     hanoi(k, via, dst, src + rest));
. })"};

constexpr Translations kAnyPosition = {R"(
h route n now goal
z   | n == 0 = []
s   | src == dst = route (n-1) now goal
.   | straightIsBest n now goal =
1        route (n-1) now (on via)
2     ++ [(src, dst)]
3     ++ route (n-1) (on via) goal
.   | otherwise =
4        route (n-1) now (on dst)
5     ++ [(src, via)]
6     ++ route (n-1) (on dst) (on src)
7     ++ [(via, dst)]
8     ++ route (n-1) (on src) goal
.   where (src, dst) = (now n, goal n)
.         via = third src dst)",
                                       R"(
h def route(n, now, goal):
z   if n == 0: return []
.   src, dst = now[n], goal[n]
.   if src == dst:
s     return route(n-1, now, goal)
.   via = third(src, dst)
.   if straight_is_best(n, now, goal):
1     return (route(n-1, now, on(via))
2           + [(src, dst)]
3           + route(n-1, on(via), goal))
4   return (route(n-1, now, on(dst))
5         + [(src, via)]
6         + route(n-1, on(dst), on(src))
7         + [(via, dst)]
8         + route(n-1, on(src), goal)))",
                                       R"(
h function route(n, now, goal) {
z   if (n === 0) return [];
.   const src = now[n], dst = goal[n];
.   if (src === dst)
s     return route(n-1, now, goal);
.   const via = third(src, dst);
.   if (straightIsBest(n, now, goal))
1     return [...route(n-1, now, on(via)),
2       [src, dst],
3       ...route(n-1, on(via), goal)];
4   return [...route(n-1, now, on(dst)),
5     [src, via],
6     ...route(n-1, on(dst), on(src)),
7     [via, dst],
8     ...route(n-1, on(src), goal)];
. })",
                                       R"(
h Moves route(int n, Pegs now, Pegs goal) {
z   if (n == 0) return {};
.   Peg src = now[n], dst = goal[n];
.   if (src == dst)
s     return route(n-1, now, goal);
.   Peg via = third(src, dst);
.   if (straight_is_best(n, now, goal))
1     return concat({route(n-1, now, on(via)),
2       Moves{{src, dst}},
3       route(n-1, on(via), goal)});
4   return concat({route(n-1, now, on(dst)),
5     Moves{{src, via}},
6     route(n-1, on(dst), on(src)),
7     Moves{{via, dst}},
8     route(n-1, on(src), goal)});
. })",
                                       R"(
h List<Move> route(int n, char[] now,
h                  char[] goal) {
z   if (n == 0) return List.of();
.   char src = now[n], dst = goal[n];
.   if (src == dst)
s     return route(n-1, now, goal);
.   char via = third(src, dst);
.   if (straightIsBest(n, now, goal))
1     return concat(route(n-1, now, on(via)),
2       move(src, dst),
3       route(n-1, on(via), goal));
4   return concat(route(n-1, now, on(dst)),
5     move(src, via),
6     route(n-1, on(dst), on(src)),
7     move(via, dst),
8     route(n-1, on(src), goal));
. })"};

}  // namespace

const Programs& returning() {
  static constexpr Programs kPrograms = {kClassic, kRestricted, kFrameStewart, kAnyPosition};
  return kPrograms;
}

}  // namespace tt::hanoi::listings
