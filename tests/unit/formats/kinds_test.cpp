// The kinds of text that look like something else.
#include "formats/write.h"
#include "graph/named.h"
#include "reading.h"

using namespace tt;
using namespace tt::test;

namespace {

void check_all(std::string_view expected, std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    CAPTURE(std::string(text));
    CHECK(summary(read_text(text)) == expected);
  }
}

Refusal refusal_of(std::string text, Settings settings = {}) {
  settings.set("graph", std::move(text));
  const auto document = test::read_with(settings);
  return document ? Refusal() : document.error();
}

}  // namespace

TEST_CASE("tables are tables") {
  check_all("a-b|b-c",
            {"source,target,label\na,b,a -> b\nb,c,b -> c", "a;b;x - y\nb;c;y - z", "u,v\na,b\nb,c",
             "   0  1\n0  a  b\n1  b  c", "  from to km\n1 a b 3\n2 b c 4", "1 a b\n2 b c\n3 b a",
             "\"\",\"V1\",\"V2\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"", "Von;Nach\na;b\nb;c",
             "| this | that |\n|:--|--:|\n| a | b |\n| b | c |", "┌─┬─┐\n│ from │ to │\n├─┼─┤\n│ a │ b │\n│ b │ c │",
             " x | y\n---+---\n a | b\n b | c\n(2 rows)", "3\na b\nb c", "3 2\na b\nb c", "a knows b\nb knows c",
             "1. a - b\n2. b - c", "Edge a - b\nEdge b - c", "a --5-- b\nb --3-- c", "a - b (5 km)\nb - c (3 km)"});
  check_all("Calais-Lille|Lille-Paris - Est", {"Paris - Est,Lille\nLille,Calais"});
  check_all("1-2|2-3", {"     [,1] [,2] [,3]\n[1,] 0 1 0\n[2,] 1 0 1\n[3,] 0 1 0", "3\n2\n1 2\n2 3", "2\n1 2\n2 3",
                        "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 1 0 1\n\"3\" 0 1 0"});
  check_messages(true, {{"  from to\n0 a b\n.. .. ..\n99 c d", "Line 3: rows were left out"},
                        {"from to\nNew York Rome\nRome Oslo", "Line 2: this row has more fields"}});
}

TEST_CASE("a literal is read inside a declaration or a constructor, and as languages print it") {
  check_all("0-1|0-2",
            {"vector<vector<int>> adj{{1, 2}, {0}, {0}};", "const g: number[][] = [[1, 2], [0], [0]];",
             "int[][] e = new int[][]{{0, 1}, /* and */ {0, 2}};", "let e: Vec<(u8, u8)> = vec![(0, 1), (0, 2)];",
             "val e = listOf(listOf(0, 1), listOf(0, 2))", "np.array([[0, 1, 1], [1, 0, 0], [1, 0, 0]], dtype=int)",
             "import networkx as nx\nG = nx.Graph()\nG.add_edges_from([(0, 1), (0, 2)])\nnx.draw(G)",
             "defaultdict(<class 'list'>, {0: [1, 2], 1: [0], 2: [0]})", "{0=[1, 2], 1=[0], 2=[0]}",
             "{0=>[1, 2], 1=>[0], 2=>[0]}", "[[(1, 4), (2, 3)], [(0, 4)], [(0, 3)]]", "[(0,[1,2]),(1,[0]),(2,[0])]",
             "0 -> 1 -> 2 -> NULL\n1 -> 0 -> NULL\n2 -> 0 -> NULL", "Vertex 0: 1 2\nVertex 1: 0\nVertex 2: 0",
             "{UndirectedEdge[0, 1], UndirectedEdge[0, 2]}"});
  check_all("1>2|2>1|2>3|4", {R"(Graph[{1, 2, 3, 4}, {1 \[UndirectedEdge] 2, 2 -> 3}, VertexLabels -> "Name"])"});
  check_all("0>1|1>2", {"g = Graph([(0, 1), (1, 2)], directed=True)"});
}

TEST_CASE("Mermaid, Pajek and GEXF") {
  check_readings("mermaid", {{"graph TD\n  A-->B\n  B-->C", "A>B|B>C"},
                             {"---\ntitle: T\n---\n%% c\nflowchart LR; a --- b -.- c ~~~ d", "a-b|b-c|d"},
                             {"graph TD\n A((x)) -- yes --> B{y?} & C>z];\n subgraph S [T]\n  B ==>|no| C:::k\n end\n"
                              " C <--> A\n style A fill:#f9f",
                              "x>y?|x>z|y?>z|z>x"},
                             {"flowchart\n n1[\"a (b) #quot;\"] --o n2([c])", "a (b) \">c"}});
  check_readings("pajek", {{"*Network x\n*Vertices 3\n1 \"New York\" 0.1 0.2\n2 b\n3 c\n*Arcs\n1 2 1\n*Edges\n2 3",
                            "New York>b|b>c|c>b"},
                           {"% c\n*vertices 4\n*Edgeslist\n1 2 3", "1-2|1-3|4"},
                           {"*Vertices 2\n*Matrix\n0 1\n0 0", "1>2"}});
  check_readings("gexf",
                 {{"<gexf><graph><nodes><node id='a'/><node id='b'/><node id='c'/></nodes><edges>"
                   "<edge source='a' target='b' type='directed'/><edge source='b' target='c'/></edges></graph></gexf>",
                   "a>b|b>c|c>b"}});
  check_messages(true,
                 {{"graph TD\n a -->\n", "an edge here lacks"},
                  {"graph TD\n subgraph S\n a\n end\n b --> S", "the subgraph “S”"},
                  {"*Vertices 2\n*Edges\n1 3", "Line 3: expected a vertex from 1 to 2"},
                  {"<gexf><graph><edges>\n<edge source='a' target='b'/></edges></graph></gexf>", "Line 2: no node"}});
}

TEST_CASE("each edge has the direction that its format gives it") {
  check_all(
      "a>b|b>c|c>b",
      {R"({"graph":{"edges":[{"source":"a","target":"b"},{"source":"b","target":"c","directed":false}]}})",
       R"({"options":{"type":"mixed"},"edges":[{"source":"a","target":"b"},{"source":"b","target":"c","undirected":true}]})",
       R"({"edges":[{"from":"a","to":"b","arrows":"to"},{"from":"b","to":"c"}]})",
       "source,target,directed\na,b,true\nb,c,false",
       R"(graph [ directed 1 node [ id a ] node [ id b ] node [ id c ]
                  edge [ source a target b ] edge [ source b target c directed 0 ] ])"});
  CHECK(must(read_text("digraph { a -> b [dir=both] }")).notes.doubts.size() == 1);
}

TEST_CASE("a name keeps its first spelling") {
  check_all("b-cafe\u0301|c-cafe\u0301", {"cafe\u0301 b\nc café", "graph { \"cafe\u0301\" -- b; c -- café }"});
  check_all("2-１|3-１", {"１，2\n3，1"});
}

TEST_CASE("what is no graph is refused, by its name") {
  check_messages(true, {{"edge(a,b).\nedge(b,c).", "like Prolog"},
                        {"1 a\n2 b\n#\n1 2", "like TGF"},
                        {"4 4\n2 4\n1 3\n2 4\n1 3", "like METIS"},
                        {"@startuml\na -> b\n@enduml", "like PlantUML"},
                        {"<svg><g/></svg>", "like SVG"},
                        {"Note: this is the thing\nWarning: do not eat it", "expected an edge"},
                        {"host = localhost\nport = 80", "“=” is no name"},
                        {"(a)-[:KNOWS]->(b)\n(b)-[:KNOWS]->(c)", "Line 1"},
                        {"Move disk 1 from A to C\nMove disk 2 from A to B", "expected an edge"},
                        {"milk\neggs\nbread", "only one name"},
                        {"undefined", "only one name"},
                        {R"({"name": "x", "version": "1.0", "main": "y"})", "expected a list of the neighbours"}});
  CHECK(refusal_of("G = nx.Graph()\nG.add_edge(1, 2)\nG.add_edge(2, 3)").code == SourceCode::Python);
}

TEST_CASE("each reading that is offered can be chosen") {
  const auto readings = [](const char* text, const std::vector<Choice>& choices) {
    Texts all;
    for (const Choice& choice : choices) all.push_back(summary(read_text(text, choice.settings)));
    return all;
  };
  CHECK(readings("a b c", refusal_of("a b c").choices) == Texts{"a-b", "a-b|a-c"});
  CHECK(readings("[[2],[3,1],[]]", refusal_of("[[2],[3,1],[]]").choices) == Texts{"1>2|2>1|2>3", "1-2|2-3"});
  CHECK(readings("graph {a--b}", refusal_of("graph {a--b}", {{"format", "edges"}}).choices) == Texts{"a-b"});
  CHECK(readings("a: b\nb: c", must(read_text("a: b\nb: c")).notes.choices) == Texts{"a>b|b>c"});
}

TEST_CASE("DOT positions are in points, and stay so") {
  const std::string text = must(formats::write_graph(must(graph::named_graph("grid-2x1")), "dot"));
  CHECK(text.contains("pos=\"72,0\""));
  CHECK(must(formats::write_graph(must(read_text(text)), "dot")) == text);
}

TEST_CASE("a first line that could be a header is asked about, and gets no verdict") {
  for (const char* separator : {"\t", ",", ";", " ", " | "}) {
    const std::string text =
        cat("Name", separator, "Knows\nAnn", separator, "Bob\nBob", separator, "Cy\nCy", separator, "Di");
    CAPTURE(text);
    const Refusal refusal = refusal_of(text);
    REQUIRE(refusal.choices.size() == 2);
    CHECK(refusal.is_question);
    CHECK(summary(read_text(text, refusal.choices[0].settings)) == "Ann-Bob|Bob-Cy|Cy-Di");
    CHECK(summary(read_text(text, refusal.choices[1].settings)) == "Ann-Bob|Bob-Cy|Cy-Di|Knows-Name");
  }
  CHECK(refusal_of("Friends\nAnn - Bob\nBob - Cy").is_question);
  CHECK(refusal_of("New York Boston\nBoston Chicago\nChicago Denver").message.starts_with("Line 1"));
  const char* counted = "4 3\n1 2\n2 3\n1 4";
  CHECK(summary(read_text(counted, {{"header", "true"}})) == "1-2|1-4|2-3");
  CHECK(summary(read_text(counted, {{"header", "false"}})) == "1-2|1-4|2-3|3-4");
}

TEST_CASE("a textbook's sets and sentences") {
  check_all("a-b|b-c|d", {"V = {a, b, c, d}\nE = {{a,b}, {b,c}}", "V={a,b,c,d}, E={ab,bc}",
                          "G = (V, E), where\nV = {a, b, c, d} and\nE = {(a, b),\n (b, c)}.",
                          "E(G) = {a-b, b-c}; V(G) = {a, b, c, d}", "Vertices: a b c d\nEdges:\na b\nb c",
                          "Nodes: a, b, c, d\nEdges: (a,b) (b,c)",
                          "nodes = ['a', 'b', 'c', 'd']\nedges = [('a', 'b'), ('b', 'c')]"});
  check_all("v1-v2|v10-v2", {"V = {v1, v2, v10}\nE = {v1v2, v2v10}"});
  check_all("A-B|A-C|B-C",
            {"AB, BC, CA", "E = {AB, BC, CA}", "AB\nBC\nCA", "A is connected to B and C.\nB is connected to C.",
             "A - B, C\nB - C", "A-B\nB-C\nC-A\nIs there a Hamiltonian cycle?"});
  check_messages(true, {{"V = {a, b}\nE = {{a,b},\n{b,x}}", "Line 3: “x” is not among the vertices"}});
}

TEST_CASE("a syntax that is known by sight is never read as plain text") {
  check_all("a-b|b-c", {"Friends of the club\n*Vertices 3\n1 \"a\"\n2 \"b\"\n3 \"c\"\n*Edges\n1 2\n2 3",
                        "Here it is:\ngraph { a -- b -- c }", "(* a path *)\nGraph[{a <-> b, b <-> c}]",
                        "Graph[{a -> b, c -> b}, DirectedEdges -> False]", "My chart\nflowchart LR\n a --- b --- c",
                        "The neighbours:\n{'a': ['b'], 'b': ['a', 'c'], 'c': ['b']}"});
  check_all("1>2|3>2", {"% asym unweighted\n% 2 3 3\n1 2\n3 2", "Directed graph:\n1 2\n3 2"});
  check_messages(true, {{"% bip unweighted\n1 1\n1 2", "KONECT"}, {"Graph(\"Bw\")", "Line 1"}});
  const char* two = "1: 2 3\n2: 1\n3: 1\n\n1: 2\n2: 1";
  CHECK(summary(read_text(two)) == "1-2|1-3");
  CHECK(summary(read_text(two, must(read_text(two)).notes.choices.at(0).settings)) == "1-2");
}

TEST_CASE("Mermaid's shapes, links and properties") {
  for (const char* shape : {"[x]",
                            "(x)",
                            "([x])",
                            "[[x]]",
                            "[(x)]",
                            "((x))",
                            "(((x)))",
                            ">x]",
                            "{x}",
                            "{{x}}",
                            "[/x/]",
                            "[\\x\\]",
                            "[/x\\]",
                            "[\"x\"]",
                            "[\"`**x**`\"]",
                            "[fa:fa-car x]",
                            "@{ shape: cyl, label: \"x\" }",
                            "@{\n  label: x\n  shape: doc\n}",
                            "[x]:::my-class",
                            "[x]@{ shape: rect }"}) {
    check_all("x>B", {cat("flowchart TD\n  A", shape, " --> B").c_str()});
  }
  for (const char* link : {"-->", "--->", "-.->", "-..->", "==>", "--o", "--x", "-- a-b -->", "-. a .->", "== a ==>",
                           "-->|a|", "-->|\"a|b\"|", "-- \"a -- b\" -->", "e1@-->", "e-1@==>"}) {
    check_all("A>B", {cat("flowchart TD\n  A ", link, " B").c_str()});
  }
  for (const char* link : {"---", "-.-", "===", "<-->", "o--o", "x--x", "<-.->", "-- a ---"}) {
    check_all("A-B", {cat("flowchart TD\n  A ", link, " B").c_str()});
  }
  check_all("A>B", {"flowchart LR\n A e1@--> B\n e1@{ animate: true }",
                    "%%{\n init: {'theme': 'dark'}\n}%%\ngraph >\n A ==> B",
                    "flowchart\n accDescr {\n one --> two\n }\n A-.->B", "graph TD; A[same] --> B[same]"});
}
