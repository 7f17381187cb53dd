#include "figure/saved.h"

#include <algorithm>

#include "base/json.h"
#include "figure/work.h"

namespace tt::figure {
namespace {

constexpr std::size_t kMostBytesOfHistory = 500'000;
constexpr std::size_t kLongestTextInPlace = 200'000;
constexpr std::string_view kShelf = "shelf ";
/// The places on the shelf, in the order of WorkKind and of ModeName.
constexpr std::string_view kKinds = "game paste program own";
constexpr std::string_view kPlacesOfModes = "watch play check code model";

void put_on_shelf(std::string_view place, const Options& figure, Document& document) {
  if (const int kind = keyword_index(place, kKinds); kind >= 0) {
    document.kept.push_back({static_cast<WorkKind>(kind), figure});
  }
  if (const int mode = keyword_index(place, kPlacesOfModes); mode >= 0) document.left[mode] = figure;
  if (place == "aside") document.aside = figure;
}

int preset_with(const Puzzle& puzzle, const Options& figure) {
  for (const Preset& preset : puzzle.presets) {
    if (puzzle.schema.agree(puzzle.options_of(preset), figure, schema::Role::Look)) {
      return static_cast<int>(&preset - puzzle.presets.data());
    }
  }
  return -1;
}

Settings set_apart(const Settings& settings, LongTexts& apart) {
  Settings rest;
  for (const auto& [name, value] : settings.entries()) {
    if (value.view().size() <= kLongestTextInPlace) {
      rest.set(name, value);
      continue;
    }
    const auto index = std::ranges::find(apart, value) - apart.begin();
    if (index == std::ssize(apart)) apart.push_back(value);
    rest.set(cat(name, '@'), cat(index));
  }
  return rest;
}

Settings put_back(const Settings& rest, const LongTexts& apart) {
  Settings settings;
  for (const auto& [name, value] : rest.entries()) {
    const int index =
        name.ends_with('@') ? rest.integer(name, 0, static_cast<int>(apart.size()) - 1, -1).value_or(-1) : -1;
    if (index < 0) {
      settings.set(name, value);
    } else {
      settings.set(name.substr(0, name.size() - 1), apart[index]);
    }
  }
  return settings;
}

}  // namespace

std::string Saved::text(const Puzzle& puzzle, LongTexts* apart) const {
  Texts items{"version", "2"};
  const auto add_settings = [&](std::string_view name, const Settings& settings) {
    items.emplace_back(name);
    items.push_back(apart != nullptr ? set_apart(settings, *apart).query() : settings.query());
  };
  const auto add = [&](std::string_view name, const Options& figure) {
    add_settings(name, puzzle.schema.encode(figure));
  };
  add("link", document.shown);
  add_settings("authored", authored);
  if (refused) add_settings("refused", *refused);
  if (document.preset >= 0) add("preset", puzzle.options_of(puzzle.presets[document.preset]));
  for (const Work& work : document.kept) add(cat(kShelf, keyword_at(static_cast<int>(work.kind), kKinds)), work.figure);
  for (int mode = 0; mode < std::ssize(document.left); ++mode) {
    if (document.left[mode]) add(cat(kShelf, keyword_at(mode, kPlacesOfModes)), *document.left[mode]);
  }
  if (document.aside) add("shelf aside", *document.aside);
  if (!document.unread.entries().empty()) add_settings("shelf refused", document.unread);
  std::size_t first = past.size();
  for (std::size_t bytes = 0; first > 0; --first) {
    const Settings settings = puzzle.schema.encode(past[first - 1].restore.figure);
    for (const Setting& setting : settings.entries()) bytes += setting.value.view().size();
    if (bytes > kMostBytesOfHistory) break;
  }
  for (const History::Entry& entry : std::span(past).subspan(first)) {
    add(entry.left ? "left" : "edited", entry.restore.figure);
  }
  return JsonWriter().texts(items).take();
}

Result<Saved> Saved::read(const Puzzle& puzzle, std::string_view text, const LongTexts& apart) {
  const Texts items = parse_list(text).value_or(Texts());
  if (items.size() < 4 || items[2] != "link") return input_error(tr("The saved figure is damaged."));
  Saved saved;
  Document& document = saved.document;
  for (std::size_t i = 2; i + 1 < items.size(); i += 2) {
    const std::string_view name = items[i];
    TT_TRY(const Settings written, Settings::from_query(items[i + 1]));
    const Settings settings = put_back(written, apart);
    const auto figure = puzzle.schema.decode(settings);
    if (name == "authored") {
      saved.authored = settings;
    } else if (name == "shelf refused") {
      document.unread = settings;
    } else if (name == "refused" || (name == "link" && !figure)) {
      saved.refused = settings;
    } else if (!figure) {
      continue;
    } else if (name == "link") {
      document.shown = *figure;
    } else if (name == "preset") {
      document.preset = preset_with(puzzle, *figure);
    } else if (name == "left" || name == "edited") {
      saved.past.push_back({{*figure}, name == "left"});
    } else if (name.starts_with(kShelf)) {
      put_on_shelf(name.substr(kShelf.size()), *figure, document);
    }
  }
  // Version 1 has a mode's work only in the mode as it was left.
  for (const auto& left : document.left) {
    if (left && items[1] == "1") keep_displaced(puzzle, *left, std::nullopt, document);
  }
  return saved;
}

}  // namespace tt::figure
