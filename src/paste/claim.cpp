#include "paste/claim.h"

#include "paste/scan.h"
#include "paste/spelling.h"
#include "paste/tokens.h"

namespace tt::paste {
namespace {

/// The parts of a claim.
enum Part : char { No = 'n', Not = 'x', Solution = 's', Exists = 'e', Impossible = 'i', Padding = ' ' };

constexpr std::pair<Part, std::string_view> kClaimWords[] = {
    {No,
     "no none nothing null nil false kein* pas aucun* nenhum* sem sin nessun* geen brak yok нет 无 無 没 な ま 없*"},
    {Not, "not t cannot nicht nao non nie niet tidak khong не 不 未"},
    {Solution,
     "solu* tour* path* cycle* circuit* route* result answer *losung *weg *pfad *kreis chemin parcours camin* ciclo "
     "recorrido passeio percors* cammino oplossing rozwiazani* cozum решени* пут* обход* маршрут* цикл* 解 路 해* "
     "경로*"},
    {Exists,
     "exist* found find possible have has contain* gibt gefunden moglich trouve* encontr* posible possivel hay ha "
     "tiene esiste trovat* gevonden istnieje ma ada существует наиден* 存 找"},
    {Impossible, "impossible imposible impossivel impossibile unsolvable unlosbar unmoglich невозможно"},
    {Padding,
     "sorry there is are was be been can could does doesn do did didn couldn isn the a an this that it any such valid "
     "feasible complete full closed open hamilton* knight knights s for on in of from to at with given start* "
     "backtrack* search exhaustive dfs using after "
     "position square vertex node graph board chessboard size enter n x by petersen es ein* fur dies* il y de du se "
     "un* el la para este esta ce ne pu ete caballo cavalier springer* гамильтон* 有 在 到 法 径 回 哈 密 顿 尔 経 し "
     "は が か あ り せ ん 見 つ"},
};

}  // namespace

bool claims_no_solution(std::string_view line) {
  constexpr std::size_t kLongestClaim = 200;
  if (line == "-1") return true;
  if (line.size() > kLongestClaim) return false;
  // Input is not echoed to a file, so the answer may share the line of a prompt.
  Tokens tokens;
  tokenise(line.substr(line.find('?') + 1), tokens);
  std::string parts;
  std::string word;
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::Word) continue;
    word = folded(token.text);
    const auto* known = std::ranges::find_if(kClaimWords, [&](const auto& row) { return is_listed(word, row.second); });
    // A single letter is a vertex, or the file of a square.
    if (known == std::end(kClaimWords) && word.size() > 1) return false;
    if (known != std::end(kClaimWords) && known->first != Padding) parts += static_cast<char>(known->first);
  }
  const auto count = [&](Part part) { return std::ranges::count(parts, part); };
  if (count(No) + count(Not) + count(Impossible) != 1) return false;
  if (count(No) == 1) return count(Solution) > 0 || line.size() == word.size();
  if (count(Not) == 0 || word == "hamiltonian") return true;
  return count(Exists) > 0 && (count(Solution) > 0 || word == "possible");
}

}  // namespace tt::paste
