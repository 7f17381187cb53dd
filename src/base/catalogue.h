// A language's sentences, as web/language compiles them from a PO file.
#pragma once

#include <memory>

#include "base/sentence.h"

namespace tt {

/// The table's fields each end in a zero byte. They are the sign that groups digits; the fewest digits that are
/// grouped; and the plural forms, as digits: one for each count below 200, of which the second hundred repeats for
/// ever, and one for whole millions. Then come the sentences, sorted by key: a key (the context, \x04 and the English)
/// and its forms, parted by \x01.
std::shared_ptr<const Catalogue> read_catalogue(std::string table);

}  // namespace tt
