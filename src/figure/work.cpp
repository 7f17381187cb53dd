#include "figure/work.h"

#include <algorithm>

namespace tt::figure {
namespace {

using schema::Role;

/// Past this the oldest pieces go, since the page has only so much memory. It takes several large files to get there.
constexpr std::size_t kMostBytesKept = 200'000'000;

/// Absent if the figure has no work of that kind.
SharedText content_of(const Puzzle& puzzle, const Options& figure, WorkKind kind) {
  const auto in_mode = [&](ModeName mode, const SharedText& text) {
    return mode_in(figure) == mode ? text : SharedText();
  };
  switch (kind) {
    case WorkKind::Game: return in_mode(ModeName::Play, figure.get<Activity>().moves);
    case WorkKind::Paste: return in_mode(ModeName::Check, figure.get<Activity>().moves);
    case WorkKind::Program: return in_mode(ModeName::Code, figure.get<ProgramText>().code);
    case WorkKind::Source: break;
  }
  SharedText source;
  for (const schema::Row* row : puzzle.schema.rows()) {
    const SharedText part = row->holds_source ? row->member->write(*row, figure) : SharedText();
    if (part.given()) source = source.given() ? SharedText(cat(source.view(), '\n', part.view())) : part;
  }
  return source;
}

bool is_a_presets(const Puzzle& puzzle, const SharedText& source) {
  return std::ranges::any_of(puzzle.presets, [&](const Preset& preset) {
    return content_of(puzzle, puzzle.options_of(preset), WorkKind::Source) == source;
  });
}

void drop_oldest_past_limit(const Puzzle& puzzle, std::vector<Work>& kept) {
  std::size_t bytes = 0;
  for (auto piece = kept.rbegin(); piece != kept.rend(); ++piece) {
    bytes += content_of(puzzle, piece->figure, piece->kind).view().size();
    if (bytes <= kMostBytesKept) continue;
    kept.erase(kept.begin(), piece.base());
    return;
  }
}

}  // namespace

bool has_work(const Puzzle& puzzle, const Options& figure, WorkKind kind) {
  const SharedText content = content_of(puzzle, figure, kind);
  return !content.blank() && !(kind == WorkKind::Source && is_a_presets(puzzle, content));
}

std::vector<Work> work_in(const Puzzle& puzzle, const Options& figure) {
  std::vector<Work> found;
  for (const WorkKind kind : {WorkKind::Source, WorkKind::Game, WorkKind::Paste, WorkKind::Program}) {
    if (has_work(puzzle, figure, kind)) found.push_back({kind, figure});
  }
  return found;
}

bool same_game(const schema::Schema& schema, const Options& one, const Options& other) {
  return std::ranges::all_of(schema.rows(), [&](const schema::Row* row) {
    return row->role > Role::Question || row->spares_moves || row->member->same(one, other);
  });
}

bool holds(const Puzzle& puzzle, const Options& figure, const Work& work) {
  if (content_of(puzzle, figure, work.kind) != content_of(puzzle, work.figure, work.kind)) return false;
  if (work.kind == WorkKind::Game) return same_game(puzzle.schema, figure, work.figure);
  if (work.kind != WorkKind::Program) return true;
  return figure.get<ProgramText>().engine() == work.figure.get<ProgramText>().engine();
}

void keep(const Puzzle& puzzle, Work work, Document& document) {
  const auto is_same = [&](const Work& other) { return other.kind == work.kind && holds(puzzle, work.figure, other); };
  if (std::ranges::none_of(document.kept, is_same)) document.kept.push_back(std::move(work));
}

void keep_displaced(const Puzzle& puzzle, const Options& before, std::optional<WorkKind> edited, Document& document) {
  std::vector<Work>& kept = document.kept;
  for (Work& work : work_in(puzzle, before)) {
    if (work.kind == edited && has_work(puzzle, document.shown, work.kind)) continue;
    keep(puzzle, std::move(work), document);
  }
  std::erase_if(kept, [&](const Work& work) { return holds(puzzle, document.shown, work); });
  drop_oldest_past_limit(puzzle, kept);
}

std::optional<std::size_t> newest(const Document& document, WorkKind kind) {
  for (std::size_t index = document.kept.size(); index-- > 0;) {
    if (document.kept[index].kind == kind) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> newest_that_fits(const Puzzle& puzzle, const Document& document) {
  const Options& shown = document.shown;
  const ProgramText& asked = shown.get<ProgramText>();
  for (std::size_t index = document.kept.size(); index-- > 0;) {
    const auto& [kind, figure] = document.kept[index];
    if (kind == WorkKind::Source || mode_in(figure) != mode_in(shown) || has_work(puzzle, shown, kind)) continue;
    const ProgramText& program = figure.get<ProgramText>();
    const bool same_task = program.example == asked.example && (!asked.language || program.engine() == asked.engine());
    if (same_task && puzzle.schema.agree(figure, shown, Role::Question)) return index;
  }
  return std::nullopt;
}

bool has_readers_work(const Puzzle& puzzle, const Document& document, const Options& authored) {
  const auto is_readers = [&](const Work& work) { return !holds(puzzle, authored, work); };
  return std::ranges::any_of(document.kept, is_readers) ||
         std::ranges::any_of(work_in(puzzle, document.shown), is_readers);
}

std::string work_title(const Puzzle& puzzle, const Work& work) {
  constexpr std::size_t kMostBytesShown = 200;
  const SharedText content = content_of(puzzle, work.figure, work.kind);
  const std::string beginning = in_quotes(content.trimmed().substr(0, kMostBytesShown));
  switch (work.kind) {
    case WorkKind::Game: return tr("Game: {moves}", beginning);
    case WorkKind::Paste: return tr("Output: {text}", beginning);
    case WorkKind::Program: return tr("Program: {text}", beginning);
    case WorkKind::Source: break;
  }
  return puzzle.own_source.text(beginning);
}

}  // namespace tt::figure
