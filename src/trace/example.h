#pragma once

#include "base/listing.h"
#include "base/request.h"

namespace tt::trace {

/// One of our own programs, by its name. The page answers this itself.
struct FetchExample {
  static constexpr RequestName kName = "example";
  using In = std::string;
  /// By Language. A text is empty where there is none.
  using Out = Texts;
};

}  // namespace tt::trace
