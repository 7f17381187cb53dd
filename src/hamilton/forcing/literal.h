#pragma once

namespace tt::hamilton {

/// A claim about a link: twice its index, plus 1 to say that it is used and 0 that it is dropped.
using Literal = int;
constexpr Literal literal_of(int link, bool used) { return 2 * link + (used ? 1 : 0); }
constexpr int link_of(Literal literal) { return literal >> 1; }
constexpr bool says_used(Literal literal) { return (literal & 1) != 0; }
constexpr Literal opposite(Literal literal) { return literal ^ 1; }

}  // namespace tt::hamilton
