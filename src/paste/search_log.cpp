#include "paste/search_log.h"

#include <unordered_map>

#include "paste/scan.h"

namespace tt::paste {
namespace {

constexpr std::size_t kWordingsTried = 4;
constexpr std::size_t kLinesJudged = 5000;
constexpr std::uint32_t kNoWording = 0;

struct LogLine {
  int number = 0;
  /// The same for lines that differ only in their mentions and numbers.
  std::uint32_t wording = 1;
  int first_mention = 0;
  int mentions = 0;
  int indent = 0;
  /// Its first number outside a mention.
  int counter = -1;

  int last_mention() const { return first_mention + mentions - 1; }
};

std::vector<LogLine> lines_of(std::string_view text, std::span<const Mention> mentions) {
  std::vector<LogLine> lines;
  int next = 0;
  int number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view content = take_line(rest);
    LogLine line{.number = ++number, .first_mention = next};
    line.indent = static_cast<int>(std::min(content.find_first_not_of(" \t|."), content.size()));
    const auto end = static_cast<int>(content.data() + content.size() - text.data());
    bool in_counter = false;
    for (int at = static_cast<int>(content.data() - text.data()) + line.indent; at < end; ++at) {
      const char c = text[at];
      in_counter = is_digit(c) && (in_counter || line.counter < 0);
      if (next < std::ssize(mentions) && at >= mentions[next].begin) {
        at = mentions[next++].end - 1;
        ++line.mentions;
      } else if (in_counter) {
        line.counter = std::min(std::max(line.counter, 0) * 10 + (c - '0'), 100'000'000);
      } else if (is_letter(c) || (line.mentions == 0 && !is_digit(c) && !is_space(c))) {
        line.wording = line.wording * 31 + static_cast<unsigned char>(c);
      }
    }
    if (!trim(content).empty()) lines.push_back(line);
  }
  return lines;
}

std::vector<std::uint32_t> commonest_wordings(std::span<const LogLine> lines) {
  std::unordered_map<std::uint32_t, int> counts;
  std::vector<std::uint32_t> wordings;
  for (const LogLine& line : lines) {
    if (counts[line.wording]++ == 0) wordings.push_back(line.wording);
  }
  std::ranges::stable_sort(wordings, {}, [&](std::uint32_t wording) { return -counts[wording]; });
  wordings.resize(std::min(wordings.size(), kWordingsTried));
  return wordings;
}

/// One way to read the lines: which go forward, and which go back or else what shows the depth.
struct Style {
  std::uint32_t forward = kNoWording;
  std::uint32_t back = kNoWording;
  int LogLine::* depth = nullptr;
};

class Replay {
 public:
  Replay(std::span<const Mention> mentions, const IsStep& is_step, std::int64_t whole)
      : mentions_(mentions), is_step_(is_step), whole_(whole) {}

  SearchLog run(std::span<const LogLine> lines, Style style) {
    const LogLine* opening = nullptr;
    for (const LogLine& line : lines) {
      if (line.wording == style.back) {
        back_up(line);
      } else if (line.mentions > 0 && line.wording == style.forward) {
        if (depths_.empty()) open(line, opening);
        if (style.depth != nullptr) rise_to(line, line.*style.depth);
        push(line.last_mention(), line, style.depth != nullptr ? line.*style.depth : 0);
      } else if (line.mentions == 1 && log_.steps.empty()) {
        opening = &line;
      }
      if (std::ssize(path_) == whole_) break;
    }
    if (!log_.fault) log_.path = path_;
    return std::move(log_);
  }

  /// A search goes deep before it backs up, and is mostly right even if it has a bug.
  bool is_search() const { return backs_ > 0 && deepest_ > 2 && 5 * wrong_ <= right_; }

 private:
  std::int64_t key(int mention) const { return mentions_[mention].key; }

  /// The first square may have a line of its own, or be where the first move comes from.
  void open(const LogLine& line, const LogLine* opening) {
    const int first = line.mentions == 2 ? line.first_mention : opening != nullptr ? opening->first_mention : -1;
    if (first >= 0 && log_.steps.empty() && is_step_(key(first), key(line.last_mention()))) {
      push(first, line.mentions == 2 ? line : *opening, INT32_MIN);
    }
  }

  void push(int mention, const LogLine& line, int depth) {
    const auto from = path_.empty() ? std::nullopt : std::optional(key(path_.back()));
    const bool legal = visits_[key(mention)]++ == 0 && is_step_(from, key(mention));
    ++(legal ? right_ : wrong_);
    log_.score = right_ - wrong_;
    if (!legal && !log_.fault) {
      log_.fault = {mention, false, line.number};
      log_.path = path_;
    }
    if (!log_.fault) log_.steps.push_back({mention, false, line.number});
    path_.push_back(mention);
    depths_.push_back(depth);
    deepest_ = std::max(deepest_, path_.size());
  }

  void pop(const LogLine& line) {
    if (!log_.fault) log_.steps.push_back({path_.back(), true, line.number});
    --visits_[key(path_.back())];
    path_.pop_back();
    depths_.pop_back();
    ++backs_;
  }

  void rise_to(const LogLine& line, int depth) {
    // A line that is printed twice is no step back.
    if (!path_.empty() && depths_.back() == depth && key(path_.back()) == key(line.last_mention())) return;
    while (!path_.empty() && depths_.back() >= depth) pop(line);
  }

  /// The line names the square that is left, or the one that is returned to, or neither.
  void back_up(const LogLine& line) {
    const auto is_at = [&](std::size_t from_tip) {
      return path_.size() > from_tip && key(path_[path_.size() - 1 - from_tip]) == key(line.last_mention());
    };
    if (line.mentions == 0 ? !path_.empty() : is_at(0) || is_at(1)) {
      pop(line);
    } else {
      ++wrong_;
    }
  }

  std::span<const Mention> mentions_;
  const IsStep& is_step_;
  std::int64_t whole_;
  std::vector<int> path_;
  std::vector<int> depths_;
  std::unordered_map<std::int64_t, int> visits_;
  int right_ = 0;
  int wrong_ = 0;
  int backs_ = 0;
  std::size_t deepest_ = 0;
  SearchLog log_;
};

}  // namespace

std::optional<SearchLog> read_search_log(std::string_view text, std::span<const Mention> mentions,
                                         const IsStep& is_step, std::int64_t whole) {
  const std::vector<LogLine> lines = lines_of(text, mentions);
  const std::vector<std::uint32_t> wordings = commonest_wordings(lines);
  const auto sample = std::span(lines).first(std::min(lines.size(), kLinesJudged));
  std::optional<Style> best;
  int best_score = 0;
  const auto consider = [&](Style style) {
    Replay replay(mentions, is_step, whole);
    const SearchLog log = replay.run(sample, style);
    const bool is_list = style.back == kNoWording && style.depth == nullptr;
    if (log.score <= best_score || !(is_list || replay.is_search())) return;
    best_score = log.score;
    best = is_list ? std::nullopt : std::optional(style);
  };
  for (const std::uint32_t forward : wordings) consider({forward});
  for (const std::uint32_t forward : wordings) {
    for (const std::uint32_t back : wordings) {
      if (back != forward) consider({forward, back});
    }
    for (const auto depth : {&LogLine::counter, &LogLine::indent, &LogLine::mentions})
      consider({forward, kNoWording, depth});
  }
  if (!best) return std::nullopt;
  return Replay(mentions, is_step, whole).run(lines, *best);
}

}  // namespace tt::paste
