// Reads a reply to hanoi::RunProgram from standard input. Prints its calls and steps, the time to unpack it, and the
// longest time to get all that a figure shows of a random step, in milliseconds.
#include <chrono>
#include <cstdio>

#include "base/random.h"
#include "puzzles/hanoi/interface/run.h"

int main() {
  using Clock = std::chrono::steady_clock;
  const auto since = [](Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
  };
  tt::Bytes reply(1 << 27, '\0');
  reply.resize(std::fread(reply.data(), 1, reply.size(), stdin));
  const Clock::time_point began = Clock::now();
  const auto run = tt::unpack<tt::hanoi::Run>(reply);
  const double unpacking = since(began);
  tt::Random random(1);
  double longest = 0;
  std::size_t shown = 0;
  for (int round = 0; round < 1000; ++round) {
    const Clock::time_point start = Clock::now();
    const int step = random.below(run.trace.last_step() + 1);
    for (const tt::trace::Frame frame : run.trace.stack_at(step)) {
      shown += run.trace.call_text(frame.call).size() + run.trace.children_of(frame.call).size();
    }
    shown += run.trace.output_at(step).size() + run.check.moves.position_after(run.moves_at(step)).size();
    longest = std::max(longest, since(start));
  }
  std::printf("%zu %d %.1f %.2f %zu\n", run.trace.calls.size() - 1, run.trace.last_step(), unpacking, longest, shown);
}
