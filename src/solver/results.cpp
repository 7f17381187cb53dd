#include "solver/results.h"

#include "base/sentence.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/knight/rules/names.h"
#include "solver/answers.h"

namespace tt::solver {
namespace {

Result<Count> read_count(std::string_view name, std::string_view text, const Count& least,
                         const std::optional<Count>& most) {
  const auto value = Count::parse(trim(text));
  if (value && *value >= least && (!most || *value <= *most)) return *value;
  if (!most) return bad_setting(name, text, tr("a whole number from {least} up", least));
  if (*most < least) return input_error(tr("There is no move {number}: there are none at all.", in_quotes(text)));
  return bad_setting(name, text, tr("a whole number from {least} to {most}", least, *most));
}

template <class Notation>
Result<Notation> read_notation(std::string_view text, Notation fallback, std::string_view keywords) {
  if (trim(text).empty()) return fallback;
  TT_TRY(const int index, read_keyword("notation", trim(text), keywords));
  return static_cast<Notation>(index);
}

Result<std::string> ask_tower(const hanoi::Solution& solution, hanoi::Notation default_notation, Accessor accessor,
                              const Arguments& arguments) {
  if (accessor == Accessor::Position) {
    TT_TRY(const Count done, read_count("position", arguments.place, 0, solution.length()));
    return hanoi::position_text(solution.position(done));
  }
  if (accessor == Accessor::Move) {
    TT_TRY(const Count number, read_count("move", arguments.place, 1, solution.length()));
    const hanoi::Move move = solution.move(number);
    const Texts& names = solution.puzzle().names;
    return json_text(api::Move{move.disc, names[move.from], names[move.to]});
  }
  TT_TRY(const auto notation, read_notation(arguments.notation, default_notation, hanoi::kNotationKeywords));
  TT_TRY(const Count first,
         arguments.place.empty() ? Count(1) : read_count("first", arguments.place, 1, solution.length() + 1));
  if (arguments.count.empty()) return hanoi::moves_text(solution, notation, first);
  TT_TRY(const Count count, read_count("count", arguments.count, 0, std::nullopt));
  return hanoi::moves_text(solution, notation, first, count);
}

Result<std::string> ask_tour(const BoardTour& result, Accessor accessor, const Arguments& arguments) {
  if (accessor == Accessor::IndexOf) {
    TT_TRY(const knight::Square square, knight::read_square(result.board, "square", trim(arguments.place)));
    return cat(result.tour.length() == 0 ? -1 : result.tour.step_at(square));
  }
  TT_TRY(const auto notation, read_notation(arguments.notation, result.notation, knight::kNotationKeywords));
  TT_TRY(const Count first, read_count("first", arguments.place, 0, Count(result.tour.length())));
  TT_TRY(const Count count, read_count("count", arguments.count, 0, std::nullopt));
  return knight::tour_text(result.board, result.tour, notation, first.at_most(), count.at_most());
}

}  // namespace

OpenResult::OpenResult(ResultKind kind, std::string_view data) {
  if (kind == ResultKind::Tour) {
    result_ = unpack<BoardTour>(data);
    return;
  }
  const auto plan = unpack<TowerPlan>(data);
  // These settings were read once already, when the tower was solved.
  const Options options = *hanoi::settings_schema().decode(plan.settings);
  Tower tower{*hanoi::solution_of(options), options.get<hanoi::Style>().notation};
  if (plan.route.found) tower.solution.adopt(plan.route);
  result_ = std::move(tower);
}

Result<std::string> OpenResult::ask(Accessor accessor, const Arguments& arguments) const {
  if (const auto* tower = std::get_if<Tower>(&result_))
    return ask_tower(tower->solution, tower->notation, accessor, arguments);
  return ask_tour(*std::get_if<BoardTour>(&result_), accessor, arguments);
}

}  // namespace tt::solver
