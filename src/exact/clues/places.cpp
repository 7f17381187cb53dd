#include "exact/clues/places.h"

#include <algorithm>

namespace tt::exact::clues {

Places::Places(const Problem& problem)
    : problem_(&problem),
      size_(problem.graph.size()),
      words_((size_ + kBits - 1) / kBits),
      sets_(static_cast<std::size_t>(size_) * words_, ~Word{0}),
      starts_(std::make_shared<std::vector<int>>(1)),
      is_stale_(size_, 1),
      stale_count_(size_),
      tour_(size_, hamilton::kNoVertex),
      is_placed_(size_) {
  const auto& [graph, question] = problem;
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    of(vertex)[words_ - 1] >>= words_ * kBits - size_;
    for (const Vertex to : graph.directed() ? std::span<const Vertex>() : graph.neighbours(vertex))
      links_.push_back({to});
    starts_->push_back(static_cast<int>(links_.size()));
  }
  for (int place = 0; place < std::ssize(question.prefix); ++place) put(question.prefix[place], place);
  if (question.end != hamilton::kNoVertex) put(question.end, size_ - 1);
  for (const hamilton::Clue clue : question.constraints.clues) put(clue.vertex, clue.place);
  for (const hamilton::Edge edge : question.constraints.use) {
    if (!graph.has_edge(edge.from, edge.to)) keep_only(edge.from, {});
    for (Link& link : links(edge.from)) {
      if (link.to == edge.to) decide(edge.from, link, true);
    }
  }
  if (question.closed && size_ < (graph.directed() ? 2 : 3)) keep_only(0, {});
}

Places::Word Places::after(Vertex vertex, int word) const {
  const Word* set = of(vertex);
  const bool wraps = word == 0 && problem_->question.closed && allows(vertex, size_ - 1);
  return set[word] << 1U | (word > 0 ? set[word - 1] >> (kBits - 1U) : Word{wraps});
}

Places::Word Places::before(Vertex vertex, int word) const {
  const Word* set = of(vertex);
  if (word + 1 < words_) return set[word] >> 1U | set[word + 1] << (kBits - 1U);
  return set[word] >> 1U | (problem_->question.closed ? (set[0] & 1U) << ((size_ - 1) % kBits) : 0);
}

int Places::count(Vertex vertex) const {
  int count = 0;
  for (int word = 0; word < words_; ++word) count += std::popcount(of(vertex)[word]);
  return count;
}

int Places::lowest(Vertex vertex) const {
  int word = 0;
  while (word + 1 < words_ && of(vertex)[word] == 0) ++word;
  return word * kBits + std::countr_zero(of(vertex)[word]);
}

int Places::highest(Vertex vertex) const {
  int word = words_ - 1;
  while (word > 0 && of(vertex)[word] == 0) --word;
  return word * kBits + static_cast<int>(std::bit_width(of(vertex)[word])) - 1;
}

void Places::touch(Vertex vertex) {
  const auto mark = [&](Vertex other) { stale_count_ += 1 - std::exchange(is_stale_[other], 1); };
  mark(vertex);
  for (const Link link : links(vertex)) {
    if (!link.is_out) mark(link.to);
  }
  if (!problem_->graph.directed()) return;
  std::ranges::for_each(problem_->graph.neighbours(vertex), mark);
  std::ranges::for_each(problem_->graph.sources(vertex), mark);
}

bool Places::keep_only(Vertex vertex, const Set& allowed) {
  Word lost = 0;
  Word left = 0;
  for (int word = 0; word < words_; ++word) {
    lost |= of(vertex)[word] & ~allowed[word];
    left |= of(vertex)[word] &= allowed[word];
  }
  if (lost != 0) touch(vertex);
  return left != 0;
}

void Places::put(Vertex vertex, int place) {
  Set one{};
  one[place / kBits] = Word{1} << (place % kBits);
  keep_only(vertex, one);
}

void Places::decide(Vertex from, Link& link, bool is_used) {
  Link& back = *std::ranges::find(links(link.to), from, &Link::to);
  for (Link* way : {&link, &back}) (is_used ? way->is_used : way->is_out) = true;
  for (const Vertex end : {from, link.to}) stale_count_ += 1 - std::exchange(is_stale_[end], 1);
}

/// A vertex has two links, or one if it is an end.
bool Places::revise_links(Vertex vertex) {
  int used = 0;
  int open = 0;
  for (Link& link : links(vertex)) {
    if (link.is_out) continue;
    Word meetings = 0;
    for (int word = 0; word < words_; ++word)
      meetings |= of(vertex)[word] & (after(link.to, word) | before(link.to, word));
    if (meetings == 0 && link.is_used) return false;
    if (meetings == 0) decide(vertex, link, false);
    (link.is_used ? used : open) += link.is_out ? 0 : 1;
  }
  const bool is_path = !problem_->question.closed;
  const int ends = is_path ? (allows(vertex, 0) ? 1 : 0) + (allows(vertex, size_ - 1) ? 1 : 0) : 0;
  const int fewest = size_ == 1 ? 0 : ends > 0 ? 1 : 2;
  const int most = ends > 0 && count(vertex) <= ends ? 1 : 2;
  if (used > most || used + open < fewest) return false;
  if (used == 2 && ends > 0) {
    forbid(vertex, 0);
    forbid(vertex, size_ - 1);
  }
  if (open == 0 || (used < most && used + open > fewest)) return true;
  for (Link& link : links(vertex)) {
    if (!link.is_out && !link.is_used) decide(vertex, link, used < most);
  }
  return true;
}

bool Places::revise(Vertex vertex) {
  const auto& [graph, question] = *problem_;
  if (!graph.directed() && !revise_links(vertex)) return false;
  Set allowed;
  for (int word = 0; word < words_; ++word) {
    // An end needs nothing before it, or nothing after it.
    Word in = !question.closed && word == 0 ? 1 : 0;
    Word out = !question.closed && word + 1 == words_ ? Word{1} << ((size_ - 1) % kBits) : 0;
    Word both = in & out;
    Word required = ~Word{0};
    for (const Link link : links(vertex)) {
      if (link.is_out) continue;
      const Word from_it = after(link.to, word);
      const Word to_it = before(link.to, word);
      both |= (in & to_it) | (out & from_it);
      in |= from_it;
      out |= to_it;
      if (link.is_used) required &= from_it | to_it;
    }
    if (graph.directed()) {
      for (const Vertex source : graph.sources(vertex)) in |= after(source, word);
      for (const Vertex next : graph.neighbours(vertex)) out |= before(next, word);
      for (const hamilton::Edge edge : question.constraints.use) {
        if (edge.from == vertex) required &= before(edge.to, word);
        if (edge.to == vertex) required &= after(edge.from, word);
      }
      both = in & out;
    }
    allowed[word] = both & required & (is_placed_[vertex] != 0 ? ~Word{0} : ~taken_[word]);
  }
  return keep_only(vertex, allowed);
}

/// A vertex with one place left has it, and so does the only vertex that could have a place.
bool Places::settle_numbers() {
  Set once{};
  Set twice{};
  const int placed_before = placed_;
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    if (is_placed_[vertex] == 0 && count(vertex) == 1) {
      const int place = lowest(vertex);
      if (std::exchange(tour_[place], vertex) != hamilton::kNoVertex) return false;
      taken_[place / kBits] |= of(vertex)[place / kBits];
      is_placed_[vertex] = 1;
      ++placed_;
    }
    for (int word = 0; word < words_; ++word) {
      twice[word] |= once[word] & of(vertex)[word];
      once[word] |= of(vertex)[word];
    }
  }
  int covered = 0;
  for (int word = 0; word < words_; ++word) covered += std::popcount(once[word]);
  if (covered < size_) return false;
  Set free;
  for (int word = 0; word < words_; ++word) free[word] = ~taken_[word];
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    if (is_placed_[vertex] != 0) continue;
    if (placed_ > placed_before && !keep_only(vertex, free)) return false;
    for (int word = 0; word < words_; ++word) {
      if (const Word own = of(vertex)[word] & ~twice[word]; own != 0) put(vertex, word * kBits + std::countr_zero(own));
    }
  }
  return true;
}

bool Places::keep_order() {
  const Path& stops = problem_->question.constraints.through;
  for (std::size_t next = 1; next < stops.size(); ++next) {
    const Vertex first = stops[next - 1];
    const Vertex second = stops[next];
    if (count(first) == 0 || count(second) == 0 || lowest(first) >= highest(second)) return false;
    while (lowest(second) <= lowest(first)) forbid(second, lowest(second));
    while (highest(first) >= highest(second)) forbid(first, highest(first));
  }
  return true;
}

bool Places::narrow(Budget& budget) {
  // Sweeps go to and fro, so that what is learnt crosses the board quickly either way.
  for (bool forwards = true; stale_count_ > 0; forwards = !forwards) {
    for (int index = 0; index < size_; ++index) {
      const Vertex vertex = forwards ? index : size_ - 1 - index;
      if (is_stale_[vertex] == 0) continue;
      is_stale_[vertex] = 0;
      --stale_count_;
      budget.spend(std::int64_t{words_} * (1 + problem_->graph.degree(vertex)) / 2 + 1);
      if (!revise(vertex)) return false;
    }
    budget.spend(std::int64_t{size_} * words_ / 2);
    if (!keep_order() || !settle_numbers()) return false;
  }
  return true;
}

}  // namespace tt::exact::clues
