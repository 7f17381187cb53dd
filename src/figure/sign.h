#pragma once

namespace tt::figure {

/// What a key can explain, in its order.
enum class Sign {
  Order,
  Onward,
  Piece,
  Removed,
  Colour,
  OtherColour,
  Used,
  Dropped,
  Supposed,
  End,
  NoEnd,
  Image,
  Now,
  Fault
};

}  // namespace tt::figure
