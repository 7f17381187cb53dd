// The parts that every figure has.
#pragma once

#include "base/listing.h"
#include "schema/schema.h"

namespace tt {

using schema::ModeName;

/// What the reader does, and the moves: those already made, or in Check the text that was pasted.
struct Activity {
  ModeName mode = ModeName::Watch;
  SharedText moves;
};

/// The answer to a checker's question about a pasted text.
struct Pick {
  std::string reading;
};

struct ProgramText {
  /// Of the listings too. Each puzzle has its own default.
  std::optional<trace::Language> language;
  /// Without it there is a starter.
  SharedText code;
  SharedText input;
  /// One of our programs, in place of the starter.
  std::string example;

  /// What the editor's text is in.
  trace::Language engine() const { return trace::language_of(code.view(), language.value_or(trace::Language::Python)); }
  bool same_as(const ProgramText& other) const {
    return code == other.code && example == other.example && engine() == other.engine();
  }
};

/// An author's exercise, which fixes the mode and the question.
struct Exercise {
  /// Its file.
  SharedText text;
  /// The case that is stepped through, from 1. With 0 it is the first that is not right.
  int shown = 0;
  /// For each case, what the program came to when it was last run (trace/exercise.h).
  Texts results;
};

/// A step past every timeline: it stands for the last one.
inline Count last_step() { return Count::power_of_two(200); }
/// A whole number, or `end`.
std::optional<Count> parse_step(std::string_view text);

struct StepRange {
  Count first;
  Count last = last_step();

  bool operator==(const StepRange& other) const = default;
};

/// In steps a second.
struct Speed {
  double value = 2;

  bool operator==(const Speed& other) const = default;
};

struct Pace {
  Speed speed;
  bool loop = false;
};

struct Playback {
  /// Without one, a figure is at the step where its mode opens.
  std::optional<Count> step;
  StepRange range;
  bool autoplay = false;
};

struct Caption {
  StepRange steps;
  std::string text;

  bool operator==(const Caption& other) const = default;
};

enum class Chrome { Full, Player, None };
enum class Assist { Hints, Legal, None };
enum class VerdictShown { Always, AtEnd, Never };

struct Look {
  /// With none, the puzzle's first is shown.
  Texts views;
  std::string front;
  /// The app shows a figure alone if this is given at all.
  std::optional<Chrome> controls;
  Assist assist = Assist::Hints;
  VerdictShown verdict = VerdictShown::Always;
  /// As the puzzle names its things.
  Texts marks;
  std::string caption;
  /// The first that covers a step is shown.
  std::vector<Caption> captions;
  bool readonly = false;
  std::string sync;

  Chrome chrome() const { return controls.value_or(Chrome::Full); }
  /// The author's words for this step, or nothing.
  std::string_view caption_at(const Count& step, bool at_end) const;
};

enum class ThemeChoice { Auto, Light, Dark };
enum class Keeping { Work, Nothing };

/// What suits the figure to its page. But for the theme, the element acts on these.
struct Page {
  ThemeChoice theme = ThemeChoice::Auto;
  std::string lang;
  std::string catalogue;
  std::string sentences;
  Keeping keep = Keeping::Work;
};

namespace trace {

// A row lists the languages with its puzzle's default first, so not always in the order of the enum.
Result<void> read_value(const schema::Row& row, const SharedText& text, Language& value);
SharedText write_value(const schema::Row& row, Language value);

}  // namespace trace

Result<void> read_value(const schema::Row& row, const SharedText& text, Count& step);
Result<void> read_value(const schema::Row& row, const SharedText& text, StepRange& range);
Result<void> read_value(const schema::Row& row, const SharedText& text, Speed& speed);
Result<void> read_value(const schema::Row& row, const SharedText& text, std::vector<Caption>& captions);
SharedText write_value(const schema::Row& row, const Count& step);
SharedText write_value(const schema::Row& row, const StepRange& range);
SharedText write_value(const schema::Row& row, Speed speed);
SharedText write_value(const schema::Row& row, const std::vector<Caption>& captions);

namespace schema {

constexpr int kMostWhole = 1'000'000'000;

/// The rows of these parts, but for `view`, `front`, `moves` and `language`, which each puzzle words for itself.
Table common_rows();
/// Those of a figure that has several modes.
Table mode_rows();

constexpr Row view_row(std::string_view views, std::span<const Title> titles) {
  return {.name = "view",
          .member = member<&Look::views>,
          .label = Phrase("Views"),
          .help = Phrase("The views that are shown."),
          .values = views,
          .titles = titles,
          .typed_as = Type::Keywords};
}

constexpr Row front_row(std::string_view views) {
  return {.name = "front",
          .member = member<&Look::front>,
          .help = Phrase("The view that is in front where views share their room as tabs."),
          .values = views,
          .typed_as = Type::Keyword};
}

constexpr Row language_row(std::string_view languages, Sheet sheet) {
  return {.name = "language",
          .member = member<&ProgramText::language>,
          .sheet = sheet,
          .label = Phrase("Language"),
          .help = Phrase("The programming language of the code."),
          .values = languages,
          .shows = "code"};
}

constexpr Row seed_row(const Member* seed) {
  return {.name = "seed",
          .member = seed,
          .role = Role::Question,
          .sheet = Sheet::Rare,
          .label = Phrase("Seed"),
          .help = Phrase("A whole number that gives another tour, or a random start."),
          .in_api = true};
}

}  // namespace schema
}  // namespace tt
