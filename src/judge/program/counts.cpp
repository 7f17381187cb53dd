#include "judge/program/counts.h"

#include <algorithm>

#include "base/sentence.h"
#include "hamilton/named_question.h"

namespace tt::trace {

Examined check_tour_count(std::span<const std::int64_t> numbers, const Options& question, const std::string& start,
                          const CountTours& count) {
  const auto right = [](std::string summary) {
    return Examined{.outcome = Report::Outcome::Right, .summary = std::move(summary)};
  };
  const auto gives = [&](std::int64_t number) { return number > 0 && holds(numbers, number); };
  const std::optional<std::int64_t> all = count(question);
  if (!all) return {};
  const bool closed = question.get<hamilton::NamedQuestion>().closed;
  const bool has_start = !question.get<hamilton::NamedQuestion>().start.empty();
  if (gives(*all) || (*all == 0 && numbers.back() == 0))
    return right(tr("This gives the number of tours, {count}.", *all));
  if (closed && gives(2 * *all))
    return right(tr("This gives the number of tours in both directions, {count}.", 2 * *all));
  if (!closed && !has_start && *all % 2 == 0 && gives(*all / 2))
    return right(tr("This gives the number of tours in one direction, {count}.", *all / 2));
  Options from_start = question;
  from_start.edit<hamilton::NamedQuestion>().start = start;
  if (const auto some = closed || has_start ? std::nullopt : count(from_start); some && gives(*some))
    return right(tr("This gives the number of tours from {start}, {count}.", start, *some));
  return {.outcome = Report::Outcome::Wrong,
          .summary = tr("This gives {number}, but the number of tours is {count}.", numbers.back(), *all)};
}

}  // namespace tt::trace
