#pragma once

#include "figure/events.h"
#include "figure/player.h"
#include "figure/saved.h"
#include "figure/status.h"

namespace tt::figure {

/// One element's life. It puts each action through `update`, makes the mode for the new document, and takes that
/// document only if the mode could be made. All else here is of the moment: the player, what is held, what was said.
class Session {
 public:
  explicit Session(const Puzzle& puzzle) : puzzle_(puzzle), maker_(puzzle.new_maker()), history_(puzzle.schema) {}

  void configure(const schema::Change& change);
  /// Starts afresh from a link's query, which counts as the author's settings.
  void open(std::string_view query);
  /// Everything, as text that `restore` reads in this release and in later ones.
  std::string save(LongTexts* apart = nullptr) const;
  void restore(std::string_view text, const LongTexts& apart = {});
  /// Adds the work in a saved text to that which is kept, and shows what it showed.
  void gather(std::string_view text, const LongTexts& apart = {});
  /// After `open`: takes up the reader's work on the link's question, unless the link brings its own.
  void resume();
  /// Shows an error that arose outside, such as a setting that is too large to pass in.
  void fail(Refusal error) { show_error(std::move(error), {}); }
  /// Makes the mode again, so that its sentences are in the present language.
  void reword();

  void apply(const Commands& commands);
  /// Uses a control, and says whether there is one.
  bool use(std::string_view id, std::string value = {});
  /// `stroke` is where the drag began, if this press is one of several that it makes.
  void press(const Spot& spot, const Spot& stroke = {});
  void point(const Spot& spot) { moment_.pointed = spot; }
  void seek(const Count& step, bool animate = true);
  void finish_motion() { player_.seek(player_.goal(), false); }
  /// The app puts the views and the rare actions in menus, and has one button for Check and Code.
  void use_menus(bool menus) { has_menus_ = menus; }
  bool has_menus() const { return has_menus_; }
  void set_reduced_motion(bool reduced) { player_.set_reduced_motion(reduced); }

  /// Does one slice of work, and says whether there is more.
  bool work();
  void advance(double seconds);

  const Puzzle& puzzle() const { return puzzle_; }
  /// The last good document. The player has the present step.
  const Document& document() const { return document_; }
  /// The document that is on its way, or else that one.
  const Document& latest() const;
  /// Null if no document has been good.
  Mode* mode() const { return mode_.get(); }
  const Moment& moment() const { return moment_; }
  const Player& player() const { return player_; }
  Outbox& outbox() { return outbox_; }
  const Outbox& outbox() const { return outbox_; }
  /// Null unless the settings were refused.
  const Refusal* error() const;
  /// Nothing that was asked for could be shown.
  bool has_nothing_to_show() const { return error() != nullptr && !has_figure(); }
  /// The settings wanted are solved, and the step wanted is reached.
  bool ready() const;
  /// Playing, or searching towards a step that is far ahead.
  bool running() const { return player_.playing() || running_ahead(); }
  /// For Undo, Redo and UndoAnything.
  bool can(Order order) const;
  /// Whether the reader has made something, and whether the author's settings bring work of their own.
  bool has_work() const { return has_work_; }
  bool link_has_work() const;
  /// The figure has work from saved text.
  bool restored() const { return restored_; }
  /// Goes up with every change of the document or the status.
  int revision() const { return revision_; }
  /// The view that the last change was about, which this takes.
  std::string take_front() { return std::exchange(front_, {}); }
  std::vector<Event> take_events() { return events_.take(); }

  Words words() const;
  /// The answer to the last action, which is also the narration while there is one.
  const Message& notice() const { return notice_; }
  /// The settings as the fields show them: those that are being loaded, or were refused, or else are shown.
  Settings wanted() const;
  Options options_wanted() const;
  std::string field_text(std::string_view name, std::size_t most_bytes = std::string::npos) const;
  /// The settings that reopen this moment, in this release and in later ones.
  Settings link() const;

 private:
  void carry_out(const Action& action);
  void carry_out(const Seek& seek);
  void carry_out(Playing playing);
  void carry_out(Order order);
  void carry_out(const Hold& hold) { moment_.held = hold.spot; }
  void carry_out(UseTool use);
  void carry_out(const Message& message) { notice_ = message; }
  void carry_out(Sheet sheet) { events_.add({EventType::Sheet, cat(static_cast<int>(sheet))}); }
  void carry_out(const Export& offered) { events_.offer(offered); }

  void want(Document wanted, Intent intent);
  void load(Document wanted, Intent intent);
  Result<void> restyle(Document wanted, const Intent& intent);
  void adopt(std::unique_ptr<Mode> mode, Document document, const Intent& intent);
  void commit(Document document);
  void refuse(Refusal error, const Intent& intent, const Options& wanted);
  void show_error(Refusal error, Draft draft);
  bool work_on_status(Budget& budget);
  void run_program();
  void travel(History::Way way, bool anywhere);
  Commands move_towards(History::Way way) const;
  const History::Entry* edit_towards(History::Way way) const;
  void sync();
  void slow_down_for_proof();

  /// The document with the player's step in it.
  Document present() const;
  /// The same, as it should reopen: paused if it is paused.
  Options snapshot() const;
  Options authored() const { return puzzle_.schema.decode(authored_).value_or(Options()); }
  /// What has been written and not yet accepted.
  Draft draft() const;
  bool has_figure() const { return mode_ && !only_backdrop_; }
  bool running_ahead() const;

  const Puzzle& puzzle_;
  Outbox outbox_;
  std::unique_ptr<ModeMaker> maker_;

  Document document_;
  std::unique_ptr<Mode> mode_;
  /// The mode is not that of the document: it is the bare puzzle behind an error, or the last before a restore.
  bool only_backdrop_ = false;
  Status status_;
  History history_;
  Settings authored_;
  /// The program that the reader has run. It runs again whenever it is loaded.
  std::optional<ProgramText> allowed_;

  Player player_;
  Moment moment_;
  Message notice_;
  Events events_;
  std::string front_;
  bool has_menus_ = false;
  bool has_work_ = false;
  bool restored_ = false;
  /// The speed and the playing were chosen for another question, which the reader has since changed.
  bool pace_is_inherited_ = false;
  int revision_ = 0;
};

}  // namespace tt::figure
