// All that the shared layers know of a puzzle. src/puzzles/table lists them.
#pragma once

#include "figure/code/cases.h"
#include "figure/mode.h"

namespace tt::figure {

struct Preset {
  Phrase title;
  std::string_view query;
  /// What it teaches, and a line about it. The gallery leaves out one that has neither, and only opens a mode.
  Phrase group;
  Phrase line;
  /// Stands for the picture of one that has none until its program has run.
  std::string_view emblem;
};

/// What a mode is made from. Making is tried again whenever a reply comes, until it has all that it needs.
class Recipe {
 public:
  Recipe(const Puzzle& for_puzzle, Outbox& to_outbox, Options wanted, bool runs)
      : puzzle(for_puzzle), outbox(to_outbox), options(std::move(wanted)), may_run(runs) {}

  /// The reply to a request, which is posted the first time with what `input` gives. Nothing until it has come.
  template <class R, class Input>
  Result<std::optional<typename R::Out>> ask(const Phrase& title, Input input) {
    Errand<R> errand(posted(R::kName));
    if (!errand.posted()) {
      errand = outbox.post<R>(input(), title.text());
      errands_.push_back(errand.state());
    }
    if (errand.pending()) return std::nullopt;
    return errand.reply();
  }
  /// What a reader of `moves` needs, without the source of a graph.
  Settings question() const;
  std::int64_t bytes_received() const;

  const Puzzle& puzzle;
  Outbox& outbox;
  /// In an exercise, they come to have the question of the case that is shown.
  Options options;
  /// The reader has pressed Run for this very program.
  const bool may_run;
  std::optional<Cases> cases;

 private:
  std::shared_ptr<const ErrandState> posted(RequestName kind) const;

  std::vector<std::shared_ptr<const ErrandState>> errands_;
};

/// Null while it waits for a reply.
template <class SomeMode>
using Made = Reading<std::unique_ptr<SomeMode>>;

/// Makes the modes of one figure. It may keep what is costly, such as a graph that was read, for the next.
class ModeMaker {
 public:
  virtual ~ModeMaker() = default;
  virtual Made<Mode> make(Recipe& recipe) = 0;
};

struct Puzzle {
  const schema::Schema& schema;
  Phrase title;
  /// The app opens with the first.
  std::span<const Preset> presets;
  /// A program of ours runs as soon as it is shown.
  bool runs_examples = false;
  /// What the paste box shows while it is empty. A puzzle with none has Code for its only mode.
  std::string_view paste_example;
  /// The button that brings back a board or a graph of the reader's own, and its title in the list of their work.
  Phrase way_back;
  Phrase own_source;
  /// Its own views that are panels of text, and not pictures.
  std::string_view panels;
  /// Those that show an answer of ours, whatever the mode.
  std::string_view solving_views;
  std::unique_ptr<ModeMaker> (*new_maker)();
  /// After a reader's edit, drops or mends the settings that no longer fit. `update` sees to the moves and the step.
  void (*refit)(const Options& before, Options& after);
  /// On entering Check or Code, takes out what the reader's output or program is to decide.
  void (*leave_open)(Options& options);

  Options options_of(const Preset& preset) const;
  /// What a reader calls a view, or a pane that a mode adds.
  std::string view_title(std::string_view view) const;
};

}  // namespace tt::figure
