// What a student's Tower of Hanoi program printed.
#include "input.h"
#include "judge/hanoi/reading/checker.h"

using namespace tt;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto check = hanoi::check_program(fuzz::settings_with_text(fuzz::as_text(data, size), "moves"));
  if (!fuzz::succeeded(check)) return 0;
  fuzz::require(check->solved || !check->optimal, "only a solution is optimal");
  fuzz::require(!check->fault || (check->fault->step >= 1 && is_utf8(check->fault->text)), "a fault can be shown");
  fuzz::require(check->lines.size() <= check->moves.moves().size() && is_utf8(check->summary),
                "the moves can be replayed");
  return 0;
}
