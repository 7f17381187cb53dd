#include "figure/update.h"

#include "base/random.h"
#include "figure/chrome.h"
#include "figure/saved.h"
#include "figure/work.h"
#include "support/reader.h"

using namespace tt;
using namespace tt::figure;

TEST_CASE("what survives a change") {
  struct Row {
    const Puzzle& puzzle;
    const char* before;
    const char* change;
    const char* after;
  };
  const Puzzle& tower = hanoi_puzzle();
  const Puzzle& board = knight_puzzle();
  const Puzzle& graph = graph_puzzle();
  const Row rows[] = {
      {tower, "from=abcab&step=3", "discs=5", "from=abcab&discs=5"},
      {tower, "from=abcab&to=c", "discs=4", "to=c&discs=4"},
      {tower, "discs=3", "from=abcab", "from=abcab"},
      {tower, "pegs=4&from=d&to=c&names=p+q+r+s", "pegs=3", "pegs=3&to=c"},
      {tower, "mode=play&moves=ab&mark=1", "discs=4", "mode=play&discs=4"},
      {tower, "mode=check&moves=ab", "discs=4", "mode=check&moves=ab&discs=4"},
      {tower, "step=3&moves=ab", "language=python", "step=3&moves=ab&language=python"},
      {board, "board=5x5&holes=c3&start=a1&end=e5", "board=6x6", "board=6x6&holes=c3&start=a1&end=e5"},
      {board, "holes=..%23+...+%23..", "board=4x4", "holes=a1+c3&board=4x4"},
      {board, "board=8x8&holes=a1+h8&start=g7&end=b2", "board=5x5", "board=5x5&holes=a1&end=b2"},
      {board, "start=a1", "holes=a1", "holes=a1"},
      {board, "holes=a1&pin=p1.AB&step=4", "closed", "holes=a1&closed"},
      {board, "holes=a1&pin=p1.AB&step=4", "view=graph", "holes=a1&pin=p1.AB&step=4&view=graph"},
      {board, "mode=check&moves=a1+b3", "surface=torus", "mode=check&moves=a1+b3&surface=torus"},
      {board, "order=2,1&tour=3", "piece=zebra", "piece=zebra"},
      {graph, "graph=a+b&format=edges&directed=true&start=a&closed", "graph=c+d", "graph=c+d&closed"},
      {graph, "graph=a+b&start=a", "preset=cube", "preset=cube"},
      {graph, "graph=a+b&start=a&tour=2", "end=b", "graph=a+b&start=a&end=b"},
  };
  for (const Row& row : rows) {
    const schema::Schema& schema = row.puzzle.schema;
    const Document before{test::must(schema.decode(test::must(Settings::from_query(row.before))))};
    const Document after =
        test::must(update(row.puzzle, before, TypeIn{{test::must(Settings::from_query(row.change))}}));
    CHECK(test::sorted(schema.encode(after.shown)) == test::sorted(row.after));
  }
}

TEST_CASE("a name that is no setting goes when a field is used") {
  test::Reader reader(hanoi_puzzle(), "disks=4");
  REQUIRE(reader.use("set-pegs", "4"));
  CHECK(reader.link().query() == "pegs=4");
}

TEST_CASE("every row has a name and a member of its own, and speaks of views that there are") {
  for (const Puzzle* puzzle : all_puzzles()) {
    const schema::Schema& schema = puzzle->schema;
    for (const schema::Row* row : schema.rows()) {
      CHECK(schema.find(row->name) == row);
      CHECK(std::ranges::count(schema.rows(), row->member, &schema::Row::member) == 1);
      CHECK_FALSE(row->help.english().empty());
      CHECK((row->shows.empty() || keyword_index(row->shows, schema.row<&Look::views>().values) >= 0));
      for (const schema::Title& title : row->titles) CHECK(keyword_index(title.keyword, row->values) >= 0);
    }
  }
}

namespace {

/// Uses a figure at random, and remembers by itself what it has made.
class Wanderer {
 public:
  Wanderer(const Puzzle& puzzle, const char* query, int seed)
      : reader_(std::make_unique<test::Reader>(puzzle, query)), random_(seed) {}

  void act() {
    const Texts before = texts_shown();
    const int edited = take_an_action();
    const Texts after = texts_shown();
    for (int kind = 0; kind < OwnKinds; ++kind) {
      // Carrying on with a piece of work changes that piece. Nothing else may cost any.
      if (kind == edited) std::erase(made_, before[kind]);
      if (kind == edited && !after[kind].empty()) made_.push_back(after[kind]);
    }
  }

  /// By the buttons in the list of work, each in a figure of its own.
  void check_that_all_work_can_be_reached() const {
    Texts reached = texts_shown();
    for (std::size_t index = 0; index < reader_->document().kept.size(); ++index) {
      const auto again = reader_->reloaded();
      REQUIRE(again->use(cat("work-", index)));
      for (const std::string& text : texts_in(again->wanted())) reached.push_back(text);
    }
    for (const std::string& text : made_) CHECK_MESSAGE(std::ranges::count(reached, text) > 0, text);
  }

  void check_that_the_document_survives_as_text() const {
    const Puzzle& puzzle = reader_->puzzle();
    const Document& ours = reader_->document();
    const Document theirs = test::must(Saved::read(puzzle, Saved{ours}.text(puzzle))).document;
    const auto same = [&](const std::optional<Options>& one, const std::optional<Options>& other) {
      return one.has_value() == other.has_value() && (!one || puzzle.schema.agree(*one, *other, schema::Role::Page));
    };
    const auto same_work = [&](const Work& one, const Work& other) {
      return one.kind == other.kind && same(one.figure, other.figure);
    };
    REQUIRE((same(ours.shown, theirs.shown) && same(ours.aside, theirs.aside)));
    REQUIRE(
        (std::ranges::equal(ours.left, theirs.left, same) && std::ranges::equal(ours.kept, theirs.kept, same_work)));
    REQUIRE((ours.preset == theirs.preset && ours.unread == theirs.unread));
  }

  std::size_t pieces_made() const { return made_.size(); }

 private:
  enum { OwnGame, OwnPaste, OwnProgram, OwnSource, OwnKinds };

  static Texts texts_in(const Settings& link) {
    const auto in_mode = [&](std::string_view mode, std::string_view name) {
      return link.text("mode") == mode && !link.text(name).empty() ? cat(mode, ' ', link.text(name)) : "";
    };
    return {in_mode("play", "moves"), in_mode("check", "moves"), in_mode("code", "code"),
            cat(link.text("graph"), link.text("holes"))};
  }
  Texts texts_shown() const { return texts_in(reader_->puzzle().schema.encode(reader_->document().shown)); }

  /// Gives the kind of work that it edited, or -1.
  int take_an_action() {
    const int number = ++actions_;
    const Mode& mode = *reader_->mode();
    const int choice = random_.below(20);
    if (choice < 6 && mode.is(ModeName::Code)) return reader_->use("editor", cat("program", number)) ? OwnProgram : -1;
    if (choice < 6 && mode.is(ModeName::Check)) return reader_->use("set-moves", cat("paste", number)) ? OwnPaste : -1;
    if (choice < 9 && mode.is(ModeName::Play) && !reader_->moment().editing()) {
      const int kind = Spot::kFirstOwnKind;
      for (int press = 0; press < 6; ++press) reader_->press({kind, random_.below(mode_has_pegs() ? 3 : 12)});
      return OwnGame;
    }
    if (choice == 9) {
      const bool typed =
          reader_->use("set-graph", cat("a b\nb v", number)) || reader_->use("set-holes", cat('b', 1 + number % 3));
      return typed ? OwnSource : -1;
    }
    if (choice == 10) {
      reader_ = reader_->reloaded();
      return -1;
    }
    if (choice == 11) {
      reader_->use("set-start", "nowhere");
      return -1;
    }
    if (choice < 15) {
      reader_->use(cat("mode-", keyword_at(random_.below(4), "watch play check code")));
      return -1;
    }
    return press_a_button();
  }

  bool mode_has_pegs() const { return &reader_->puzzle() == &hanoi_puzzle(); }

  int press_a_button() {
    // Undo and Redo edit whatever they take back, and Start again is meant to drop the work. The rest are slow.
    constexpr std::string_view kLeftOut =
        "undo redo undo-anything start-again count view-compare view-starts starts next";
    Controls controls;
    add_controls(*reader_, controls);
    std::erase_if(controls.list, [&](const Control& control) {
      const bool is_button = control.widget == Widget::Button || control.widget == Widget::Toggle;
      const bool is_slow_preset = control.place == Place::Presets && keyword_index(control.id, kQuickPresets) < 0;
      return !is_button || !control.enabled || control.place == Place::Share || is_slow_preset ||
             control.id == "draw" || keyword_index(control.id, kLeftOut) >= 0;
    });
    reader_->use(controls.list[random_.below(static_cast<int>(controls.list.size()))].id);
    return -1;
  }

  static constexpr std::string_view kQuickPresets = "preset-2 preset-6 preset-11 preset-12";

  std::unique_ptr<test::Reader> reader_;
  Random random_;
  int actions_ = 0;
  Texts made_;
};

}  // namespace

TEST_CASE("after any actions, all work can be reached, and the document survives as text") {
  const std::pair<const Puzzle&, const char*> kFigures[] = {
      {hanoi_puzzle(), "discs=2"}, {knight_puzzle(), "board=3x4"}, {graph_puzzle(), "preset=cube"}};
  for (const auto& [puzzle, query] : kFigures) {
    std::size_t pieces = 0;
    for (int seed = 0; seed < 12; ++seed) {
      INFO(query, " with seed ", seed);
      Wanderer wanderer(puzzle, query, seed);
      for (int action = 0; action < 80; ++action) {
        wanderer.act();
        wanderer.check_that_the_document_survives_as_text();
      }
      wanderer.check_that_all_work_can_be_reached();
      pieces += wanderer.pieces_made();
    }
    CHECK(pieces > 24);
  }
}
