#include "tours/figure/verdicts.h"

namespace tt::figure {
namespace {

constexpr ByGoal kUnknown{Phrase("It is not known whether there is a tour."),
                          Phrase("It is not known whether there is a closed tour."),
                          Phrase("It is not known whether there is a Hamiltonian path."),
                          Phrase("It is not known whether there is a Hamiltonian cycle.")};
constexpr ByGoal kFound{Phrase("There is a tour."), Phrase("There is a closed tour."),
                        Phrase("There is a Hamiltonian path."), Phrase("There is a Hamiltonian cycle.")};
constexpr ByGoal kFoundSuch{Phrase("There is a tour {condition}."), Phrase("There is a closed tour {condition}."),
                            Phrase("There is a Hamiltonian path {condition}."),
                            Phrase("There is a Hamiltonian cycle {condition}.")};
constexpr ByGoal kNone{Phrase("There is no tour."), Phrase("There is no closed tour."),
                       Phrase("There is no Hamiltonian path."), Phrase("There is no Hamiltonian cycle.")};
constexpr ByGoal kNoneSuch{Phrase("There is no tour {condition}."), Phrase("There is no closed tour {condition}."),
                           Phrase("There is no Hamiltonian path {condition}."),
                           Phrase("There is no Hamiltonian cycle {condition}.")};

}  // namespace

const Phrase& for_goal(const TourModel& model, const Ask& ask, const ByGoal& phrases) {
  return phrases[(model.is_board() ? 0 : 2) + (ask.closed ? 1 : 0)];
}

std::string conditions(const TourModel& model, const Ask& ask, std::size_t stops) {
  if (!ask.constraints.empty())
    return stops > 1 ? tr("that begins this way and keeps to what is given") : tr("that keeps to what is given");
  if (ask.end != kNoStop) {
    const std::string end = model.name(ask.end);
    return stops == 0   ? tr("that ends at {end}", end)
           : stops == 1 ? tr("from {start} to {end}", model.name(ask.prefix[0]), end)
                        : tr("that begins this way and ends at {end}", end);
  }
  if (stops > 1) return tr("that begins this way");
  // A cycle passes through every stop, so its start alone is no condition.
  return stops == 0 || ask.closed ? "" : tr("from {start}", model.name(ask.prefix[0]));
}

std::string verdict_sentence(const TourModel& model, const Ask& ask, std::size_t stops, Verdict verdict) {
  const std::string condition = conditions(model, ask, stops);
  const ByGoal& phrases = verdict == Verdict::Unknown ? kUnknown
                          : verdict == Verdict::Found ? (condition.empty() ? kFound : kFoundSuch)
                                                      : (condition.empty() ? kNone : kNoneSuch);
  return for_goal(model, ask, phrases).text(condition);
}

}  // namespace tt::figure
