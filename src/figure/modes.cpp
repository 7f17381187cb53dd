#include "figure/modes.h"

namespace tt::figure {
namespace {

// clang-format off
constexpr ModeRow kModes[] = {
  {.name = ModeName::Watch, .id = "mode-watch", .title = [] { return trc("mode", "Watch"); },
   .label = Phrase("Watch mode"), .icon = Icon::Eye},
  {.name = ModeName::Play, .id = "mode-play", .title = [] { return trc("mode", "Play"); },
   .label = Phrase("Play mode"), .icon = Icon::Pointer, .replays = true, .hides = "stack tree compare"},
  {.name = ModeName::Check, .id = "mode-check", .title = [] { return trc("mode", "Check"); },
   .label = Phrase("Check mode"), .icon = Icon::Tick, .replays = true, .hides = "code stack tree", .adds = "paste"},
  {.name = ModeName::Code, .id = "mode-code", .title = [] { return trc("mode", "Code"); },
   .label = Phrase("Code mode"), .icon = Icon::Brackets, .replays = true, .hides = "code", .adds = "editor output"},
  {.name = ModeName::Model},
};
// clang-format on

}  // namespace

std::span<const ModeRow> all_modes() { return kModes; }

}  // namespace tt::figure
