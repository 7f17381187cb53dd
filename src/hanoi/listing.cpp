// Each line starts with a tag: a `Site`, a dot for a line that is always shown, or c or j for a line that only the
// cyclic or the adjacent rule has. Programs that differ in a line or two share a text and leave some tags out.
#include "hanoi/listing.h"

namespace tt::hanoi {
namespace {

using Translations = std::array<std::string_view, 4>;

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
. })"};

struct Source {
  const Translations* texts;
  std::string_view left_out;
};
/// In the order of `Program`.
constexpr Source kSources[] = {{&kClassic, "2"},    {&kClassic, "ok"},    {&kClassic, "zk"},  {&kRestricted, "j"},
                               {&kRestricted, "c"}, {&kFrameStewart, ""}, {&kAnyPosition, ""}};

}  // namespace

std::vector<CodeLine> listing(Program program, Language language) {
  std::vector<CodeLine> lines;
  if (program == Program::Improvised) return lines;
  const Source& source = kSources[static_cast<int>(program)];
  for (const std::string_view line : split((*source.texts)[static_cast<int>(language)].substr(1), '\n')) {
    if (!source.left_out.contains(line[0])) lines.push_back({line.substr(2), static_cast<Site>(line[0])});
  }
  return lines;
}

}  // namespace tt::hanoi
