#include "figure/status.h"

#include <algorithm>

#include "figure/update.h"

namespace tt::figure {

std::optional<Options> bare_puzzle(const schema::Schema& schema, const Settings& settings) {
  const schema::Schema basic = schema.only([](const schema::Row& row) {
    const bool names_places =
        (row.gives_way && row.type() == schema::Type::Line) || row.member == schema::member<&Look::marks>;
    const bool is_mode = row.member == schema::member<&Activity::mode>;
    const bool may_be_at_fault = names_places || row.member == schema::member<&Exercise::text>;
    return !may_be_at_fault && (row.role <= schema::Role::Question || row.role >= schema::Role::Look || is_mode);
  });
  const Settings bare = basic.known(settings);
  const auto options = basic.decode(bare);
  return options && bare != settings ? std::optional(*options) : std::nullopt;
}

void Intent::follow(const Intent& earlier) {
  if (earlier.undo || earlier.draft.by_author) undo = earlier.undo;
  if (!earlier.notice_if_refused) notice_if_refused.reset();
  if (!afresh) then_typed = earlier.then_typed;
  afresh = afresh || earlier.afresh;
  plays = plays || earlier.plays;
  by_reader = by_reader && earlier.by_reader;
}

schema::Change retyped(const schema::Schema& schema, schema::Change earlier, const schema::Change& typed) {
  const auto is_new_source = [&](const schema::Row* row) { return row->replaces_source && typed.touches(*row); };
  if (std::ranges::any_of(schema.rows(), is_new_source)) {
    for (const schema::Row* row : schema.rows()) {
      if (row->role == schema::Role::Source || row->gives_way) earlier.values.erase(row->name);
    }
  }
  // No field could mend a name that is no setting.
  if (!typed.empty()) earlier.values = schema.known(earlier.values);
  earlier.add(typed);
  return earlier;
}

Intent intent_of(const Puzzle& puzzle, const Document& before, const Action& action) {
  Intent intent{.edits = edited_by(puzzle, before.shown, action)};
  const History::Entry edit{{before.shown, {}, intent.edits}};
  if (const auto* set = std::get_if<Set>(&action)) {
    // A move is taken back along the timeline.
    intent.by_reader = intent.edits == WorkKind::Game;
    if (!intent.by_reader) intent.undo = edit;
    intent.notice_if_refused = set->if_refused;
  } else if (const auto* typed = std::get_if<TypeIn>(&action)) {
    intent.draft = {typed->change};
    intent.undo = edit;
    intent.by_reader = true;
  } else if (const auto* configure = std::get_if<Configure>(&action)) {
    intent.draft = {configure->change, true};
  } else if (std::holds_alternative<EnterMode>(action)) {
    intent.notice_if_refused.emplace();
  } else {
    intent.afresh = true;
    if (!std::holds_alternative<Restore>(action)) intent.undo = {{before.shown}, true};
    if (std::holds_alternative<StartAgain>(action)) intent.undo->restore.discarded = before.kept;
    if (const auto* link = std::get_if<OpenLink>(&action))
      intent.draft = {puzzle.schema.change_to(link->settings), true};
  }
  return intent;
}

}  // namespace tt::figure
