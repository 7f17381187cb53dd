#include "figure/session.h"

#include <algorithm>

#include "figure/chrome.h"
#include "figure/update.h"
#include "figure/work.h"

namespace tt::figure {
namespace {

using schema::Role;
using Way = History::Way;

constexpr std::int64_t kSliceUnits = 300'000;
constexpr Speed kFastestForProof{1};

/// The view that a change of look brings to the front, or nothing.
std::string view_in_question(const schema::Schema& schema, const Options& before, const Options& after) {
  const Look& was = before.get<Look>();
  const Look& now = after.get<Look>();
  if (now.front != was.front) return now.front;
  const auto is_new = [&](const std::string& view) { return std::ranges::find(was.views, view) == was.views.end(); };
  if (now.views.size() == std::max<std::size_t>(was.views.size(), 1) + 1) {
    return *std::ranges::find_if(now.views.rbegin(), now.views.rend(), is_new);
  }
  for (const schema::Row* row : schema.rows()) {
    if (!row->shows.empty() && !row->member->same(before, after)) return std::string(row->shows);
  }
  return {};
}

}  // namespace

void Session::configure(const schema::Change& change) {
  const schema::Schema& schema = puzzle_.schema;
  // A pin is for the tour that its author saw, so it goes when the question is set again without it.
  const bool asks = schema.touched(change, [](const schema::Row& row) { return row.role < Role::Pin; });
  schema::Change all = draft().by_author ? draft().change : schema::Change();
  const Settings before = std::exchange(authored_, change.applied_to(authored_));
  for (const schema::Row* row : schema.rows()) {
    if (!asks || row->role != Role::Pin || change.touches(*row)) continue;
    authored_.erase(row->name);
    all.values.erase(row->name);
  }
  all.add(change);
  const bool had_figure = has_figure();
  carry_out(Configure{all, authored_, before});
  const auto asked = schema.decode(schema.known(change.values));
  if (!asked || !had_figure) return;
  // An author's button may set the same value twice, and mean it both times.
  if (const std::string view = view_in_question(schema, {}, *asked); !view.empty()) front_ = view;
  if (asked->get<Playback>().autoplay && !player_.reduced_motion()) carry_out(Playing::Play);
}

void Session::open(std::string_view query) {
  auto settings = Settings::from_query(query);
  if (!settings) return fail(settings.error());
  authored_ = *settings;
  has_work_ = has_readers_work(puzzle_, latest(), authored());
  notice_ = {};
  restored_ = false;
  const std::string last = settings->entries().empty() ? "" : settings->entries().back().name;
  const schema::Row* row = puzzle_.schema.find(last);
  if (query.ends_with('=') && !last.empty() && (row == nullptr || row->type() > schema::Type::OptionalFlag)) {
    const Error error{.message =
                          tr("The link is cut off: {name} needs a value. Copy the whole link again.", in_quotes(last))};
    return show_error(error, {puzzle_.schema.change_to(*settings), true});
  }
  carry_out(OpenLink{std::move(*settings)});
}

std::string Session::save(LongTexts* apart) const {
  const auto* loading = std::get_if<Loading>(&status_);
  const bool arriving = loading != nullptr && !loading->intent.by_reader;
  Saved saved{.document = arriving ? loading->wanted : document_, .authored = authored_, .past = history_.past()};
  if (!arriving && has_figure()) {
    saved.document.shown = snapshot();
    saved.document.shown.overlay(mode_->findings().pin);
  }
  // A long text that was refused waits in its box, and need not spoil the figure again.
  const bool spoils =
      !arriving && !draft().change.empty() && (loading != nullptr || document_.unread.entries().empty());
  if (spoils || has_nothing_to_show()) saved.refused = wanted();
  return saved.text(puzzle_, apart);
}

void Session::restore(std::string_view text, const LongTexts& apart) {
  auto saved = Saved::read(puzzle_, text, apart);
  if (!saved) return fail(saved.error());
  authored_ = saved->authored;
  restored_ = true;
  for (History::Entry& entry : saved->past) history_.record(std::move(entry));
  // The work stays even if its figure can no longer be made.
  commit(saved->document);
  only_backdrop_ = true;
  player_.pause();
  Intent intent{.afresh = true};
  if (saved->refused) intent.then_typed = puzzle_.schema.change_to(*saved->refused);
  load(document_, std::move(intent));
}

void Session::gather(std::string_view text, const LongTexts& apart) {
  const auto saved = Saved::read(puzzle_, text, apart);
  if (!saved) return;
  Gather gather{saved->document.kept};
  for (Work& work : work_in(puzzle_, saved->document.shown)) gather.work.push_back(std::move(work));
  // This changes nothing in view, so whatever is loading or was refused stays so.
  document_ = *update(puzzle_, document_, gather);
  if (auto* loading = std::get_if<Loading>(&status_)) loading->wanted = *update(puzzle_, loading->wanted, gather);
  has_work_ = has_readers_work(puzzle_, latest(), authored());
  restored_ = true;
  ++revision_;
}

void Session::resume() {
  restored_ = true;
  const auto index = newest_that_fits(puzzle_, latest());
  if (index && error() == nullptr) carry_out(TakeUp{latest().kept[*index]});
}

void Session::reword() {
  const Status old = std::exchange(status_, Showing());
  maker_ = puzzle_.new_maker();
  notice_ = {};
  if (const auto* loading = std::get_if<Loading>(&old)) return load(loading->wanted, loading->intent);
  const auto* refused = std::get_if<Refused>(&old);
  if (refused != nullptr && !has_figure()) return carry_out(TypeIn{refused->draft.change});
  if (!mode_) return;
  Document same = present();
  same.shown = snapshot();
  load(std::move(same), {.afresh = true,
                         .plays = player_.playing(),
                         .then_typed = refused != nullptr ? refused->draft.change : schema::Change()});
}

void Session::apply(const Commands& commands) {
  notice_ = {};
  moment_.held = {};
  for (const Command& command : commands) std::visit([this](const auto& one) { carry_out(one); }, command);
  // Most changes need no errand, and the next action must find them made.
  if (std::holds_alternative<Loading>(status_)) work();
}

void Session::carry_out(const Action& action) {
  const auto* loading = std::get_if<Loading>(&status_);
  const auto* typed = std::get_if<TypeIn>(&action);
  // Fields add to what was typed before. All else acts on the figure in view, or on its way.
  const Draft earlier = draft();
  const bool redrafts = !earlier.change.empty() && (typed != nullptr || std::holds_alternative<Configure>(action));
  const Document before = loading != nullptr && !redrafts ? loading->wanted : present();
  Action whole = action;
  if (typed != nullptr) whole = TypeIn{retyped(puzzle_.schema, earlier.change, typed->change), typed->edits};

  Intent intent = intent_of(puzzle_, before, whole);
  if (moment_.stroke) intent.undo.reset();
  if (loading != nullptr) intent.follow(loading->intent);
  if (intent.afresh || intent.draft.by_author) moment_.tool = 0;
  auto after = update(puzzle_, before, whole);
  if (!after) return refuse(std::move(after.error()), intent, before.shown);
  want(std::move(*after), std::move(intent));
}

void Session::carry_out(const Seek& seek) {
  if (!std::holds_alternative<Loading>(status_)) player_.pause();
  const Message notice = notice_;
  this->seek(seek.step);
  notice_ = notice;
}

void Session::carry_out(Playing playing) {
  const bool plays = playing == Playing::Play;
  if (auto* loading = std::get_if<Loading>(&status_)) {
    loading->intent.plays = plays;
    if (!plays) loading->wanted.shown.edit<Playback>().autoplay = false;
  } else if (plays) {
    player_.play();
  }
  if (!plays) player_.pause();
  if (!plays && running_ahead()) player_.seek(moment_.step, false);
  sync();
}

void Session::carry_out(Order order) {
  switch (order) {
    case Order::Undo: return travel(Way::Back, false);
    case Order::Redo: return travel(Way::Forward, false);
    case Order::UndoAnything: return travel(Way::Back, true);
    case Order::Hint: moment_.hinting = true; return;
    case Order::Run: return run_program();
    case Order::Cancel: return outbox_.cancel_all();
    case Order::Retry: return carry_out(TypeIn{});
    case Order::StartAgain: return carry_out(StartAgain{authored_});
    case Order::Fullscreen: return events_.add({EventType::Fullscreen});
  }
}

void Session::carry_out(UseTool use) {
  moment_.tool = use.tool;
  if (error() == nullptr || !has_figure()) return;
  status_ = Showing();
  ++revision_;
}

void Session::run_program() {
  const auto* loading = std::get_if<Loading>(&status_);
  Document wanted = loading != nullptr ? loading->wanted : present();
  if (loading != nullptr || !mode_->progress().awaits_run) wanted.shown.edit<Playback>().step.reset();
  Intent intent{.afresh = true, .by_reader = true, .notice_if_refused = ""};
  if (loading != nullptr) intent.follow(loading->intent);
  allowed_ = wanted.shown.get<ProgramText>();
  wanted.shown.edit<Exercise>() = {wanted.shown.get<Exercise>().text};
  load(std::move(wanted), std::move(intent));
}

void Session::want(Document wanted, Intent intent) {
  const auto same_timeline = [&](const Options& other) {
    const bool same_code = other.get<ProgramText>().code == wanted.shown.get<ProgramText>().code;
    return puzzle_.schema.agree(other, wanted.shown, Role::Wording) && (same_code || intent.edits == WorkKind::Program);
  };
  auto* loading = std::get_if<Loading>(&status_);
  if (loading != nullptr && same_timeline(loading->wanted.shown)) {
    ++revision_;
    loading->wanted = std::move(wanted);
    loading->intent = std::move(intent);
  } else if (has_figure() && !intent.afresh && same_timeline(document_.shown)) {
    const Options figure = wanted.shown;
    if (const auto done = restyle(std::move(wanted), intent); !done) refuse(done.error(), intent, figure);
  } else {
    load(std::move(wanted), std::move(intent));
  }
}

void Session::load(Document wanted, Intent intent) {
  ++revision_;
  const Options& figure = wanted.shown;
  const bool may_run = allowed_ && allowed_->same_as(figure.get<ProgramText>());
  Loader loader(*maker_, {puzzle_, outbox_, figure, may_run});
  // The page may close before a paste has been read.
  if (intent.by_reader) has_work_ = has_work_ || has_readers_work(puzzle_, wanted, authored());
  status_ = Loading{std::move(wanted), std::move(intent), std::move(loader)};
}

Result<void> Session::restyle(Document wanted, const Intent& intent) {
  const Options before = present().shown;
  TT_ENSURE(mode_->restyle(wanted.shown));
  if (std::string view = view_in_question(puzzle_.schema, before, wanted.shown); !view.empty())
    front_ = std::move(view);
  const Playback playback = wanted.shown.get<Playback>();
  commit(std::move(wanted));
  player_.configure(document_.shown);
  if (playback.step != before.get<Playback>().step && intent.edits != WorkKind::Program) {
    player_.pause();
    player_.seek(playback.step.value_or(mode_->opening()));
  }
  if (intent.plays) player_.play();
  sync();
  return {};
}

void Session::commit(Document document) {
  ++revision_;
  document_ = std::move(document);
  status_ = Showing();
  only_backdrop_ = false;
  has_work_ = has_readers_work(puzzle_, document_, authored());
}

void Session::adopt(std::unique_ptr<Mode> mode, Document document, const Intent& intent) {
  const bool continues =
      has_figure() && !intent.afresh && puzzle_.schema.agree(document_.shown, document.shown, Role::Pin);
  const bool is_move = intent.edits == WorkKind::Game;
  if (intent.undo && has_figure()) history_.record(*intent.undo);
  pace_is_inherited_ = has_figure() && !intent.afresh && !intent.draft.by_author;
  mode_ = std::move(mode);
  commit(std::move(document));
  if (!continues) {
    moment_ = {.pointed = is_move ? moment_.pointed : Spot(), .stroke = moment_.stroke, .tool = moment_.tool};
    events_.begin_timeline(mode_->findings(), intent.by_reader);
    player_.pause();
  }
  if (front_.empty()) front_ = mode_->look().front;

  const Playback playback = document_.shown.get<Playback>();
  const Progress progress = mode_->progress();
  const bool replays = mode_->row().replays;
  player_.configure(document_.shown);
  player_.set_timeline(mode_->length(), progress.growing || !progress.settled);
  player_.seek(playback.step.value_or(replays && !progress.settled ? last_step() : mode_->opening()), is_move);
  const bool autoplays = playback.autoplay && !player_.reduced_motion() && !continues && !replays;
  if (intent.plays || autoplays) player_.play(!intent.plays);
  sync();
  if (!intent.then_typed.empty()) carry_out(TypeIn{intent.then_typed, false});
}

void Session::refuse(Refusal error, const Intent& intent, const Options& wanted) {
  allowed_.reset();
  if (intent.notice_if_refused && has_figure()) {
    ++revision_;
    status_ = Showing();
    const bool foreseen = error.kind == Error::Kind::Input && !intent.notice_if_refused->empty();
    notice_ = foreseen ? Message{*intent.notice_if_refused} : Message{error.message, Tone::Bad};
    return;
  }
  const schema::Schema& schema = puzzle_.schema;
  Draft draft = intent.draft;
  if (draft.change.empty()) draft.change = schema.change_to(schema.encode(wanted));
  const Settings long_texts =
      schema.only([](const schema::Row& row) { return row.holds_source; }).known(draft.change.values);
  if (!draft.by_author && has_figure() && !long_texts.entries().empty()) document_.unread = long_texts;
  show_error(std::move(error), std::move(draft));
  auto bare = has_figure() ? std::nullopt : bare_puzzle(schema, this->wanted());
  if (!bare) return;
  Options still = *bare;
  still.edit<Activity>().mode = ModeName::Model;
  std::get_if<Refused>(&status_)->backdrop = {std::move(*bare), Loader(*maker_, {puzzle_, outbox_, still, false})};
}

void Session::show_error(Refusal error, Draft draft) {
  ++revision_;
  notice_ = {};
  events_.add({EventType::Error, error.kind == Error::Kind::Input ? "InputError" : "LimitError", error.message});
  status_ = Refused{std::move(error), std::move(draft)};
}

bool Session::work_on_status(Budget& budget) {
  bool more = false;
  if (auto* loading = std::get_if<Loading>(&status_)) {
    Made<Mode> made = loading->loader.work(budget, more);
    if (made && !*made) return more;
    Loading done = std::move(*loading);
    // The look may have changed while the mode was being made.
    const auto styled = made ? (*made)->restyle(done.wanted.shown) : Result<void>();
    if (made && styled) {
      adopt(std::move(*made), std::move(done.wanted), done.intent);
    } else {
      refuse(made ? Refusal(styled.error()) : std::move(made.error()), done.intent, done.wanted.shown);
    }
    return !std::holds_alternative<Showing>(status_) || more;
  }
  auto* refused = std::get_if<Refused>(&status_);
  if (refused == nullptr || !refused->backdrop) return false;
  Made<Mode> made = refused->backdrop->loader.work(budget, more);
  if (made && !*made) return more;
  if (made) {
    mode_ = std::move(*made);
    only_backdrop_ = true;
    keep_displaced(puzzle_, std::exchange(document_.shown, refused->backdrop->figure), std::nullopt, document_);
    moment_ = {};
  }
  refused->backdrop.reset();
  return false;
}

bool Session::work() {
  Budget budget(kSliceUnits);
  bool more = work_on_status(budget);
  if (mode_) {
    const Count step_before = moment_.step;
    const Count goal = std::min(player_.goal(), mode_->options().get<Playback>().range.last);
    more = mode_->work(moment_, goal, budget) || more;
    sync();
    more = more || moment_.step != step_before;
    slow_down_for_proof();
    if (const Commands next = mode_->tools().take_follow_up(); !next.empty()) {
      apply(next);
      more = true;
    }
  }
  if (const auto delivered = events_.deliver_export(); !delivered) notice_ = {delivered.error().message, Tone::Bad};
  return more;
}

void Session::slow_down_for_proof() {
  if (!pace_is_inherited_ || !std::holds_alternative<Showing>(status_) || !mode_->progress().is_proof) return;
  pace_is_inherited_ = false;
  if (player_.speed() <= Speed().value) return;
  player_.pause();
  carry_out(mode_->set(&Pace::speed, kFastestForProof));
}

void Session::sync() {
  if (!mode_) return;
  const Progress progress = mode_->progress();
  player_.set_timeline(mode_->length(), progress.growing || !progress.settled);
  if (moment_.step != player_.step()) {
    moment_.step = player_.step();
    moment_.hinting = false;
    moment_.held = {};
  }
  events_.observe(mode_->findings());
}

void Session::advance(double seconds) {
  player_.advance(seconds);
  if (player_.step() != moment_.step) notice_ = {};
  sync();
}

void Session::seek(const Count& step, bool animate) {
  if (auto* loading = std::get_if<Loading>(&status_)) {
    loading->wanted.shown.edit<Playback>().step = step;
    return;
  }
  notice_ = {};
  player_.seek(step, animate);
  sync();
}

Commands Session::move_towards(Way way) const {
  if (moment_.editing() || !mode_->is(ModeName::Play)) return {};
  if (way == Way::Back) return mode_->take_back(moment_);
  return moment_.step < mode_->length() ? Commands{Seek{moment_.step + 1}} : Commands();
}

const History::Entry* Session::edit_towards(Way way) const {
  const History::Entry* entry = history_.next(way);
  return entry != nullptr && !entry->left && mode_->is(mode_in(entry->restore.figure)) ? entry : nullptr;
}

bool Session::can(Order order) const {
  if (!mode_) return false;
  if (order == Order::UndoAnything) return history_.next(Way::Back) != nullptr;
  const Way way = order == Order::Undo ? Way::Back : Way::Forward;
  return !move_towards(way).empty() || edit_towards(way) != nullptr;
}

void Session::travel(Way way, bool anywhere) {
  if (!mode_ || std::holds_alternative<Loading>(status_)) return;
  const Commands move = anywhere ? Commands() : move_towards(way);
  if (!move.empty() && std::holds_alternative<Seek>(move.front())) return apply(move);
  if (!move.empty()) {
    // A move that is no step, as the choice of a first square, is undone as an edit would be, so that Redo has it.
    history_.record({{update(puzzle_, present(), *std::get_if<Action>(&move.front()))->shown}});
  } else if ((anywhere ? history_.next(way) : edit_towards(way)) == nullptr) {
    return;
  }
  const int tool = moment_.tool;
  carry_out(history_.go(way, snapshot()));
  if (!anywhere) moment_.tool = tool;
}

bool Session::use(std::string_view id, std::string value) {
  Controls controls(id, std::move(value));
  add_controls(*this, controls);
  if (controls.used()) apply(controls.commands);
  return controls.used();
}

void Session::press(const Spot& spot, const Spot& stroke) {
  if (!mode_ || std::holds_alternative<Loading>(status_) || !spot) return;
  moment_.stroke = stroke;
  if (spot.kind == Spot::kStep) {
    apply({Seek{spot.index}});
  } else {
    apply(moment_.editing() ? mode_->tools().press(moment_, spot) : mode_->press(moment_, spot));
  }
  moment_.stroke = {};
}

const Refusal* Session::error() const {
  const auto* refused = std::get_if<Refused>(&status_);
  return refused != nullptr ? &refused->error : nullptr;
}

Draft Session::draft() const {
  if (const auto* refused = std::get_if<Refused>(&status_)) return refused->draft;
  const auto* loading = std::get_if<Loading>(&status_);
  return loading != nullptr ? loading->intent.draft : Draft();
}

bool Session::running_ahead() const {
  return mode_ && player_.waiting() && mode_->progress().growing && mode_->progress().settled;
}

bool Session::ready() const {
  return mode_ && std::holds_alternative<Showing>(status_) && mode_->progress().settled && !player_.waiting();
}

bool Session::link_has_work() const { return !work_in(puzzle_, authored()).empty(); }

Words Session::words() const {
  Words words = mode_ ? words_of(*mode_, moment_) : Words();
  if (!notice_.text.empty()) words.narration = notice_;
  if (error() != nullptr) return {{error()->message, error()->is_question ? Tone::Plain : Tone::Bad}, notice_};
  const auto errand = outbox_.running();
  if (!errand) return words;
  std::string activity = cat(errand->title, errand->progress.empty() ? "" : " ", errand->progress);
  // The verdict in view may be that of the question before.
  if (std::holds_alternative<Loading>(status_) || words.headline.text.empty()) {
    words.headline = {std::move(activity)};
  } else {
    words.aside = std::move(activity);
  }
  return words;
}

Options Session::options_wanted() const {
  const auto* loading = std::get_if<Loading>(&status_);
  if (loading != nullptr) return loading->wanted.shown;
  // A flag that was typed shows as it was typed, even beside a mistake.
  const schema::Schema flags =
      puzzle_.schema.only([](const schema::Row& row) { return row.type() == schema::Type::Flag; });
  schema::Change typed = draft().change;
  typed.values = flags.known(typed.values);
  return flags.decode(typed, document_.shown).value_or(document_.shown);
}

Settings Session::wanted() const { return draft().change.applied_to(puzzle_.schema.encode(latest().shown)); }

std::string Session::field_text(std::string_view name, std::size_t most_bytes) const {
  const schema::Row* row = puzzle_.schema.find(name);
  if (row == nullptr) return {};
  SharedText text = wanted().value(name);
  if (document_.unread.has(name) && !draft().change.touches(*row)) text = document_.unread.value(name);
  if (text.given() || row->member != schema::member<&ProgramText::code> || !mode_)
    return std::string(text.view().substr(0, most_bytes));
  Texts starter;
  for (const CodeLine& line : mode_->code(0).lines) starter.emplace_back(line.text);
  return join(starter, "\n");
}

const Document& Session::latest() const {
  const auto* loading = std::get_if<Loading>(&status_);
  return loading != nullptr ? loading->wanted : document_;
}

Document Session::present() const {
  Document document = document_;
  if (!has_figure() || mode_->progress().awaits_run) return document;
  const Count step = player_.waiting() ? player_.goal() : moment_.step;
  document.shown.edit<Playback>().step = step != mode_->opening() ? std::optional(step) : std::nullopt;
  return document;
}

Options Session::snapshot() const {
  Options figure = present().shown;
  if (!player_.playing() && mode_->look().chrome() != Chrome::None) figure.edit<Playback>().autoplay = false;
  return figure;
}

Settings Session::link() const {
  const auto* loading = std::get_if<Loading>(&status_);
  if (!mode_ || (loading != nullptr && !loading->intent.by_reader)) return wanted();
  if (!has_figure()) return puzzle_.schema.encode(document_.shown);
  Options figure = snapshot();
  figure.overlay(mode_->findings().pin);
  return puzzle_.schema.encode(figure);
}

}  // namespace tt::figure
