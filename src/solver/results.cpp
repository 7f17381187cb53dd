#include "solver/results.h"

#include "base/json.h"
#include "base/sentence.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/knight/rules/names.h"
#include "puzzles/knight/rules/notation.h"

namespace tt::solver {
namespace {

Result<Count> read_count(const Settings& arguments, std::string_view name, const Count& least,
                         const std::optional<Count>& most) {
  const auto value = Count::parse(arguments.text(name));
  if (value && *value >= least && (!most || *value <= *most)) return *value;
  if (most && *most < least)
    return input_error(cat("There is no ", name, ' ', in_quotes(arguments.text(name)), ": there are none at all."));
  return bad_setting(name, arguments.text(name),
                     cat("a whole number from ", least, most ? cat(" to ", grouped(*most)) : " up"));
}

template <class Notation>
Result<Notation> read_notation(Settings arguments, const std::string& fallback, std::string_view keywords) {
  if (!arguments.has("notation")) arguments.set("notation", fallback);
  return arguments.choice<Notation>("notation", keywords);
}

Result<std::string> ask_tower(const hanoi::Solution& solution, const std::string& default_notation, Accessor accessor,
                              const Settings& arguments) {
  if (accessor == Accessor::Position) {
    TT_TRY(const Count done, read_count(arguments, "position", 0, solution.length()));
    return hanoi::position_text(solution.position(done));
  }
  if (accessor == Accessor::Move) {
    TT_TRY(const Count number, read_count(arguments, "move", 1, solution.length()));
    const hanoi::Move move = solution.move(number);
    const Texts& names = solution.puzzle().names;
    JsonWriter json;
    json.open('{').key("disc").number(move.disc).key("from").text(names[move.from]).key("to").text(names[move.to]);
    return json.close('}').take();
  }
  TT_TRY(const auto notation, read_notation<hanoi::Notation>(arguments, default_notation, hanoi::kNotationKeywords));
  TT_TRY(const Count first,
         arguments.has("first") ? read_count(arguments, "first", 1, solution.length() + 1) : Count(1));
  if (!arguments.has("count")) return hanoi::moves_text(solution, notation, first);
  TT_TRY(const Count count, read_count(arguments, "count", 0, std::nullopt));
  return hanoi::moves_text(solution, notation, first, count);
}

Result<std::string> ask_tour(const BoardTour& result, Accessor accessor, const Settings& arguments) {
  if (accessor == Accessor::IndexOf) {
    TT_TRY(const knight::Square square, knight::read_square(result.board, "square", arguments.text("square")));
    return cat(result.tour.length() == 0 ? -1 : result.tour.step_at(square));
  }
  TT_TRY(const auto notation, read_notation<knight::Notation>(arguments, result.notation, knight::kNotationKeywords));
  TT_TRY(const Count first, read_count(arguments, "first", 0, Count(result.tour.length())));
  TT_TRY(const Count count, read_count(arguments, "count", 0, std::nullopt));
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
  Tower tower{*hanoi::read_solution(plan.settings), std::string(plan.settings.text("notation"))};
  if (plan.route.found) tower.solution.adopt(plan.route);
  result_ = std::move(tower);
}

Result<std::string> OpenResult::ask(Accessor accessor, const Settings& arguments) const {
  if (const auto* tower = std::get_if<Tower>(&result_))
    return ask_tower(tower->solution, tower->notation, accessor, arguments);
  return ask_tour(*std::get_if<BoardTour>(&result_), accessor, arguments);
}

}  // namespace tt::solver
