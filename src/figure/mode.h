// One puzzle in one mode: a timeline of steps from 0 to `length`. It is made from a document, and never changes one.
#pragma once

#include "base/budget.h"
#include "base/reading.h"
#include "figure/errand.h"
#include "figure/modes.h"
#include "figure/moment.h"

namespace tt::scene {
struct Panel;
}

namespace tt::figure {

struct Puzzle;
class Recipe;

/// How far a mode has got.
struct Progress {
  /// False while it cannot be shown at all, and an error if it never can. Until then the last mode stays.
  Result<bool> loaded = true;
  /// The solving is over, so that the element's `ready` may resolve.
  bool settled = true;
  /// More work may make the timeline longer.
  bool growing = false;
  /// There is no timeline until the reader presses Run, so a step that a link gave has to wait.
  bool awaits_run = false;
  /// Its steps are those of a proof, each with a sentence to be read.
  bool is_proof = false;
  /// The step at which it opens, unless that is its first, or the last of a replay.
  std::optional<Count> opening;
};

/// What a mode has found out.
struct Findings {
  /// For the `answer` event: "found", "impossible" or "unknown", with its sentence. Empty while there is none.
  std::string_view verdict;
  std::string text;
  /// The reader's own work solves the puzzle.
  bool solved = false;
  /// What makes a link show this same solution in later releases.
  Options pin;
  /// Warnings that go to the console, since a reader can do nothing about them.
  Texts for_author;
};

/// A puzzle's own views of a mode.
class Views {
 public:
  virtual ~Views() = default;
  virtual void paint(scene::Panel& panel) const = 0;
  /// How high the content is at this width, whatever the step. Nothing for a list without end.
  virtual std::optional<float> height_of(std::string_view view, float width) const = 0;
  /// The picture in words, for a screen reader.
  virtual std::string position(const Moment& moment) const = 0;
  /// What the keyboard's cursor is on: "Peg a has discs 2 and 3".
  virtual std::string describe(const Moment& moment, const Spot& spot) const = 0;
  /// The spot that a letter or digit presses, if any.
  virtual Spot spot_for_key(char /*key*/) const { return {}; }
};

/// A puzzle's own controls, whatever the mode, and its tools for editing by hand.
class Tools {
 public:
  virtual ~Tools() = default;
  /// Its size, its exports, and the buttons that take up a tool.
  virtual void add_controls(const Moment& moment, Controls& controls) const = 0;
  /// While a tool is in use, it has the presses, the actions and the words.
  virtual Commands press(const Moment& moment, const Spot& spot) const = 0;
  /// What is to be done now that a reply has come, once.
  virtual Commands take_follow_up() const { return {}; }
  virtual void add_tool_controls(const Moment& /*moment*/, Controls& /*controls*/) const {}
  virtual void explain(const Moment& moment, Words& words) const = 0;
};

class Mode {
 public:
  /// Does a slice of what this moment needs, and looks at replies to errands. It is called after every change and
  /// every reply, and again while it returns true. `goal` is the step that the reader wants, which may lie ahead.
  virtual bool work(const Moment& moment, const Count& goal, Budget& budget) = 0;
  virtual Progress progress() const = 0;
  virtual Findings findings() const { return {}; }
  /// The last step, so far.
  virtual Count length() const = 0;

  virtual Words words(const Moment& moment) const = 0;
  /// Routine remarks on what was read.
  virtual Texts remarks() const { return {}; }
  /// What may be typed into that setting's field.
  virtual Texts suggestions(const schema::Row& /*row*/) const { return {}; }
  virtual std::optional<NamedMove> move_at(const Count& step) const = 0;
  /// What lies behind the stack and the tree, if anything does.
  virtual const CallTrace* calls() const { return nullptr; }
  virtual CodeView code(const Count& step) const;

  virtual void add_controls(const Moment& /*moment*/, Controls& /*controls*/) {}
  /// A tap, a click or Enter. A drag is a press where it starts and another where it ends.
  virtual Commands press(const Moment& moment, const Spot& spot) const = 0;
  /// In Play, takes the last move back. Nothing if there is none, and then the history has its turn.
  virtual Commands take_back(const Moment& moment) const;

  explicit Mode(const Recipe& recipe);
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode();

  const Puzzle& kind() const { return kind_; }
  Outbox& outbox() const { return outbox_; }
  const Options& options() const { return options_; }
  const Look& look() const { return options_.get<Look>(); }
  bool is(ModeName name) const { return mode_in(options_) == name; }
  const ModeRow& row() const { return all_modes()[static_cast<int>(mode_in(options_))]; }
  const Views& views() const { return *views_; }
  const Tools& tools() const { return *tools_; }

  void attach(std::unique_ptr<Views> views, std::unique_ptr<Tools> tools);
  /// Takes options that leave the timeline as it is.
  Result<void> restyle(const Options& options);
  /// At least one.
  Texts views_shown() const;
  bool shows(std::string_view view) const;
  /// Whether this mode can show it at all.
  virtual bool offers(std::string_view view) const;
  Count opening() const;
  /// Whether stepping is the player's job, and changes what is in view.
  bool has_player() const;
  /// Whether the author lets the verdict be seen at this step.
  bool tells(const Count& step) const;

  /// The action that changes one setting: `set(&Question::discs, 4)`.
  template <class Part, class Value>
  Set set(Value Part::* member, std::type_identity_t<Value> value) const {
    Part part = options_.get<Part>();
    part.*member = std::move(value);
    return {options_of(part)};
  }

 protected:
  /// Reads `mark`, whose meaning depends on the puzzle.
  virtual Result<void> read_marks(const Texts& marks) = 0;

 private:
  const Puzzle& kind_;
  Outbox& outbox_;
  Options options_;
  std::unique_ptr<Views> views_;
  std::unique_ptr<Tools> tools_;
};

}  // namespace tt::figure
