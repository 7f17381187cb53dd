// The setting `reading`, with which a reader settles what a pasted text means.
#pragma once

#include "base/reading.h"
#include "schema/options.h"

namespace tt {

Choice reading_choice(std::string_view name, std::string label);
/// The settings of the choice that was made. Empty if none was.
Settings picked_reading(const Options& options);

}  // namespace tt
