// What comes of reading a reader's own text, which may mean two things, or nothing. All of it crosses the wire.
#pragma once

#include <optional>

#include "base/wire.h"

namespace tt {

/// Another way to read a text. A figure shows it as a button, which sets these settings.
struct Choice {
  std::string label;
  Settings settings;
};

/// What was assumed or left out, in whole sentences.
struct Notes {
  /// These could change the verdict, so they stand beside it.
  Texts doubts;
  /// These are routine.
  Texts remarks;
  std::vector<Choice> choices;

  /// The doubts, then the remarks.
  Texts all() const;
};

enum class SourceCode : std::uint8_t { None, Python, JavaScript, Other };

/// An error, with what a figure can offer to do about it.
struct Refusal : Error {
  Refusal() = default;
  Refusal(Error error) : Error(std::move(error)) {}

  std::vector<Choice> choices;
  /// Nothing is wrong with the text, but the reader must pick one of the choices.
  bool is_question = false;
  /// Whether the text looks like a program, and not like what one prints.
  SourceCode code = SourceCode::None;
};

template <class T>
using Reading = std::expected<T, Refusal>;

/// One place in a program's output, and what is wrong there, in the program's own notation.
struct Blame {
  /// Counts moves, squares or vertices from 1.
  int step = 0;
  /// Of the text, from 1; or 0 if no one line is at fault.
  int line = 0;
  std::string text;
};

/// What every checker says of a program's output.
struct Report {
  enum class Outcome : std::uint8_t {
    /// Legal as far as it goes; or it says that there is no solution, and that could not be settled.
    Unfinished,
    /// A solution, or rightly says that there is none.
    Right,
    Wrong,
  };
  Outcome outcome = Outcome::Unfinished;
  /// The headline, which names what was assumed. It does not repeat the fault's text.
  std::string summary;
  std::optional<Blame> fault;
  /// The settings that were left out, and were worked out from the text.
  Settings assumed;
  Notes notes;
  /// The first of the lines that were not steps.
  Texts ignored;
  /// For each step of the replay its line, from 1. Empty if the text is one line.
  std::vector<int> lines;

  bool legal() const { return !fault; }
};

void transfer(Wire& wire, Choice& choice);
void transfer(Wire& wire, Notes& notes);
void transfer(Wire& wire, Refusal& refusal);
void transfer(Wire& wire, Blame& blame);
/// For the `transfer` of a check, which is a report and more.
void transfer_report(Wire& wire, Report& report);

template <class T>
void transfer(Wire& wire, Reading<T>& reading) {
  bool read = reading.has_value();
  wire(read);
  if (!read && wire.reading()) reading = std::unexpected(Refusal());
  read ? wire(*reading) : wire(reading.error());
}

}  // namespace tt
