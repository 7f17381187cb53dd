#include "figure/shelf.h"

#include <algorithm>

namespace tt::figure {

using schema::Role;

bool follows(const Puzzle& puzzle, const Preset& preset, Settings settings) {
  const Settings own = *Settings::from_query(preset.query);
  settings.copy("mode", own);
  // A preset with an example has no other source, and would else match every figure that names no graph.
  return own.same("example", settings) && puzzle.schema.agree(own, settings, Role::Way);
}

const Settings& Shelf::at(std::string_view place) const {
  static const Settings kNothing;
  const auto found = std::ranges::find(items_, place, &Item::place);
  return found == items_.end() ? kNothing : found->settings;
}

void Shelf::put(std::string_view place, Settings settings) {
  std::erase_if(items_, [&](const Item& item) { return item.place == place; });
  if (!settings.entries().empty()) items_.push_back({std::string(place), std::move(settings)});
}

bool Shelf::has_own_source(const Settings& settings) const {
  return std::ranges::any_of(puzzle_.schema.rows, [&](const schema::Row* row) {
    const auto gives_it = [&](const Preset& preset) {
      return Settings::from_query(preset.query)->same(row->name, settings);
    };
    return row->role == Role::Source && row->type >= schema::Type::Text && settings.has(row->name) &&
           std::ranges::none_of(puzzle_.presets, gives_it);
  });
}

void Shelf::leave(const Settings& before, const Settings& after) {
  const ModeRow& mode = **mode_of(before);
  const auto agrees = [&](const Settings& other) { return puzzle_.schema.agree(before, other, Role::Question); };
  if (has_own_source(before) && !has_own_source(after)) put(kOwn, before);
  if (mode_of(after) == &mode && agrees(after) && mode.lasting.empty()) return;
  // An untouched mode does not push out work on another question. Moves in Watch are a game's, which Play keeps.
  const std::string_view work = mode.lasting.empty() ? "moves" : keyword_at(0, mode.lasting);
  const Settings& earlier = at(mode.keyword);
  if (before.text(work).empty() && !earlier.text(work).empty() && (mode.runs || !agrees(earlier))) return;
  put(mode.keyword, !mode.replays && before.has("moves") ? Settings() : before);
}

Settings Shelf::enter(const Settings& now, const ModeRow& mode) {
  const ModeRow& from = **mode_of(now);
  const auto is_work = [](const schema::Row* row) { return row->role == Role::Work || row->role == Role::Moment; };
  Settings next = now;
  for (const schema::Row* row : puzzle_.schema.rows) {
    if (is_work(row)) next.erase(row->name);
  }
  next.set("mode", std::string(mode.keyword));
  const auto fill_in_question = [&](const ModeRow& owner, const Settings& source) {
    for (const std::string_view name : words(puzzle_.set_aside(owner, source))) {
      if (next.has(name) || !source.has(name)) continue;
      if (auto value = puzzle_.refit(name, source, next)) next.set(name, std::move(*value));
    }
  };
  // A program's vertices are not the graph's.
  for (const std::string_view name : words(from.runs ? puzzle_.set_aside(from, now) : "")) next.erase(name);
  fill_in_question(from, at(kAside));
  const Settings left = at(mode.keyword);
  if (const std::string_view own = puzzle_.set_aside(mode, next); !own.empty()) {
    put(kAside, next);
    for (const std::string_view name : words(own)) next.erase(name);
    next.erase("mark");
    fill_in_question(mode, left);
  }
  if (!mode.lasting.empty()) {
    for (const std::string_view name : words(mode.lasting)) next.copy(name, left);
    if (mode.runs && left.has("code")) next.copy("language", left);
    return next;
  }
  const bool same_question = puzzle_.schema.agree(left, next, mode.replays ? Role::Question : Role::Way);
  for (const schema::Row* row : puzzle_.schema.rows) {
    if (is_work(row) && same_question && row->name != "autoplay") next.copy(row->name, left);
  }
  return next;
}

}  // namespace tt::figure
