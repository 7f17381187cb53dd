#include "exact/counting/counter.h"

#include <algorithm>

#include "base/sentence.h"
#include "exact/counting/forecast.h"
#include "exact/counting/ordering.h"
#include "exact/counting/sweep.h"
#include "exact/obstructions/obstructions.h"

namespace tt::exact {
namespace {

using counting::Word;

std::string decimal(const std::vector<Word>& number) {
  constexpr int kDigitsAtOnce = 9;
  constexpr Word kBase = 1'000'000'000;
  std::vector<std::uint32_t> halves;
  for (const Word word : number) halves.insert(halves.end(), {std::uint32_t(word), std::uint32_t(word >> 32U)});
  std::string digits;
  while (!halves.empty()) {
    Word rest = 0;
    for (auto half = halves.rbegin(); half != halves.rend(); ++half) {
      rest = rest << 32U | *half;
      *half = static_cast<std::uint32_t>(rest / kBase);
      rest %= kBase;
    }
    for (int place = 0; place < kDigitsAtOnce; ++place, rest /= 10) digits += static_cast<char>('0' + rest % 10);
    while (!halves.empty() && halves.back() == 0) halves.pop_back();
  }
  while (digits.size() > 1 && digits.back() == '0') digits.pop_back();
  std::ranges::reverse(digits);
  return digits;
}

/// A count that needs less than this is about as quick as its forecast.
constexpr std::int64_t kBytesWorthForecast = 16 << 20;
/// A count that is forecast to be only a little too large is tried all the same.
constexpr double kForecastMargin = 1.25;
constexpr std::int64_t kWorkBetweenPauses = 20'000;

Failure past_limit(std::int64_t memory_bytes) {
  return limit_error(
      tr("Counting these tours needs more than the memory limit of {megabytes} MB.", memory_bytes >> 20));
}

Resumable<Result<std::string>> count_cycles(const counting::CycleModel& model, std::int64_t memory_bytes,
                                            double& progress) {
  const std::vector<graph::Vertex> order = co_await counting::narrow_order(model.graph, model.hubs);
  const int width = counting::Frontier::width(model, order);
  if (width > counting::kMostSlots) co_return past_limit(memory_bytes);
  counting::Sweep sweep(model, order, width);
  counting::Forecast forecast(model, order, width);
  for (std::int64_t most_bytes = 0; !sweep.finished();) {
    Budget piece(kWorkBetweenPauses);
    sweep.run(piece, memory_bytes);
    most_bytes = std::max(most_bytes, sweep.bytes());
    if (most_bytes > memory_bytes && !sweep.finished()) co_return past_limit(memory_bytes);
    progress = sweep.progress();
    co_await Cost{kWorkBetweenPauses - piece.left()};
    if (most_bytes < kBytesWorthForecast) continue;
    piece = Budget(kWorkBetweenPauses);
    forecast.run(piece);
    // The memory so far includes the step that is under way.
    const double expected = static_cast<double>(most_bytes) * forecast.growth_after(sweep.taken() + 1);
    if (expected > kForecastMargin * static_cast<double>(memory_bytes)) co_return past_limit(memory_bytes);
    co_await Cost{kWorkBetweenPauses - piece.left()};
  }
  std::vector<Word> total = sweep.total();
  if (model.doubled) counting::add_to(total.data(), sweep.total());
  co_return decimal(total);
}

}  // namespace

Resumable<Result<std::string>> count_tours(hamilton::Problem problem, std::int64_t memory_bytes, double& progress) {
  const hamilton::Reason reason = co_await find_obstruction(problem);
  if (reason.kind != hamilton::Reason::Kind::None) co_return "0";
  const hamilton::Remainder remainder(problem);
  if (remainder.size() == 1) co_return "1";
  const counting::CycleModel model(remainder);
  co_await Cost{8 * remainder.pass_cost()};
  co_return co_await count_cycles(model, memory_bytes, progress);
}

}  // namespace tt::exact
