// The programs that print their moves, as beginners write them.
#include "puzzles/hanoi/rules/listings/texts.h"

namespace tt::hanoi::listings {
namespace {

constexpr Translations kPrintingClassic = {R"(
h hanoi n src dst via
z   | n == 0 = return ()
o   | n == 1 = print (src, dst)
.   | otherwise = do
1       hanoi (n-1) src via dst
k       hanoi 1     src dst via
2       print (src, dst)
3       hanoi (n-1) via dst src)",
                                           R"(
h def hanoi(n, src, dst, via):
z   if n == 0: return
b   if n == 1:
o     print(src, "->", dst)
b     return
1   hanoi(n-1, src, via, dst)
k   hanoi(1,   src, dst, via)
2   print(src, "->", dst)
3   hanoi(n-1, via, dst, src))",
                                           R"(
h function hanoi(n, src, dst, via) {
z   if (n === 0) return;
b   if (n === 1) {
o     console.log(src, "->", dst);
b     return;
b   }
1   hanoi(n-1, src, via, dst);
k   hanoi(1,   src, dst, via);
2   console.log(src, "->", dst);
3   hanoi(n-1, via, dst, src);
. })",
                                           R"(
h void hanoi(int n, char src,
h            char dst, char via) {
z   if (n == 0) return;
b   if (n == 1) {
o     cout << src << " -> " << dst << endl;
b     return;
b   }
1   hanoi(n-1, src, via, dst);
k   hanoi(1,   src, dst, via);
2   cout << src << " -> " << dst << endl;
3   hanoi(n-1, via, dst, src);
. })",
                                           R"(
h void hanoi(int n, char src,
h            char dst, char via) {
z   if (n == 0) return;
b   if (n == 1) {
o     System.out.println(src + " -> " + dst);
b     return;
b   }
1   hanoi(n-1, src, via, dst);
k   hanoi(1,   src, dst, via);
2   System.out.println(src + " -> " + dst);
3   hanoi(n-1, via, dst, src);
. })"};

constexpr Translations kPrintingRestricted = {R"(
h hanoi n src dst via
z   | n == 0 = return ()
c   | dst == next src = do
j   | via /= middle = do
1       hanoi (n-1) src via dst
2       print (src, dst)
3       hanoi (n-1) via dst src
.   | otherwise = do
4       hanoi (n-1) src dst via
5       print (src, via)
6       hanoi (n-1) dst src via
7       print (via, dst)
8       hanoi (n-1) src dst via)",
                                              R"(
h def hanoi(n, src, dst, via):
z   if n == 0: return
c   if dst == next_peg(src):
j   if via != MIDDLE:
1     hanoi(n-1, src, via, dst)
2     print(src, "->", dst)
3     hanoi(n-1, via, dst, src)
.   else:
4     hanoi(n-1, src, dst, via)
5     print(src, "->", via)
6     hanoi(n-1, dst, src, via)
7     print(via, "->", dst)
8     hanoi(n-1, src, dst, via))",
                                              R"(
h function hanoi(n, src, dst, via) {
z   if (n === 0) return;
c   if (dst === next(src)) {
j   if (via !== MIDDLE) {
1     hanoi(n-1, src, via, dst);
2     console.log(src, "->", dst);
3     hanoi(n-1, via, dst, src);
.   } else {
4     hanoi(n-1, src, dst, via);
5     console.log(src, "->", via);
6     hanoi(n-1, dst, src, via);
7     console.log(via, "->", dst);
8     hanoi(n-1, src, dst, via);
.   }
. })",
                                              R"(
h void hanoi(int n, char src,
h            char dst, char via) {
z   if (n == 0) return;
c   if (dst == next(src)) {
j   if (via != kMiddle) {
1     hanoi(n-1, src, via, dst);
2     cout << src << " -> " << dst << endl;
3     hanoi(n-1, via, dst, src);
.   } else {
4     hanoi(n-1, src, dst, via);
5     cout << src << " -> " << via << endl;
6     hanoi(n-1, dst, src, via);
7     cout << via << " -> " << dst << endl;
8     hanoi(n-1, src, dst, via);
.   }
. })",
                                              R"(
h void hanoi(int n, char src,
h            char dst, char via) {
z   if (n == 0) return;
c   if (dst == next(src)) {
j   if (via != MIDDLE) {
1     hanoi(n-1, src, via, dst);
2     System.out.println(src + " -> " + dst);
3     hanoi(n-1, via, dst, src);
.   } else {
4     hanoi(n-1, src, dst, via);
5     System.out.println(src + " -> " + via);
6     hanoi(n-1, dst, src, via);
7     System.out.println(via + " -> " + dst);
8     hanoi(n-1, src, dst, via);
.   }
. })"};

constexpr Translations kPrintingFrameStewart = {R"(
h hanoi n src dst spare
z   | n == 0 = return ()
o   | n == 1 = print (src, dst)
.   | otherwise = do
1       hanoi k     src via (dst:rest)
k       hanoi (n-k) src dst rest
3       hanoi k     via dst (src:rest)
.   where via:rest = spare
.         k = bestSplit n spare)",
                                                R"(
h def hanoi(n, src, dst, spare):
z   if n == 0: return
b   if n == 1:
o     print(src, "->", dst)
b     return
.   via, *rest = spare
.   k = best_split(n, spare)
1   hanoi(k, src, via, [dst]+rest)
k   hanoi(n-k, src, dst, rest)
3   hanoi(k, via, dst, [src]+rest))",
                                                R"(
h function hanoi(n, src, dst, spare) {
z   if (n === 0) return;
b   if (n === 1) {
o     console.log(src, "->", dst);
b     return;
b   }
.   const [via, ...rest] = spare;
.   const k = bestSplit(n, spare);
1   hanoi(k, src, via, [dst, ...rest]);
k   hanoi(n-k, src, dst, rest);
3   hanoi(k, via, dst, [src, ...rest]);
. })",
                                                R"(
h void hanoi(int n, char src,
h            char dst, string spare) {
z   if (n == 0) return;
b   if (n == 1) {
o     cout << src << " -> " << dst << endl;
b     return;
b   }
.   char via = spare[0];
.   string rest = spare.substr(1);
.   int k = best_split(n, spare);
1   hanoi(k, src, via, dst + rest);
k   hanoi(n-k, src, dst, rest);
3   hanoi(k, via, dst, src + rest);
. })",
                                                R"(
h void hanoi(int n, char src,
h            char dst, String spare) {
z   if (n == 0) return;
b   if (n == 1) {
o     System.out.println(src + " -> " + dst);
b     return;
b   }
.   char via = spare.charAt(0);
.   String rest = spare.substring(1);
.   int k = bestSplit(n, spare);
1   hanoi(k, src, via, dst + rest);
k   hanoi(n-k, src, dst, rest);
3   hanoi(k, via, dst, src + rest);
. })"};

constexpr Translations kPrintingAnyPosition = {R"(
h route n now goal
z   | n == 0 = return ()
s   | src == dst = route (n-1) now goal
.   | straightIsBest n now goal = do
1       route (n-1) now (on via)
2       print (src, dst)
3       route (n-1) (on via) goal
.   | otherwise = do
4       route (n-1) now (on dst)
5       print (src, via)
6       route (n-1) (on dst) (on src)
7       print (via, dst)
8       route (n-1) (on src) goal
.   where (src, dst) = (now n, goal n)
.         via = third src dst)",
                                               R"(
h def route(n, now, goal):
z   if n == 0: return
.   src, dst = now[n], goal[n]
.   via = third(src, dst)
.   if src == dst:
s     route(n-1, now, goal)
.   elif straight_is_best(n, now, goal):
1     route(n-1, now, on(via))
2     print(src, "->", dst)
3     route(n-1, on(via), goal)
.   else:
4     route(n-1, now, on(dst))
5     print(src, "->", via)
6     route(n-1, on(dst), on(src))
7     print(via, "->", dst)
8     route(n-1, on(src), goal))",
                                               R"(
h function route(n, now, goal) {
z   if (n === 0) return;
.   const src = now[n], dst = goal[n];
.   const via = third(src, dst);
.   if (src === dst) {
s     route(n-1, now, goal);
.   } else if (straightIsBest(n, now, goal)) {
1     route(n-1, now, on(via));
2     console.log(src, "->", dst);
3     route(n-1, on(via), goal);
.   } else {
4     route(n-1, now, on(dst));
5     console.log(src, "->", via);
6     route(n-1, on(dst), on(src));
7     console.log(via, "->", dst);
8     route(n-1, on(src), goal);
.   }
. })",
                                               R"(
h void route(int n, Pegs now, Pegs goal) {
z   if (n == 0) return;
.   char src = now[n], dst = goal[n];
.   char via = third(src, dst);
.   if (src == dst) {
s     route(n-1, now, goal);
.   } else if (straight_is_best(n, now, goal)) {
1     route(n-1, now, on(via));
2     cout << src << " -> " << dst << endl;
3     route(n-1, on(via), goal);
.   } else {
4     route(n-1, now, on(dst));
5     cout << src << " -> " << via << endl;
6     route(n-1, on(dst), on(src));
7     cout << via << " -> " << dst << endl;
8     route(n-1, on(src), goal);
.   }
. })",
                                               R"(
h void route(int n, char[] now, char[] goal) {
z   if (n == 0) return;
.   char src = now[n], dst = goal[n];
.   char via = third(src, dst);
.   if (src == dst) {
s     route(n-1, now, goal);
.   } else if (straightIsBest(n, now, goal)) {
1     route(n-1, now, on(via));
2     System.out.println(src + " -> " + dst);
3     route(n-1, on(via), goal);
.   } else {
4     route(n-1, now, on(dst));
5     System.out.println(src + " -> " + via);
6     route(n-1, on(dst), on(src));
7     System.out.println(via + " -> " + dst);
8     route(n-1, on(src), goal);
.   }
. })"};

}  // namespace

const Programs& printing() {
  static constexpr Programs kPrograms = {kPrintingClassic, kPrintingRestricted, kPrintingFrameStewart,
                                         kPrintingAnyPosition};
  return kPrograms;
}

}  // namespace tt::hanoi::listings
