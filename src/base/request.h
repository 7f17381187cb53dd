// A request to the solver is a type, with its name, its input and its output:
//
//   struct Solve {
//     static constexpr RequestName kName = "solve";
//     using In = hamilton::Problem;
//     using Out = hamilton::Answer;
//   };
//
// A figure posts one as an Errand<Solve>. solver/api.h lists them all, and the TypeScript side is written from that.
#pragma once

#include <string_view>

namespace tt {

using RequestName = std::string_view;

}  // namespace tt
