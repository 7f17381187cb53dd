// Going back: undo, redo, and the game that the reader left to look at something else.
#include "figure/session.h"

namespace tt::figure {
namespace {

constexpr std::size_t kMostUndos = 100;
constexpr std::size_t kMostUndoBytes = 8 << 20;

/// These choose a moment or a manner of showing, and leave the puzzle as it is.
constexpr std::string_view kMomentSettings = "mode moves tour pin construction detail method";

}  // namespace

void Session::remember(std::vector<Settings>& history) const {
  history.push_back(snapshot());
  std::size_t bytes = 0;
  for (std::size_t kept = 0; kept < history.size(); ++kept) {
    for (const Setting& entry : history[history.size() - 1 - kept].entries()) bytes += entry.value.size();
    if (kept > 0 && (kept == kMostUndos || bytes > kMostUndoBytes)) {
      history.erase(history.begin(), history.end() - static_cast<std::ptrdiff_t>(kept));
    }
  }
}

bool Session::undo_is_a_step() const { return figure_->mode() == Mode::Play && moment_.tool.empty(); }

void Session::undo() {
  if (!figure_) return;
  if (!undo_is_a_step()) return restore(undo_, redo_);
  if (moment_.step > 0) seek(moment_.step - 1);
}

void Session::redo() {
  if (!figure_) return;
  if (!undo_is_a_step()) return restore(redo_, undo_);
  seek(moment_.step + 1);
}

void Session::restore(std::vector<Settings>& from, std::vector<Settings>& to) {
  if (from.empty() || coming_) return;
  remember(to);
  Settings settings = std::move(from.back());
  from.pop_back();
  notice_ = {};
  make(std::move(settings), {});
}

bool Session::same_puzzle(const Settings& first, const Settings& second) const {
  for (const Settings* settings : {&first, &second}) {
    for (const auto& [name, value] : settings->entries()) {
      if (is_cosmetic(name) || keyword_index(name, kMomentSettings) >= 0) continue;
      if (!first.has(name) || !second.has(name) || first.text(name) != second.text(name)) return false;
    }
  }
  return true;
}

Effect Session::enter_mode(Mode mode) {
  Effect effect = Effect().use_tool("");
  if (mode == figure_->mode()) return effect;
  effect.erase("moves autoplay tour range").undoable();
  effect.set("mode", std::string(keyword_at(static_cast<int>(mode), kModeKeywords)));
  Settings after = figure_->settings();
  const Settings aside = std::exchange(set_aside_, {});
  for (const auto& [name, value] : aside.entries()) {
    if (figure_->mode() != Mode::Check || after.has(name)) continue;
    effect.set(name, value);
    after.set(name, value);
  }
  if (mode == Mode::Play && same_puzzle(game_, after)) {
    for (const char* name : {"moves", "step"}) {
      if (game_.has(name)) effect.set(name, *game_.find(name));
    }
  }
  if (mode != Mode::Check) return effect;
  for (const auto& [name, value] : after.entries()) {
    if (keyword_index(name, figure_->inferred_settings()) >= 0) set_aside_.set(name, value);
  }
  return effect.erase(figure_->inferred_settings());
}

}  // namespace tt::figure
