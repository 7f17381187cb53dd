#include "judge/hanoi/reading/vocabulary.h"

#include "paste/scan.h"
#include "paste/spelling.h"

namespace tt::hanoi::reading {
namespace {

using paste::is_listed;

struct Hinted {
  Hint hint;
  std::string_view words;
};
constexpr Hinted kHints[] = {
    {Hint::From, "from src source origin de del desde do da dal du von vom van dari из с со 从 從"},
    {Hint::To, "to onto into on dst dest destination target al para hacia hasta vers nach auf naar ke на 到"},
    {Hint::Discs,
     "disks discs rings plates discos disques dischi scheiben schijven krazkow дисков дисками диска колец 个 個 枚 개"},
    {Hint::Disc,
     "disk disc disco disque ring plate anel anillo anneau scheibe schijf krazek dysk cakram piringan đia диск "
     "кольцо 盘 盤 판 small smallest medium large largest big biggest"},
    {Hint::Both, "between and entre et zwischen und tra между 和 与"},
    {Hint::Next, "step move first then next now finally last lastly"},
    {Hint::Filler, "moves moved moving the top one back peg rod tower pole"},
};

struct Placed {
  Place place;
  std::string_view words;
};
constexpr Placed kPlaces[] = {
    {{0}, "left first one izq* esq* gauche link* sinistr* prim* erste* лев* перв* 左 甲"},
    {{1}, "mid* cent* second* two medio meio milieu mitt* segund* zweite* сред* втор* 中 乙"},
    {{2}, "third three terc* dritte* трет* 丙"},
    {{3}, "fourth four 丁"},
    {{Place::kLast}, "right last derech* direit* droit* recht* destra прав* 右"},
    {{0, true}, "from src source* start* begin* init* inici* orig* quell*"},
    {{1, true}, "aux* spare temp* tmp help* hilf* buffer inter* via using extra"},
    {{Place::kLast, true}, "to dst dest* target* goal end fin* ziel*"},
};

}  // namespace

Hint hint_of(std::string_view word) {
  // A capital alone is a peg, even if it is a word too.
  const std::string plain = word == "С" ? "" : paste::folded(word);
  for (const Hinted& group : kHints) {
    if (is_listed(plain, group.words)) return group.hint;
  }
  return Hint::None;
}

Place place_of(std::string_view name) {
  const std::string plain = paste::folded(name);
  for (const std::string_view part : split(plain, '_')) {
    for (const Placed& group : kPlaces) {
      if (is_listed(part, group.words)) return group.place;
    }
  }
  return {};
}

}  // namespace tt::hanoi::reading
