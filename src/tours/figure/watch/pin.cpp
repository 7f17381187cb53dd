#include "tours/figure/watch/pin.h"

#include <algorithm>
#include <bit>

#include "hamilton/checkers/tour_checker.h"

namespace tt::figure {
namespace {

using graph::Vertex;

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int kDigitBits = 6;
constexpr std::int64_t kArcsInSlice = 300'000;

/// Marks `from` as visited, and lists in `open` where to go next. Says whether there is anywhere.
bool list_choices(const graph::Graph& graph, Vertex from, std::vector<char>& visited, std::vector<Vertex>& open) {
  visited[from] = 1;
  open.clear();
  for (const Vertex other : graph.neighbours(from)) {
    if (visited[other] == 0) open.push_back(other);
  }
  return !open.empty();
}

int bits_for(const std::vector<Vertex>& open) { return static_cast<int>(std::bit_width(open.size() - 1)); }

hamilton::Path follow(const graph::Graph& graph, Vertex first, std::string_view digits) {
  hamilton::Path path{first};
  std::vector<char> visited(graph.size());
  std::size_t bit = 0;
  for (std::vector<Vertex> open; list_choices(graph, path.back(), visited, open);) {
    std::size_t rank = 0;
    for (int left = bits_for(open); left > 0; --left, ++bit) {
      const std::size_t digit =
          bit / kDigitBits < digits.size() ? kDigits.find(digits[bit / kDigitBits]) : kDigits.size();
      if (digit >= kDigits.size()) return {};
      rank = rank * 2 + ((digit >> (kDigitBits - 1 - bit % kDigitBits)) & 1U);
    }
    if (rank >= open.size()) return {};
    std::sort(open.begin(), open.end());
    path.push_back(open[rank]);
  }
  return path;
}

}  // namespace

std::string PinWriter::write_on(const graph::Graph& graph, const Route& route) {
  visited_.resize(graph.size());
  std::vector<Vertex> open;
  for (Budget budget(kArcsInSlice); stops_written_ < route.length(); ++stops_written_) {
    if (budget.spent()) return {};
    const auto from = static_cast<Vertex>(route.at(stops_written_ - 1));
    budget.spend(graph.degree(from));
    list_choices(graph, from, visited_, open);
    const Stop next = route.at(stops_written_);
    unsigned rank = 0;
    for (const Vertex other : open) rank += other < next ? 1 : 0;
    for (int left = bits_for(open); left > 0; --left, ++bit_) {
      if (bit_ % kDigitBits == 0) digits_ += '\0';
      digits_.back() =
          static_cast<char>(digits_.back() | (((rank >> (left - 1)) & 1U) << (kDigitBits - 1 - bit_ % kDigitBits)));
    }
  }
  std::string pin = std::move(digits_);
  for (char& digit : pin) digit = kDigits[digit];
  return cat('p', route.at(0), pin.empty() ? "" : ".", pin);
}

Result<hamilton::Path> decode_pin(const hamilton::Problem& problem, std::string_view pin) {
  const auto parts = split(pin, '.');
  const auto first = pin.starts_with('p') ? parse_integer(parts[0].substr(1)) : std::nullopt;
  if (parts.size() <= 2 && first && *first >= 0 && *first < problem.graph.size()) {
    hamilton::Path path = follow(problem.graph, static_cast<Vertex>(*first), parts.size() == 2 ? parts[1] : "");
    if (hamilton::is_tour(problem, path)) return path;
  }
  return input_error(
      tr("pin is cut off, or holds a tour for other settings. Copy the whole link again, or remove pin."));
}

}  // namespace tt::figure
