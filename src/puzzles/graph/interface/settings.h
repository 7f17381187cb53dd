// A graph's settings.
#pragma once

#include "graph/source.h"
#include "tours/interface/settings.h"

namespace tt::graph {

const schema::Schema& settings_schema();

/// It leaves out the settings that a graph does not have.
Result<hamilton::Question> read_question(const Settings& settings, const Document& document);

/// A format may also go by its file's extension, or by another usual name.
Result<void> read_value(const schema::Row& row, const SharedText& text, Format& format);

}  // namespace tt::graph
