#include "reading.h"

using namespace tt;
using namespace tt::test;

TEST_CASE("edge lists as people type them") {
  for (const char* text : {"a b\nb c",
                           "  a   b \n\n\tb\tc\n",
                           "a-b\nb-c",
                           "a-b, b-c",
                           "a-b b-c",
                           "a-b-c",
                           "a - b\nb - c",
                           "a--b;b--c;",
                           "a -- b -- c",
                           "a–b\nb—c",
                           "a <-> b\nb ↔ c",
                           "a b, b c",
                           "a b; b c",
                           "a,b;b,c",
                           "a,b b,c",
                           "a b;\nb c;",
                           "a b\nb-c",
                           "a-b\nb-c\na b",
                           "# roads\na b # first\n% more\nb c",
                           "a b 3\nb c 4.5",
                           "a b 1,5\nb c 2,5",
                           "a-b 3\nb-c 4",
                           "a-b: 3\nb-c: 4",
                           "a - b (3)\nb - c (4)",
                           "a -- b [weight=3]\nb -- c",
                           "a b {}\nb c {'w': 1, 'x': 2}",
                           "Edges:\na b\nb c",
                           "My small graph\na b\nb c",
                           "My graph\na b\nb c",
                           "My small graph\na-b\nb-c",
                           "Edges: a-b, b-c",
                           "```text\na b\nb c\n```",
                           "'a' 'b'\n“b” “c”",
                           "\"a\"-\"b\"\n\"b\"-\"c\"",
                           "a|b\nb|c",
                           "[('a','b'),('b','c')]",
                           "edges = [(‘a’, ‘b’), (“b”, “c”),]",
                           "[[\"a\",\"b\"],[\"b\",\"c\"]]",
                           "(a,b),(b,c)",
                           "(a, b)\n(b, c)",
                           "{{a,b},{b,c}}",
                           "EdgeView([('a', 'b'), ('b', 'c')])",
                           "[('a','b',{'w':1}),('b','c',2.5)]"}) {
    check_readings("edges", {{text, "a-b|b-c"}});
  }
  check_readings("edges", {{"", ""},
                           {"[]", ""},
                           {"a", "a"},
                           {"a a", "a"},
                           {"0 1", "0-1"},
                           {"(0, 1)", "0-1"},
                           {"a b\nc", "a-b|c"},
                           {"a-b, b-c, d", "a-b|b-c|d"},
                           {"Vertices: a, b, c\nEdges: a-b", "a-b|c"},
                           {"0 1\n1 2", "0-1|1-2"},
                           {"1 2\n2 3\n3 1", "1-2|1-3|2-3"},
                           {"1-2, 2-3", "1-2|2-3"},
                           {"-1 2\n2 -3", "-1-2|-3-2"},
                           {"[(0,1),(1,2)]", "0-1|1-2"},
                           {"[(0,1),(1,0)]", "0-1"},
                           {"[(0,1.0),(1,2)]", "0-1|1-2"},
                           {"[[0,1.0],[1,2],[2,3]]", "0-1|1-2|2-3"},
                           {"[[0,1],[1,2],[2,0]]", "0-1|0-2|1-2"},
                           {"[((0,0),(1,2))]", "0,0-1,2"},
                           {"1,1 2,3\n2,3 3,1", "1,1-2,3|2,3-3,1"},
                           {"(0, 0) -> (1, 2)", "(0, 0)>(1, 2)"},
                           {"a -> b\nb→c", "a>b|b>c"},
                           {"a->b b->c", "a>b|b>c"},
                           {"a <- b -> c", "b>a|b>c"},
                           {"a -> b, c\nd ->", "a>b|a>c|d"},
                           {"a -> b c", "a>b|a>c"},
                           {"a -> [b, c]", "a>b|a>c"},
                           {"a -> b 5", "a>b"},
                           {"a -> b\nb - c", "a>b|b>c|c>b"},
                           {"Boston -> New York", "Boston>New York"},
                           {"New York - Route 66\nRoute 66 - St-Malo", "New York-Route 66|Route 66-St-Malo"},
                           {"Jean-Luc Marie\nMarie Zoë", "Jean-Luc-Marie|Marie-Zoë"},
                           {"n-1 n-2\nn-2 n-3", "n-1-n-2|n-2-n-3"},
                           {"東京 大阪\nМосква القاهرة\n東京 Москва", "Москва-القاهرة|Москва-東京|大阪-東京"},
                           {"start end\nend a", "a-end|end-start"},
                           {"start 1\n1 2", "1-2|1-start"},
                           {"p q\nc d\ne f", "c-d|e-f|p-q"},
                           {"graph theory\ntheory name", "graph-theory|name-theory"},
                           {"http://a http://b", "http://a-http://b"},
                           {"# Undirected edge list\ndigraph x", "digraph-x"},
                           {"p edge", "edge-p"},
                           {"# Directed graph\n1 2", "1>2"},
                           {"1 2 5\n1 3 2\n2 3 1", "1-2|1-3|2-3"}});
}

TEST_CASE("edge lists as spreadsheets save them") {
  for (const char* text :
       {"Ann Lee,Bo\nBo,Cy", "Source,Target\nAnn Lee,Bo\nBo,Cy", "sep=;\nfrom;to;weight\nAnn Lee;Bo;1,5\nBo;Cy;2,5",
        "\"From\",\"To\"\n\"Ann Lee\",\"Bo\"\n\"Bo\",\"Cy\"",
        "Friends,,\n,,\nid,Target,Source\n1,Bo,Ann Lee\n2,Cy,Bo\n,,", ",source,target\n0,Ann Lee,Bo\n1,Bo,Cy",
        "Ann Lee\tBo\t3\nBo\tCy\t4", "Person,Friend,Years\nAnn Lee,Bo,3\nBo,Cy,4", ",Ann Lee , Bo,\n,Bo, Cy,",
        "Who knows whom\nAnn Lee,Bo\nBo,Cy", ",u,v\n0,Ann Lee,Bo\n1,Bo,Cy",
        "from,to,n\nAnn Lee,Bo,1\nBo,Cy,2\nTotal,,3", "Ann Lee,Bo,likes\nBo,Cy,knows",
        "source,target\nAnn Lee,Bo\nsource,target\nBo,Cy", "source,target,note\nAnn Lee,Bo,\"two\nlines\"\nBo,Cy,"}) {
    check_readings("edges", {{text, "Ann Lee-Bo|Bo-Cy"}});
  }
  check_readings("edges", {{"\"Lee, Ann\",\"Bo \"\"B\"\"\"", "Bo \"B\"-Lee, Ann"},
                           {"Source,Target,Type\na,b,Directed\nb,c,Undirected", "a>b|b>c|c>b"},
                           {"source,target\n0,1\n1,0", "0-1"},
                           {"x y\n1 2\n2 3", "1-2|2-3"},
                           {"from,to\n#1,#2", "#1-#2"},
                           {"source,target", ""}});
}

TEST_CASE("a header of unknown words over numbers is no edge, whatever follows it") {
  check_readings("edges", {{"person,friend,note\n1,2,old\n2,3,\n3,4,new", "1-2|2-3|3-4"}});
}

TEST_CASE("no-break spaces from a web page are spaces, except within a name") {
  check_readings("edges", {{"a\u00A0b\nb\u00A0\u00A0c", "a-b|b-c"},
                           {"a\u00A0->\u00A0b\nb\u00A0->\u00A0c", "a>b|b>c"},
                           {"New\u00A0York Rome\nRome Oslo\u00A0", "New\u00A0York-Rome|Oslo-Rome"}});
  check_readings("adjacency", {{"a:\u00A0b,\u00A0c\nb: a\nc: a", "a-b|a-c"}});
  check_readings("dimacs", {{"p\u00A0edge\u00A02\u00A01\ne\u00A01\u00A02", "1-2"}});
}

TEST_CASE("adjacency lists") {
  for (const char* text :
       {"a: b c\nb: a\nc: a\nd:", "a: b, c\nb: a\nc: a\nd: -", "a:b,c\nd", "a: [b, c]\nd: []", "a b c\nb a\nc a\nd",
        "Adjacency list:\na : b(3) c(4)\nd :", "a,b,c\nb,a,\nc,a,\nd,,",
        R"({"a": ["b", "c"], "b": ["a"], "c": ["a"], "d": []})", "graph = {\n 'a': {'b', 'c'}, # hub\n 'd': set(),\n}",
        "{'a': {'b': 3, 'c': {}}, 'd': None}", "{'a': [('b', 3), ('c', 4)], 'd': ()}",
        "const g = {a: ['b', 'c'], d: []};", "{'a': set(['b', 'c']), 'd': {}}"}) {
    check_readings("adjacency", {{text, "a-b|a-c|d"}});
  }
  check_readings("adjacency", {{"{0: [1], 1: [0, 2], 2: []}", "0>1|1>0|1>2"},
                               {"[[1], [0, 2], [1], []]", "0-1|1-2|3"},
                               {"{(0, 0): [(1, 2)], (1, 2): [(0, 0)]}", "0,0-1,2"},
                               {"{}", ""},
                               {"New York: Los Angeles\nLos Angeles: New York", "Los Angeles-New York"},
                               {"0 1 2 3\n1 0 2 3\n2 0 1 3\n3 0 1 2", "0-1|0-2|0-3|1-2|1-3|2-3"}});
}

TEST_CASE("adjacency matrices") {
  for (const char* text :
       {"0 1 0\n1 0 1\n0 1 0", "0,1,0,\n1,0,1,\n0,1,0,", "010\n101\n010", "3\n0 1 0\n1 0 1\n0 1 0",
        "[[0,1,0],[1,0,1],[0,1,0]]", "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]", "0 5 inf\n5 0 2\ninf 2 0",
        "array([[0, 1, 0],\n [1, 0, 1],\n [0, 1, 0]])", "The matrix\n0 1 0\n1 0 1\n0 1 0",
        ",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "[0,1,0]\n[1,0,1]\n[0,1,0]"}) {
    check_readings("matrix", {{text, "0-1|1-2"}});
  }
  for (const char* text :
       {"  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0", ";a;b;c\na;;1;\nb;1;;1\nc;;1;", "a,b,c\n0,1,0\n1,0,1\n0,1,0",
        "a 0 1 0\nb 1 0 1\nc 0 1 0", "to,a,b,c\na,0,2,0\nb,2,0,2\nc,0,2,0"}) {
    check_readings("matrix", {{text, "a-b|b-c"}});
  }
  check_readings("matrix", {{"0 1 0\n0 0 1\n0 0 0", "0>1|1>2"}});
}

TEST_CASE("ambiguous text names its readings, and a setting chooses") {
  check_messages(true, {{"0 1\n1 0", "Set format to edges or matrix"},
                        {"0 1 2\n1 0 3\n2 4 0", "Set format to edges or matrix"},
                        {"1 2 3\n2 3 1\n3 1 2", "Set format to edges or adjacency"},
                        {"a b c", "Set format to edges or adjacency"},
                        {"[[1,3],[0,2],[1,3],[0,2]]", "Set format to edges or adjacency"},
                        {"4 3\n1 2\n2 3\n1 4", "Line 1 could be an edge"}});
  CHECK(summary(read_text("a b c", {{"format", "edges"}})) == "a-b");
  CHECK(summary(read_text("a b c", {{"format", " Adjacency"}})) == "a-b|a-c");
  CHECK(summary(read_text("0 1\n0 0", {{"format", "matrix"}})) == "0>1");
  CHECK(summary(read_text("3 2\n0 1\n1 2")) == "0-1|1-2");
  CHECK(summary(read_text("3 2\n0 1\n1 2", {{"format", "csv"}})) == "0-1|1-2|2-3");
  CHECK(summary(read_text("a-b", {{"directed", ""}})) == "a>b");
  CHECK(summary(read_text("0 1 0\n0 0 1\n0 0 0", {{"directed", "false"}})) == "0-1|1-2");
  CHECK(summary(read_text("a->b", {{"directed", "false"}})) == "a>b");
  CHECK(summary(read_text("a b", {{"format", "xls"}})).starts_with("format must be auto, edges"));
  CHECK(summary(read_text("a b", {{"index", "2"}})) == "index is 2, but the text holds 1 graph.");
}

TEST_CASE("what was ignored or assumed is said") {
  check_messages(false, {{"a a\na b", "Ignored 1 loop."},
                         {"a b\na b\na b", "Ignored 2 repeated edges."},
                         {"Ann Bob\nBOB Ann", "“Bob” and “BOB” look alike"},
                         {"from,to\n1,2.0\n2,3.0", "“2.0” and “2” look alike"},
                         {"a b\nb a", "1 edge is listed both ways round"},
                         {"from,to,cost\na,b,3", "Ignored the data for “cost”."},
                         {"1 2 50\n2 3 70", "set format to adjacency"},
                         {"a: b\nb: c", "set directed"},
                         {"My small graph\na b", "Line 1 was ignored as a heading."},

                         {"a b\nb c\nc", "Line 3 has only one name"},
                         {"3 2\n0 1\n1 2", "numbers of vertices and edges"}});
  CHECK(must(read_text("a: b\nb: a")).notes.all().empty());
}

TEST_CASE("broken plain text gets its line number") {
  check_messages(true, {{"a,b\n\"c,d\ne,f", "Line 2: the quote"},
                        {",a,b\na,0,n/a\nb,1,0", "Line 2: “n/a” is not a number"},
                        {",b,a\na,1,0\nb,0,1", "Line 2: expected the row for “b”"},
                        {"a-b\nb-", "Line 2: an edge here lacks"},
                        {"a-b\nb-c\nwhat is this", "Line 3: expected an edge"},
                        {"a b\na c d\nb c", "Line 2: this row has more"},
                        {"0 1 0\n1 0\n0 1 0", "Line 2: this row of the matrix has 2 entries, and needs 3."},
                        {"0 1 0 1\n1 0 1 0\n", "Line 2: the text ends before row 3"},
                        {"[(0,1),\n(1,2", "Line 2: the text ends before the closing “)”"},
                        {"{'a': ['b'],\n'b': ['a}", "Line 2: the string"},
                        {"{\"a\": [\"b\"],\n\"b\": [\"a\" \"c\"]}", "Line 2: this is not valid JSON"},
                        {std::string_view("a b\nb\0\0c", 8), "Line 2: there is binary data"}});
}
