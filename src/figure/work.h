// What counts as the reader's work, and the one rule that keeps it.
#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

/// The work that a figure shows: at most one piece of each kind.
std::vector<Work> work_in(const Puzzle& puzzle, const Options& figure);
bool has_work(const Puzzle& puzzle, const Options& figure, WorkKind kind);
/// Whether the figure shows this very piece.
bool holds(const Puzzle& puzzle, const Options& figure, const Work& work);
/// Whether the moves of a game in the one are legal in the other.
bool same_game(const schema::Schema& schema, const Options& one, const Options& other);

/// Adds a piece to the kept work, unless it is there already.
void keep(const Puzzle& puzzle, Work work, Document& document);
/// Adds to the kept work whatever `before` showed and the document no longer does, but for the piece that was `edited`.
void keep_displaced(const Puzzle& puzzle, const Options& before, std::optional<WorkKind> edited, Document& document);
/// The index of the newest kept piece of that kind.
std::optional<std::size_t> newest(const Document& document, WorkKind kind);
/// The index of the newest kept piece that answers the question shown, if that has no work of its own.
std::optional<std::size_t> newest_that_fits(const Puzzle& puzzle, const Document& document);
/// Whether the document has any work that the author's figure has not.
bool has_readers_work(const Puzzle& puzzle, const Document& document, const Options& authored);
/// "Game: a1 b3 c5", for a list.
std::string work_title(const Puzzle& puzzle, const Work& work);

}  // namespace tt::figure
