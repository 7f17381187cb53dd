#pragma once

#include "figure/action.h"
#include "figure/puzzle.h"

namespace tt::figure {

/// The document after an action. It is pure, and the only way in which a document changes. The error is for a setting
/// that cannot be decoded; whether the settings fit together shows when the mode is made.
Result<Document> update(const Puzzle& puzzle, const Document& before, const Action& action);

/// The work that an action carries on with, in this figure.
std::optional<WorkKind> edited_by(const Puzzle& puzzle, const Options& figure, const Action& action);

/// For a puzzle's `refit`. Each setting that gives way, and is as it was `before`, stays only if it still `fits`.
void drop_misfits(const schema::Schema& schema, const Options& before, Options& after, bool (*fits)(const Options&));

}  // namespace tt::figure
