#include "figure/chrome.h"

#include <array>

#include "figure/buttons.h"
#include "figure/numbers.h"
#include "figure/work.h"

namespace tt::figure {
namespace {

constexpr std::array kSpeeds{0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 1000.0};

/// An exercise has no other mode and no other question, so that nothing leads to a solution.
bool has_modes(const Session& session) {
  return !is_exercise(session.latest().shown) && !session.puzzle().paste_example.empty();
}

Chrome chrome_of(const Session& session) {
  return session.mode() != nullptr ? session.mode()->look().chrome() : Chrome::None;
}

void add_views(const Mode& mode, Controls& controls) {
  for (const std::string_view view : words(mode.kind().schema.row<&Look::views>().values)) {
    if (!mode.offers(view)) continue;
    const bool on = mode.shows(view);
    if (controls.button(cat("view-", view), mode.kind().view_title(view),
                        {.on = on, .icon = on ? Icon::Dot : Icon::Ring})) {
      controls.commands = toggle_view(mode, view);
    }
  }
}

void add_way_back(const Session& session, WorkKind kind, std::string_view id, std::string label, Controls& controls) {
  const auto index = newest(session.document(), kind);
  if (index && controls.button(id, std::move(label))) controls.commands = {TakeUp{session.document().kept[*index]}};
}

/// The work that belongs to this mode, or that no mode's button would bring back. The sheet of settings has the rest.
void add_ways_back(const Session& session, Controls& controls) {
  const Mode& mode = *session.mode();
  const Document& document = session.document();
  if (mode.is(ModeName::Code))
    return add_way_back(session, WorkKind::Program, "program", tr("Back to my program"), controls);
  if (mode.is(ModeName::Check)) add_way_back(session, WorkKind::Paste, "paste", tr("Back to my output"), controls);
  // Without the modes' buttons, this is the only way back even to a game with no moves.
  const bool left_play = chrome_of(session) != Chrome::Full && document.left[static_cast<int>(ModeName::Play)];
  const auto game = newest(document, WorkKind::Game);
  if (mode.is(ModeName::Play)) {
    // No button comes or goes under a finger, once a game has begun.
    const bool is_elsewhere = game && !same_game(mode.kind().schema, document.kept[*game].figure, document.shown);
    const bool is_only_way = session.restored() && chrome_of(session) != Chrome::Full;
    if (is_only_way || (is_elsewhere && mode.options().get<Activity>().moves.blank())) {
      add_way_back(session, WorkKind::Game, "game", tr("Back to my game"), controls);
    }
  } else if (left_play) {
    if (controls.button("game", tr("Back to my game"))) controls.commands = {EnterMode{ModeName::Play}};
  } else if (!mode.is(ModeName::Check)) {
    add_way_back(session, WorkKind::Game, "game", tr("Back to my game"), controls);
  }
  add_way_back(session, WorkKind::Source, "own", session.puzzle().way_back.text(), controls);
}

Commands entering(const Mode& mode, ModeName name) {
  return mode.is(name) ? Commands{UseTool{}} : Commands{UseTool{}, EnterMode{name}};
}

/// With menus, a program and its output share one button, and each has a button that leads to the other.
void add_modes(const Session& session, Controls& controls) {
  const Mode& mode = *session.mode();
  const bool brings_code = mode.is(ModeName::Check) || mode.is(ModeName::Code);
  controls.at(Place::Modes);
  for (const ModeRow& row : all_modes()) {
    if (row.title == nullptr || (session.has_menus() && row.name == ModeName::Check)) continue;
    const bool is_shared = session.has_menus() && row.name == ModeName::Code;
    const bool on = is_shared ? brings_code : mode.is(row.name);
    const std::string title = is_shared ? tr("Your code") : row.title();
    if (controls.button(row.id, is_shared ? title : row.label.text(), {.on = on, .icon = row.icon, .caption = title})) {
      controls.commands = on ? Commands{UseTool{}} : entering(mode, row.name);
    }
  }
}

void add_program_or_output(const Session& session, Controls& controls) {
  const Mode& mode = *session.mode();
  if (!session.has_menus() || !has_modes(session)) return;
  if (mode.is(ModeName::Code) && controls.button("to-output", tr("Paste output"))) {
    controls.commands = entering(mode, ModeName::Check);
  }
  if (mode.is(ModeName::Check) && controls.button("to-program", tr("Write a program"))) {
    controls.commands = entering(mode, ModeName::Code);
  }
}

/// The name of the listing's language, which leads to the next.
void add_listing_switch(const Mode& mode, const Moment& moment, Controls& controls) {
  const auto shown = mode.shows("code") && !mode.is(ModeName::Code) ? mode.code(moment.step).language : std::nullopt;
  if (!shown) return;
  const schema::Row& row = mode.kind().schema.row<&ProgramText::language>();
  const std::string name = row.title_of(keyword_at(static_cast<int>(*shown), trace::kLanguageKeywords));
  const int next = (static_cast<int>(*shown) + 1) % trace::kLanguageCount;
  if (controls.at(Place::Listing).button("listing", tr("{language}: change the language", name), {.caption = name})) {
    controls.commands = {mode.set(&ProgramText::language, static_cast<trace::Language>(next))};
  }
}

void add_header(const Session& session, Controls& controls) {
  if (chrome_of(session) != Chrome::Full) return;
  if (has_modes(session)) add_modes(session, controls);
  add_views(*session.mode(), controls.at(Place::Views));
  add_listing_switch(*session.mode(), session.moment(), controls);
  controls.at(Place::Menu);
  if (session.has_menus() && controls.button("views", tr("Views"))) controls.commands = {Sheet::Views};
  if (controls.button("settings", tr("Settings"), {.icon = Icon::Settings})) controls.commands = {Sheet::Settings};
  if (controls.button("share", tr("Share and export"), {.icon = Icon::Share})) {
    controls.commands = {Playing::Pause, Sheet::Share};
  }
}

void add_next_steps(const Session& session, Controls& controls) {
  controls.at(Place::Actions);
  if (session.error() != nullptr) add_choices(session.error()->choices, controls);
  if (session.has_nothing_to_show()) {
    if (controls.button("mend", tr("Settings…"), {.primary = true})) controls.commands = {Sheet::Settings};
    if (controls.button("retry", tr("Try again"))) controls.commands = {Order::Retry};
    return;
  }
  if (chrome_of(session) == Chrome::None) return;
  const bool plays = session.mode()->is(ModeName::Play);
  const bool stops_itself = plays || session.mode()->is(ModeName::Code);
  if (session.outbox().running() && !stops_itself && controls.button("cancel", tr("Cancel"))) {
    controls.commands = {Order::Cancel};
  }
  const bool edits = session.moment().editing();
  if (edits && controls.button("done", tr("Done"), {.primary = true})) controls.commands = {UseTool{}};
  if (edits || plays) {
    if (controls.button("undo", tr("Undo"), {session.can(Order::Undo)})) controls.commands = {Order::Undo};
    if (controls.button("redo", tr("Redo"), {session.can(Order::Redo)})) controls.commands = {Order::Redo};
  }
}

void add_actions(const Session& session, Controls& controls) {
  if (chrome_of(session) == Chrome::None) return;
  const Mode& mode = *session.mode();
  const Moment& moment = session.moment();
  controls.at(Place::Actions);
  if (moment.editing()) mode.tools().add_tool_controls(moment, controls);
  if (!moment.editing() && !session.has_nothing_to_show()) add_ways_back(session, controls);
  if (chrome_of(session) != Chrome::Full) return;
  add_program_or_output(session, controls);
  if (!moment.editing() && !mode.remarks().empty() && controls.button("notes", tr("How it was read…"))) {
    controls.commands = {Sheet::Notes};
  }
  if (!is_exercise(mode.options())) mode.tools().add_controls(moment, controls.at(Place::Actions));
  if (!moment.editing() && !mode.row().replays && session.can(Order::Undo) &&
      controls.at(Place::Actions).button("undo", tr("Undo"))) {
    controls.commands = {Order::Undo};
  }
}

void add_player(const Session& session, Controls& controls) {
  if (chrome_of(session) == Chrome::None || session.moment().editing()) return;
  const Mode& mode = *session.mode();
  const Player& player = session.player();
  const Count step = session.moment().step;
  const Count first = player.first();
  const Count span = player.last() - first;
  const Progress progress = mode.progress();
  Commands& commands = controls.at(Place::Player).commands;
  if (mode.has_player() && (span != 0 || !progress.settled || progress.growing)) {
    const bool behind = step > first;
    const bool ahead = !player.at_end();
    const bool runs = session.running();
    if (controls.button("restart", tr("Restart"), {behind, {}, Icon::Restart})) commands = {Seek{first}};
    if (controls.button("back", tr("Step back"), {behind, {}, Icon::Back})) commands = {Seek{step - 1}};
    if (controls.button("play", runs ? tr("Pause") : tr("Play"),
                        {.icon = runs ? Icon::Pause : Icon::Play, .primary = true})) {
      commands = {runs ? Playing::Pause : Playing::Play};
    }
    if (controls.button("forward", tr("Step forward"), {ahead, {}, Icon::Forward})) commands = {Seek{step + 1}};
    if (controls.button("end", tr("Go to the end"), {ahead, {}, Icon::End})) commands = {Seek{last_step()}};
    const std::string along = decimal_text(span == 0 ? 0 : (step - first).to_double() / span.to_double(), 5);
    if (controls.add(Widget::Slider, "step", tr("Step"), {.caption = along})) {
      commands = {Seek{first + span.scaled(parse_decimal(controls.value).value_or(0))}};
    }
    const std::string speed = trc("steps a second", "{speed}/s", in_decimals(player.speed()));
    if (controls.button("speed", tr("Speed: {speed}", speed), {.caption = speed})) {
      commands = {mode.set(&Pace::speed, {next_speed(player.speed(), true, true)})};
    }
  }
  controls.at(chrome_of(session) == Chrome::Full ? Place::Menu : Place::Player);
  const bool has_room =
      chrome_of(session) == Chrome::Full || (!controls.list.empty() && controls.list.back().id == "speed");
  if (has_room && controls.button("fullscreen", tr("Full screen"), {.icon = Icon::Expand, .rare = true}))
    commands = {Order::Fullscreen};
}

void add_presets(const Session& session, Controls& controls) {
  const Puzzle& puzzle = session.puzzle();
  // The app has other ways to leave an exercise.
  if (is_exercise(session.document().shown) && !session.has_menus()) return;
  controls.at(Place::Presets);
  for (int index = 0; index < std::ssize(puzzle.presets); ++index) {
    const Preset& preset = puzzle.presets[index];
    if (controls.button(cat("preset-", index), preset.title.text())) {
      controls.commands = {OpenFigure{puzzle.options_of(preset), index}};
    }
    controls.list.back().on = index == session.document().preset;
  }
}

void add_fields(const Session& session, Controls& controls) {
  const bool stuck = session.has_nothing_to_show();
  if (chrome_of(session) != Chrome::Full && !stuck) return;
  constexpr Place kPlaces[] = {Place::Settings, Place::Settings, Place::Rare, Place::Source, Place::Share};
  const Settings given = stuck ? session.wanted() : Settings();
  const Options shown = session.options_wanted();
  for (const schema::Row* row : session.puzzle().schema.rows()) {
    // A figure that could not be shown offers every setting that it was given, since any may be at fault.
    const bool suspect = given.has(row->name);
    const bool is_fixed = is_exercise(shown) && row->role <= schema::Role::Wording;
    const bool idle = !stuck && (is_fixed || (row->offered_in != nullptr && !row->offered_in(mode_in(shown))));
    if (suspect || (row->sheet != schema::Sheet::None && !idle)) {
      controls.at(suspect ? Place::Settings : kPlaces[static_cast<int>(row->sheet)]).field(*row, shown);
      if (session.mode() != nullptr) controls.list.back().suggestions = session.mode()->suggestions(*row);
    }
  }
  if (controls.at(Place::Settings)
          .button("undo-anything", tr("Undo the last change"), {session.can(Order::UndoAnything)})) {
    controls.commands = {Order::UndoAnything};
  }
}

void add_kept_work(const Session& session, Controls& controls) {
  const bool has_sheet = chrome_of(session) == Chrome::Full;
  const std::vector<Work>& kept = session.document().kept;
  controls.at(has_sheet ? Place::Work : Place::Actions);
  for (std::size_t index = has_sheet ? kept.size() : 0; index-- > 0;) {
    if (controls.button(cat("work-", index), work_title(session.puzzle(), kept[index]))) {
      controls.commands = {TakeUp{kept[index]}};
    }
  }
  // Beside the picture it is only for work from an earlier visit, so that it does not appear under a finger.
  if (session.has_work() && (has_sheet || session.restored()) && controls.button("start-again", tr("Start again"))) {
    controls.commands = {Order::StartAgain};
  }
}

}  // namespace

void add_controls(const Session& session, Controls& controls) {
  controls.latest = &session.latest().shown;
  add_header(session, controls);
  add_next_steps(session, controls);
  if (session.mode() != nullptr && !session.has_nothing_to_show() && !session.moment().editing()) {
    session.mode()->add_controls(session.moment(), controls.at(Place::Actions));
  }
  add_actions(session, controls);
  add_player(session, controls);
  add_presets(session, controls);
  add_fields(session, controls);
  add_kept_work(session, controls);
}

double next_speed(double speed, bool faster, bool wrap) {
  double chosen = faster && !wrap ? kSpeeds.back() : kSpeeds.front();
  for (const double usual : kSpeeds) {
    if (!faster && usual < speed) chosen = usual;
    if (faster && usual > speed) return usual;
  }
  return chosen;
}

Words words_of(const Mode& mode, const Moment& moment) {
  Words words = mode.words(moment);
  if (moment.editing()) mode.tools().explain(moment, words);
  const std::string_view caption = mode.look().caption_at(moment.step, moment.step == mode.length());
  if (!caption.empty() && !moment.hinting) words.narration = {std::string(caption)};
  return words;
}

}  // namespace tt::figure
