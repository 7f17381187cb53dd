// Every technique works on a kernel, and gives a deduction. Here a kernel has at least three vertices, or else none,
// which is what is left of a solved problem.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "hamilton/forcing/kernel.h"

namespace tt::exact {

using graph::kNoVertex;
using graph::Vertex;
using hamilton::Exit;
using hamilton::Kernel;
using hamilton::kNoLink;
using hamilton::Link;

enum class Fate : std::uint8_t { Open, Used, Unused };

/// What a technique found out about a kernel.
struct Deduction {
  enum class Kind {
    Nothing,
    /// There is no cycle.
    Refuted,
    /// If there is a cycle, there is one that agrees with `fates`.
    Narrowed,
    /// The used links are a cycle.
    Solved,
    /// There is a cycle exactly if each of `pieces` has one, and their links together make it.
    Split,
    /// There is a cycle exactly if the one of `pieces` has one, and `expand` makes it from that one's links.
    Contracted,
  };
  Kind kind = Kind::Nothing;
  /// For each link, if narrowed or solved.
  std::vector<Fate> fates;
  std::vector<Kernel> pieces;
  std::function<Deduction(std::span<const int> used)> expand;

  /// Of a solved kernel.
  std::vector<int> used_links() const;

  static Deduction nothing() { return {}; }
  static Deduction refuted() { return {.kind = Kind::Refuted}; }
  static Deduction solved(const Kernel& kernel, std::span<const int> used);
};

}  // namespace tt::exact
