#pragma once

#include "base/request.h"
#include "base/wire.h"

namespace tt::trace {

/// One of our own programs, by its name. The page answers this itself.
struct FetchExample {
  static constexpr RequestName kName = "example";
  using In = std::string;
  struct Out {
    std::string python;
    std::string javascript;
  };
};
inline void transfer(Wire& wire, FetchExample::Out& example) { wire(example.python, example.javascript); }

}  // namespace tt::trace
