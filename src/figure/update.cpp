#include "figure/update.h"

#include <algorithm>

#include "figure/work.h"

namespace tt::figure {
namespace {

using schema::Role;
using schema::Row;

bool has_own_question(ModeName mode) { return mode == ModeName::Check || mode == ModeName::Code; }

/// Whether the figure asks a preset's question in its way, in whatever mode.
bool follows(const Puzzle& puzzle, const Preset& preset, Options figure) {
  const Options own = puzzle.options_of(preset);
  figure.edit<Activity>() = own.get<Activity>();
  return puzzle.schema.agree(own, figure, Role::Work);
}

/// Applies one action to `after`, which begins as a copy of the document.
class Updater {
 public:
  Updater(const Puzzle& puzzle, Document& after)
      : puzzle_(puzzle), schema_(puzzle.schema), before_(after.shown), after_(after), shown_(after.shown) {}

  Result<void> operator()(const Set& set) {
    shown_.overlay(set.parts);
    follow_edit();
    return {};
  }

  Result<void> operator()(const TypeIn& typed) {
    if (schema_.touched(typed.change, [](const Row& row) { return row.holds_source && row.replaces_source; })) {
      leave_preset();
    }
    TT_TRY(shown_, schema_.decode(typed.change, shown_));
    follow_edit();
    // What was typed stands, even if it is what was there before and would now give way.
    TT_TRY(shown_, schema_.decode(typed.change, shown_));
    return {};
  }

  Result<void> operator()(const Configure& configure) {
    if (schema_.touched(configure.change, [](const Row& row) { return row.role <= Role::Pin; })) {
      TT_TRY(shown_, schema_.decode(configure.authored));
      keep_readers_look();
      after_.aside.reset();
    }
    TT_TRY(shown_, schema_.decode(configure.change, shown_));
    return {};
  }

  Result<void> operator()(const EnterMode& enter) {
    const bool was_apart = has_own_question(mode_in(before_));
    if (!was_apart) after_.aside = before_;
    schema_.copy({}, shown_, Role::Work, Role::Pin);
    schema_.copy({}, shown_, Role::Moment, Role::Moment);
    shown_.edit<Activity>().mode = enter.mode;
    if (after_.aside) {
      copy_question(*after_.aside);
    } else {
      puzzle_.refit(before_, shown_);
    }
    if (has_own_question(enter.mode)) {
      puzzle_.leave_open(shown_);
      shown_.edit<Look>().marks.clear();
    } else {
      after_.aside.reset();
    }
    if (const auto& left = after_.left[static_cast<int>(enter.mode)]) resume(*left);
    if (enter.mode == ModeName::Play) show_main_view();
    return {};
  }

  Result<void> operator()(const OpenLink& link) {
    TT_TRY(shown_, schema_.decode(link.settings));
    after_.aside.reset();
    after_.preset = -1;
    return {};
  }

  Result<void> operator()(const OpenFigure& open) {
    replace_figure(open.figure);
    // The language that the reader chose outlasts a preset.
    auto& language = shown_.edit<ProgramText>().language;
    if (!language) language = before_.get<ProgramText>().language;
    after_.preset = open.preset;
    return {};
  }

  Result<void> operator()(const TakeUp& take_up) {
    const Work& work = take_up.work;
    // The piece that makes way goes to the back of the queue, so that one button reaches them all in turn.
    if (has_work(puzzle_, before_, work.kind)) after_.kept.insert(after_.kept.begin(), {work.kind, before_});
    replace_figure(work.figure);
    return {};
  }

  Result<void> operator()(const Gather& gather) {
    for (const Work& work : gather.work) keep(puzzle_, work, after_);
    return {};
  }

  Result<void> operator()(const Restore& restore) {
    replace_figure(restore.figure);
    after_.kept.insert(after_.kept.begin(), restore.discarded.begin(), restore.discarded.end());
    return {};
  }

  Result<void> operator()(const StartAgain& again) {
    TT_TRY(Options authored, schema_.decode(again.authored));
    after_ = {std::move(authored)};
    schema_.copy(before_, shown_, Role::Page, Role::Page);
    return {};
  }

 private:
  bool changed(Role last) const { return !schema_.agree(before_, shown_, last); }

  void copy_question(const Options& from) {
    schema_.copy(from, shown_, Role::Source, Role::Question);
    schema_.copy(from, shown_, Role::Wording, Role::Wording);
  }

  void replace_figure(const Options& figure) {
    if (mode_in(figure) != mode_in(before_)) after_.aside.reset();
    shown_ = figure;
    schema_.copy(before_, shown_, Role::Page, Role::Page);
  }

  /// A game is played on the puzzle's first view, so that comes first.
  void show_main_view() {
    const std::string main(keyword_at(0, schema_.row<&Look::views>().values));
    Look& look = shown_.edit<Look>();
    look.front.clear();
    if (look.views.empty()) return;
    std::erase(look.views, main);
    look.views.insert(look.views.begin(), main);
  }

  /// Resets each setting of that role that the edit did not itself change.
  void reset_unchanged(Role role) {
    for (const Row* row : schema_.rows()) {
      if (row->role == role && row->member->same(before_, shown_)) row->member->copy({}, shown_);
    }
  }

  /// Drops whatever rested on a setting that has changed.
  void follow_edit() {
    if (changed(Role::Wording)) puzzle_.refit(before_, shown_);
    const bool same_moves = before_.get<Activity>().moves == shown_.get<Activity>().moves;
    if (same_moves && mode_in(shown_) != ModeName::Check && !same_game(schema_, before_, shown_)) {
      shown_.edit<Activity>().moves = {};
    }
    if (changed(Role::Question)) after_.aside.reset();
    if (changed(Role::Work)) reset_unchanged(Role::Choice);
    if (changed(Role::Choice)) reset_unchanged(Role::Pin);
    if (mode_in(shown_) == ModeName::Code) follow_language();
    const bool same_code = before_.get<ProgramText>().code == shown_.get<ProgramText>().code;
    if (changed(Role::Pin) || !same_code) shown_.edit<Playback>().step.reset();
    if (!before_.get<ProgramText>().same_as(shown_.get<ProgramText>())) shown_.edit<Exercise>().results.clear();
  }

  /// Each language has a program of its own.
  void follow_language() {
    const ProgramText now = shown_.get<ProgramText>();
    const ProgramText& was = before_.get<ProgramText>();
    if (now.code != was.code) {
      // The choice outlasts the line that gave the language away.
      if (now.engine() != now.language.value_or(trace::Language::Python))
        shown_.edit<ProgramText>().language = now.engine();
      return;
    }
    const trace::Language chosen = now.language.value_or(trace::Language::Python);
    if (now.language == was.language || chosen == was.engine()) return;
    SharedText code;
    for (const Work& work : after_.kept) {
      const ProgramText& program = work.figure.get<ProgramText>();
      if (work.kind == WorkKind::Program && program.engine() == chosen) code = program.code;
    }
    shown_.edit<ProgramText>().code = code;
  }

  /// A graph of one's own is a plain question, whatever the preset before it asked.
  void leave_preset() {
    const auto is_followed = [&](const Preset& preset) { return follows(puzzle_, preset, before_); };
    const auto followed = std::ranges::find_if(puzzle_.presets, is_followed);
    if (followed == puzzle_.presets.end()) return;
    const Options preset = puzzle_.options_of(*followed);
    for (const Row* row : schema_.rows()) {
      if (!row->member->same(preset, {})) row->member->copy({}, shown_);
    }
    shown_.edit<Activity>().mode = mode_in(before_);
  }

  /// The reader's look stays, and so does a paste or a program, which is theirs whatever the question.
  void keep_readers_look() {
    const Options authored = shown_;
    for (const Row* row : schema_.rows()) {
      if (row->role >= Role::Wording && !row->member->same(before_, {})) row->member->copy(before_, shown_);
    }
    shown_.edit<Playback>().step = authored.get<Playback>().step;
    shown_.edit<Look>().marks = authored.get<Look>().marks;
    if (has_own_question(mode_in(before_)) && mode_in(before_) == mode_in(shown_)) {
      schema_.copy(before_, shown_, Role::Work, Role::Work);
    }
  }

  /// Takes up a mode where it was left, as far as that still fits.
  void resume(const Options& left) {
    const ModeName mode = mode_in(shown_);
    if (has_own_question(mode)) {
      Options opened = left;
      puzzle_.leave_open(opened);
      if (schema_.agree(opened, shown_, Role::Question)) copy_question(left);
    } else if (!schema_.agree(left, shown_, mode == ModeName::Play ? Role::Question : Role::Way)) {
      return;
    }
    schema_.copy(left, shown_, Role::Work, Role::Pin);
    schema_.copy(left, shown_, Role::Moment, Role::Moment);
    shown_.edit<Playback>().autoplay = false;
    if (mode == ModeName::Code) shown_.edit<ProgramText>() = left.get<ProgramText>();
  }

  const Puzzle& puzzle_;
  const schema::Schema& schema_;
  const Options before_;
  Document& after_;
  Options& shown_;
};

}  // namespace

std::optional<WorkKind> edited_by(const Puzzle& puzzle, const Options& figure, const Action& action) {
  if (const auto* set = std::get_if<Set>(&action)) return set->edits;
  if (const auto* restore = std::get_if<Restore>(&action)) return restore->edits;
  const auto* typed = std::get_if<TypeIn>(&action);
  if (typed == nullptr || !typed->edits) return std::nullopt;
  const schema::Schema& schema = puzzle.schema;
  if (typed->change.touches(schema.row<&ProgramText::code>())) return WorkKind::Program;
  if (typed->change.touches(schema.row<&Activity::moves>()) && mode_in(figure) == ModeName::Check)
    return WorkKind::Paste;
  if (schema.touched(typed->change, [](const Row& row) { return row.holds_source; })) return WorkKind::Source;
  return std::nullopt;
}

Result<Document> update(const Puzzle& puzzle, const Document& before, const Action& action) {
  Document after = before;
  TT_ENSURE(std::visit(Updater(puzzle, after), action));
  if (std::holds_alternative<StartAgain>(action)) return after;
  const ModeName left = mode_in(before.shown);
  if (mode_in(after.shown) != left) after.left[static_cast<int>(left)] = before.shown;
  if (!puzzle.schema.agree(before.shown, after.shown, Role::Source)) after.unread = {};
  if (after.preset >= 0 && !follows(puzzle, puzzle.presets[after.preset], after.shown)) after.preset = -1;
  keep_displaced(puzzle, before.shown, edited_by(puzzle, before.shown, action), after);
  if (const auto* configure = std::get_if<Configure>(&action)) {
    const Options earlier = puzzle.schema.decode(configure->earlier).value_or(Options());
    std::erase_if(after.kept,
                  [&](const Work& work) { return holds(puzzle, before.shown, work) && holds(puzzle, earlier, work); });
  }
  return after;
}

void drop_misfits(const schema::Schema& schema, const Options& before, Options& after, bool (*fits)(const Options&)) {
  if (fits(after)) return;
  std::vector<const Row*> doubtful;
  for (const Row* row : schema.rows()) {
    if (!row->gives_way || !row->member->same(before, after)) continue;
    doubtful.push_back(row);
    row->member->copy({}, after);
  }
  // In the order of the schema, so that pegs have their names before one is looked for.
  for (const Row* row : doubtful) {
    row->member->copy(before, after);
    if (!fits(after)) row->member->copy({}, after);
  }
}

}  // namespace tt::figure
