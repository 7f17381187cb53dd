// The controls that every figure has.
#include <array>

#include "figure/session.h"

namespace tt::figure {
namespace {

using Place = Control::Place;

constexpr std::array kSpeeds{0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 1000.0};

Effect toggle_view(const Common& common, std::string_view all_views, std::string_view view) {
  Texts views;
  for (const std::string_view other : words(all_views)) {
    if (common.shows(other) != (other == view)) views.emplace_back(other);
  }
  return views.empty() ? Effect().say("One view has to stay. Turn another on first.")
                       : Effect().set("view", join(views, " "));
}

}  // namespace

Effect Session::change_speed(bool faster, bool wrap) const {
  double chosen = faster == wrap ? kSpeeds.front() : kSpeeds.back();
  for (const double speed : kSpeeds) {
    if (!faster && speed < player_.speed()) chosen = speed;
    if (faster && speed > player_.speed()) return Effect().set("speed", decimal_text(speed));
  }
  if (!faster && player_.speed() <= kSpeeds.front()) chosen = kSpeeds.front();
  return Effect().set("speed", decimal_text(chosen));
}

void Session::add_controls(Controls& controls) {
  const Chrome chrome = figure_ ? figure_->common().controls : Chrome::None;
  if (chrome == Chrome::Full) add_header(controls);
  if (figure_ && figure_->mode() == Mode::Check) {
    controls.at(Place::Paste)
        .text("Paste what your program printed", "moves", std::string(puzzle_.paste_example))
        .kind = Control::Kind::Area;
  }
  if (chrome != Chrome::None) {
    add_play_actions(controls);
    const bool has_timeline = figure_->mode() == Mode::Check || figure_->mode() == Mode::Watch;
    if (has_timeline && figure_->shows_steps() && moment_.tool.empty()) add_player(controls);
  }
  if (chrome == Chrome::Full) {
    figure_->add_controls(moment_, controls.at(Place::Actions));
    add_sheets(controls);
  }
  if (chrome != Chrome::None && outbox_.running()) {
    controls.at(Place::Actions).button("Cancel", [this](const std::string&) {
      outbox_.cancel_all();
      return Effect();
    });
  }
  controls.at(Place::Presets);
  for (const Preset& preset : puzzle_.presets) {
    controls
        .button(std::string(preset.title),
                [this, &preset](const std::string&) {
                  Settings settings = *Settings::from_query(preset.query);
                  if (wanted_.has("theme")) settings.set("theme", *wanted_.find("theme"));
                  moment_.tool.clear();
                  make(std::move(settings), {.can_undo = !wanted_.entries().empty(), .preset = &preset});
                  return Effect();
                })
        .on = &preset == preset_;
  }
}

void Session::add_header(Controls& controls) {
  const Common& common = figure_->common();
  controls.at(Place::Modes);
  for (const Mode mode : {Mode::Watch, Mode::Play, Mode::Check}) {
    const std::string name(keyword_at(static_cast<int>(mode), kModeKeywords));
    Control& control = controls.add(Control::Kind::Toggle, cat(capitalised(name), " mode"),
                                    [this, mode](const std::string&) { return enter_mode(mode); });
    control.on = common.mode == mode;
    control.value = capitalised(name);
  }
  controls.at(Place::Views);
  for (const std::string_view view : words(puzzle_.views)) {
    controls.toggle(capitalised(std::string(view)), common.shows(view), toggle_view(common, puzzle_.views, view));
  }
  controls.at(Place::Menu).button("Settings", Effect().open("settings")).icon = Icon::Settings;
  controls
      .button("Share and export",
              [this](const std::string&) {
                pause();
                return Effect().open("share");
              })
      .icon = Icon::Share;
}

void Session::add_play_actions(Controls& controls) {
  if (figure_->mode() == Mode::Watch && moment_.tool.empty() && game_.has("moves") &&
      same_puzzle(game_, figure_->settings())) {
    controls.at(Place::Actions).button("Back to my game", [this](const std::string&) {
      return enter_mode(Mode::Play);
    });
  }
  const bool in_play = undo_is_a_step();
  if (!in_play && moment_.tool.empty()) return;
  controls.at(Place::Actions).button("Undo", [this](const std::string&) {
    undo();
    return Effect();
  });
  controls.list.back().enabled = in_play ? moment_.step > 0 : !undo_.empty();
  controls.button("Redo", [this](const std::string&) {
    redo();
    return Effect();
  });
  controls.list.back().enabled = in_play ? moment_.step < figure_->length() : !redo_.empty();
  if (!in_play) return;

  controls.button("Start over", Effect().erase("moves").undoable()).enabled = figure_->settings().has("moves");
  if (figure_->common().assist != Assist::Hints) return;
  const bool can_finish = figure_->can_finish(moment_);
  const auto way_back = figure_->last_winning_step(moment_);
  controls.button("Hint", [this, way_back](const std::string&) {
    if (way_back) return Effect().go_to(*way_back).say("Hint: go back to here, and choose another move.");
    moment_.hinting = true;
    return Effect();
  });
  controls.list.back().enabled = can_finish || way_back;
  controls.button("Finish from here", [this](const std::string&) {
    return Effect().set("mode", "watch").set("moves", figure_->moves_until(moment_.step)).go_to(moment_.step).play();
  });
  controls.list.back().enabled = can_finish;
}

void Session::add_player(Controls& controls) {
  const Count step = moment_.step;
  const Count first = player_.first();
  const Count span = player_.last() - first;
  if (span == 0 && figure_->settled() && !figure_->growing()) return;
  const auto step_button = [&](const char* label, Icon icon, const Count& target, bool enabled) {
    Control& button = controls.button(label, Effect().go_to(target));
    button.icon = icon;
    button.enabled = enabled;
  };
  controls.at(Place::Player);
  step_button("Restart", Icon::Restart, first, step > first);
  step_button("Step back", Icon::Back, step > first ? step - 1 : first, step > first);
  Control& toggle = controls.button(running() ? "Pause" : "Play", [this](const std::string&) {
    if (!running()) return Effect().play();
    pause();
    return Effect();
  });
  toggle.id = "player/play";
  toggle.icon = running() ? Icon::Pause : Icon::Play;
  step_button("Step forward", Icon::Forward, step + 1, !player_.at_end());
  step_button("Go to the end", Icon::End, last_step(), !player_.at_end());
  controls.add(Control::Kind::Slider, "Step", [this, first, span](const std::string& fraction) {
    pause();
    seek(first + span.scaled(parse_decimal(fraction).value_or(0)), false);
    return Effect();
  });
  controls.list.back().value = decimal_text(span == 0 ? 0 : (step - first).to_double() / span.to_double(), 5);
  Control& speed = controls.button("Speed", change_speed(true, true));
  speed.value = cat(decimal_text(player_.speed()), "/s");
  speed.label = cat("Speed: ", speed.value);
}

void Session::add_sheets(Controls& controls) {
  controls.at(Place::Rare).text("Go to step", "step", "a number, or end");
  controls.text("Steps a second", "speed", decimal_text(puzzle_.default_speed));
  controls.text("Range of steps", "range", "3-7");
  controls.flag("Loop", "loop", figure_->common().loop);
  controls.choice("Help in play", "assist", kAssistKeywords);
  controls.text("Mark", "mark", "things to point out");
  controls.text("Caption", "caption", "your own words");
  controls.choice("Theme", "theme", kThemeKeywords);
  controls.button("Undo the last change", [this](const std::string&) {
    restore(undo_, redo_);
    return Effect();
  });
  controls.list.back().enabled = !undo_.empty();
}

}  // namespace tt::figure
