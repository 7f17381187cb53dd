#pragma once

#include "figure/figure.h"
#include "figure/player.h"

namespace tt::figure {

/// Something that the page must act on once.
struct Event {
  /// "answer", "solved", "error", "export" or "open".
  std::string type;
  /// The verdict, the error's name, the file's name or the sheet's name.
  std::string name;
  std::string text;
};

/// One element's life: the settings wanted, the last good figure, the player, and what the reader holds.
class Session {
 public:
  explicit Session(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// The author's changes. One that changes the puzzle starts from the author's settings, since what the reader has
  /// chosen or played since may no longer fit.
  void configure(const Settings& changes, const Texts& erasures);
  /// Starts afresh from a link's query. It counts as the author's settings, unless those are given too.
  void open(std::string_view query, std::optional<Settings> authored = {});
  /// Shows an error that arose outside, such as a file that could not be fetched.
  void fail(Error error);
  void apply(const Effect& effect);
  void press(const Spot& spot);
  void point(const Spot& spot) { moment_.pointed = spot; }
  void seek(const Count& step, bool animate = true);
  void play();
  /// Also stops waiting for a step that a search has not reached.
  void pause();
  /// Playing, or searching towards a step that is far ahead.
  bool running() const { return player_.playing() || running_ahead(); }
  void finish_motion() { player_.seek(player_.goal(), false); }
  void undo();
  void redo();
  /// Moves to the next usual speed, up or down.
  Effect change_speed(bool faster, bool wrap) const;
  void set_reduced_motion(bool reduced);

  /// Does one slice of work, and says whether there is more.
  bool work();
  void advance(double seconds);

  const Puzzle& puzzle() const { return puzzle_; }
  /// The last good figure; null if there has been none.
  const Figure* figure() const { return figure_.get(); }
  const Settings& authored() const { return authored_; }
  const Settings& wanted() const { return wanted_; }
  const Moment& moment() const { return moment_; }
  const Player& player() const { return player_; }
  Outbox& outbox() { return outbox_; }
  const std::optional<Error>& error() const { return error_; }
  /// The settings wanted are solved, and the step wanted is reached.
  bool ready() const;
  /// Goes up with every change of settings.
  int revision() const { return revision_; }

  /// What is written under the picture.
  Message headline() const;
  Message narration() const;
  /// The answer to the last action, which is also the narration while there is one.
  const Message& notice() const { return notice_; }
  /// The settings that reopen this moment, in this release and in later ones.
  Settings link() const;
  void add_controls(Controls& controls);
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

 private:
  /// What happens when the figure being made has loaded.
  struct Arrival {
    /// The step to show. Without one it is the `step` setting, or else the first; in play and check, the last.
    std::optional<Count> step;
    bool cosmetic = false;
    bool plays = false;
    bool by_reader = false;
    bool from_field = false;
    bool can_undo = false;
    const Preset* preset = nullptr;
  };

  void change(Settings settings, const Settings& changes, const Texts& erasures, Arrival arrival);
  void make(Settings settings, const Arrival& arrival);
  bool is_cosmetic(std::string_view name) const;
  void adopt_if_loaded();
  void refuse(const Error& error);
  void sync();
  void remember(std::vector<Settings>& history) const;
  bool same_puzzle(const Settings& first, const Settings& second) const;
  void restore(std::vector<Settings>& from, std::vector<Settings>& to);
  Settings snapshot() const;
  bool undo_is_a_step() const;
  bool running_ahead() const;
  Effect enter_mode(Mode mode);
  void add_header(Controls& controls);
  void add_play_actions(Controls& controls);
  void add_player(Controls& controls);
  void add_sheets(Controls& controls);

  const Puzzle& puzzle_;
  Outbox outbox_;
  Settings authored_;
  Settings wanted_;
  std::unique_ptr<Figure> figure_;
  std::unique_ptr<Figure> coming_;
  Arrival arrival_;
  std::optional<Error> error_;
  Player player_;
  Moment moment_;
  Message notice_;
  std::optional<Export> export_;
  /// What check mode works out for itself, and the game that the reader left. Both come back with their mode.
  Settings set_aside_;
  Settings game_;
  /// The preset whose puzzle this still is.
  const Preset* preset_ = nullptr;
  std::vector<Settings> undo_;
  std::vector<Settings> redo_;
  std::vector<Event> events_;
  std::string reported_verdict_;
  bool reduced_motion_ = false;
  int revision_ = 0;
};

}  // namespace tt::figure
