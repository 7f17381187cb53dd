// What a student's tour program printed, for a board and for a graph.
#include "graph/named.h"
#include "hamilton/named_question.h"
#include "input.h"
#include "judge/graph/reading/checker.h"
#include "judge/knight/reading/checker.h"
#include "puzzles/graph/interface/settings.h"

using namespace tt;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Settings settings = fuzz::settings_with_text(fuzz::as_text(data, size), "moves");
  if (const auto check = knight::check_tour(settings); fuzz::succeeded(check)) {
    require(check->legal() || !check->complete, "a complete tour is legal");
    require(is_utf8(check->summary), "the outcome can be shown");
  }
  static const graph::Document kPetersen = *graph::named_graph("petersen");
  if (const auto walk = hamilton::check_walk(settings, kPetersen); fuzz::succeeded(walk)) {
    require(!walk->closed, "the Petersen graph has no Hamiltonian cycle");
    for (std::size_t i = 1; i < walk->path.size(); ++i) {
      require(kPetersen.graph.has_edge(walk->path[i - 1], walk->path[i]), "a walk follows edges");
    }
  }
  fuzz::succeeded(graph::read_question(settings, kPetersen));
  return 0;
}
