#include "tours/figure/play/outlook.h"

#include <algorithm>

namespace tt::figure {

Outlook::Outlook(Ask played, const Outlook* earlier)
    : played_(std::move(played)), solvings_(played_.prefix.size() + 1) {
  const auto question_of = [](const Ask& ask) { return std::tie(ask.closed, ask.end, ask.seed, ask.constraints); };
  if (earlier == nullptr || question_of(earlier->played_) != question_of(played_)) return;
  const Stops& stops = played_.prefix;
  const auto shared =
      static_cast<std::size_t>(std::ranges::mismatch(stops, earlier->played_.prefix).in1 - stops.begin());
  for (std::size_t count = 0; count <= shared; ++count) {
    if (earlier->after(count) != nullptr) solvings_[count] = earlier->solvings_[count];
  }
  // A reader who follows the tour in hand needs no new search, and gets hints that agree with each other.
  for (std::size_t count = shared; count < stops.size(); ++count) {
    const Outcome* known = after(count);
    if (known == nullptr || known->verdict != Verdict::Found || known->route->at(count) != stops[count]) break;
    solvings_[count + 1] = solvings_[count];
  }
}

const Outcome* Outlook::after(std::size_t stops) const {
  return solvings_[stops] && solvings_[stops]->outcome() ? &*solvings_[stops]->outcome() : nullptr;
}

std::optional<std::size_t> Outlook::lost_at() const {
  for (std::size_t stops = 0; stops < solvings_.size(); ++stops) {
    if (after(stops) == nullptr || after(stops)->verdict != Verdict::Impossible) continue;
    const bool first = stops == 0 || (after(stops - 1) != nullptr && after(stops - 1)->verdict == Verdict::Found);
    return first ? std::optional(stops) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<std::size_t> Outlook::next_question(std::size_t stops) const {
  if (after(stops) == nullptr) return stops;
  if (after(stops)->verdict != Verdict::Impossible) return std::nullopt;
  std::size_t low = 0;
  std::size_t high = 0;
  for (; after(high) == nullptr || after(high)->verdict != Verdict::Impossible; ++high) {
    if (after(high) != nullptr) low = high + 1;
  }
  return low < high ? std::optional((low + high) / 2) : std::nullopt;
}

bool Outlook::work(std::size_t stops, TourModel& model, Outbox& outbox, Budget& budget) {
  const auto question = next_question(stops);
  for (std::size_t other = 0; other < solvings_.size(); ++other) {
    if (other != question && after(other) == nullptr) solvings_[other].reset();
  }
  if (!question) return false;
  auto& solving = solvings_[*question];
  if (!solving) {
    Ask ask = played_;
    ask.prefix.resize(*question);
    solving = std::make_shared<Solving>(model, std::move(ask));
  }
  return solving->work(model, outbox, budget) || solving->outcome().has_value();
}

}  // namespace tt::figure
