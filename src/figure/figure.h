// The one interface that each puzzle implements. The player, play, undo, links and exports are written against it.
#pragma once

#include <memory>
#include <span>

#include "base/budget.h"
#include "figure/common.h"
#include "figure/control.h"

namespace tt::figure {

/// Where the reader is. With the settings, it decides all that is shown and said.
struct Moment {
  /// Never past the figure's length.
  Count step;
  /// Under the pointer or the keyboard's cursor.
  Spot pointed;
  /// Picked up by the last press.
  Spot held;
  /// See Effect::use_tool.
  std::string tool;
  /// The reader asked for a hint at this step.
  bool hinting = false;
};

/// What the `answer` event reports.
struct Finding {
  /// "found", "impossible" or "unknown".
  std::string verdict;
  std::string text;
};

class Figure;

/// What a figure is made from.
struct Recipe {
  const Settings& settings;
  const Common& common;
  Outbox& outbox;
  /// The figure of the same puzzle that this one replaces, or null. Take from it what is costly and still holds.
  const Figure* previous;
  /// Only cosmetic settings differ from those of `previous`.
  bool cosmetic = false;
};

/// A puzzle with fixed settings, as a timeline of steps from 0 to `length`. Any change of settings, a move in play
/// included, makes a new figure. In play the timeline is the reader's `moves`, so undo is a step back.
class Figure {
 public:
  explicit Figure(const Recipe& recipe);
  Figure(const Figure&) = delete;
  Figure& operator=(const Figure&) = delete;
  virtual ~Figure();

  const Settings& settings() const { return settings_; }
  const Common& common() const { return common_; }
  Mode mode() const { return common_.mode; }

  /// Does a slice of what this moment needs, and looks at replies to errands. It is called after every change and
  /// every reply, and again while it returns true. `goal` is the step that the reader wants, which may lie ahead.
  virtual bool work(const Moment& /*moment*/, const Count& /*goal*/, Budget& /*budget*/) { return false; }
  /// False while its input is being read, and an error if that fails. Until it is true the last figure stays, and
  /// nothing but `work` is called.
  virtual Result<bool> loaded() const { return true; }
  /// Whether the solving is over, so that the element's `ready` may resolve.
  virtual bool settled() const { return true; }

  /// The last step, so far.
  virtual Count length() const = 0;
  /// False if nothing in view changes with the step, so that a player would be of no use.
  virtual bool shows_steps() const { return true; }
  /// Whether more work may make the timeline longer.
  virtual bool growing() const { return false; }

  /// One plain, specific, short sentence on what just happened and why.
  virtual std::string narration(const Moment& moment) const = 0;
  /// A line above the narration: the verdict, or how play stands. May be empty.
  virtual Message status(const Moment& moment) const = 0;
  /// The picture in words, for a screen reader.
  virtual std::string position(const Moment& moment) const = 0;
  /// What the keyboard's cursor is on: "Peg a, with discs 2 and 3".
  virtual std::string describe(const Moment& moment, const Spot& spot) const = 0;
  virtual std::optional<Finding> finding() const = 0;

  /// The puzzle's own settings, actions and exports.
  virtual void add_controls(const Moment& moment, Controls& controls) = 0;
  /// A tap, a click or Enter. A drag is a press where it starts and another where it ends.
  virtual Effect press(const Moment& moment, const Spot& spot) const = 0;
  /// The spot that a letter or digit presses, if any.
  virtual Spot spot_for_key(char /*key*/) const { return {}; }

  /// The `moves` setting that holds the first `step` steps of play.
  virtual std::string moves_until(const Count& step) const = 0;
  /// In play and check: whether the puzzle is done at this step.
  virtual bool solved(const Count& step) const = 0;
  /// In play: whether a hint and "Finish from here" make sense now. While `hinting`, the narration gives the hint.
  virtual bool can_finish(const Moment& moment) const { return !solved(moment.step); }

  /// In a game that is lost: the last step from which it could be finished, once that is known.
  virtual std::optional<Count> last_winning_step(const Moment& /*moment*/) const { return std::nullopt; }

  /// The settings that `mode=check` works out for itself. They are set aside while the reader is in that mode.
  virtual std::string_view inferred_settings() const { return {}; }

  /// The `pin` setting that makes a link show this same solution in later releases; empty if nothing could change.
  virtual std::string pin() const { return {}; }
  /// Settings that replace their namesakes in a link, such as a graph that would otherwise not travel with it.
  virtual void adjust_link(Settings& /*settings*/) const {}

 protected:
  /// Plays the move that makes `moves` out of `moves_until(moment.step)`; any undone moves are dropped.
  static Effect play_move(std::string moves);
  /// The "moves as text" export, for the share sheet.
  static Effect offer_text(std::string file_name, Result<std::string> text);

 private:
  Settings settings_;
  Common common_;
};

struct Preset {
  std::string_view title;
  std::string_view query;
};

/// A row of the table of puzzles. Names and keywords are separated by spaces.
struct Puzzle {
  /// As in links: "hanoi".
  std::string_view name;
  std::string_view title;
  /// Besides kCommonSettings.
  std::string_view settings;
  /// Besides kCommonCosmetics.
  std::string_view cosmetics;
  /// The first is the default, and the main picture.
  std::string_view views;
  /// The views that are pictures, which get as much room as the main one. The others are panels of text.
  std::string_view pictures;
  /// What the paste box of `mode=check` shows while it is empty.
  std::string_view paste_example;
  double default_speed = 2;
  /// The app opens with the first.
  std::span<const Preset> presets;
  Result<std::unique_ptr<Figure>> (*make)(const Recipe& recipe) = nullptr;
};

}  // namespace tt::figure
