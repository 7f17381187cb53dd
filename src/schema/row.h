// A setting is one row, which ties a name to a member of a part (schema/options.h). Validation, links, what a change
// resets, the settings sheet, the element's properties and types, and the command's help all follow from the rows.
#pragma once

#include <span>

#include "base/result.h"
#include "base/shared_text.h"
#include "schema/options.h"

namespace tt::schema {

/// How a setting is typed in: this chooses its field, and its type in TypeScript.
enum class Type : std::uint8_t {
  Flag,
  /// A flag that may also be left to the input.
  OptionalFlag,
  /// From `least` to `most`.
  Integer,
  Decimal,
  /// One of `values`, which are in the order of the member's enum.
  Keyword,
  /// Several of `values`.
  Keywords,
  List,
  /// A whole number, or `end`.
  Step,
  /// One line. `values` are suggestions.
  Line,
  /// Any number of lines.
  Text,
  /// Text, or in JavaScript an object.
  Data,
};

/// What a setting decides. Each role up to `Pin` depends on those before it, and may not outlast a change to them.
enum class Role : std::uint8_t {
  /// The board or the graph.
  Source,
  /// What is asked of it.
  Question,
  /// How that is answered.
  Way,
  /// What the reader has done in one mode.
  Work,
  /// Which of several answers.
  Choice,
  /// What keeps that answer the same in later releases.
  Pin,
  /// What things are called. From here on, a change keeps the step.
  Wording,
  /// It stays with its mode, as work does, but leaves the timeline as it is.
  Moment,
  Look,
  /// A look that belongs to the page, and outlasts a preset.
  Page,
};

/// Where the reader finds its field.
enum class Sheet : std::uint8_t {
  /// Nowhere: it is for authors, or has a control of its own.
  None,
  Settings,
  /// In the folded part of Settings.
  Rare,
  /// Under "Open…".
  Source,
  Share,
};

enum class ModeName : std::uint8_t { Watch, Play, Check, Code, Model };

/// What a reader calls a keyword.
struct Title {
  std::string_view keyword;
  Phrase phrase;
};

struct Row;

/// Made by `member<&Part::name>` (schema/member.h).
struct Member {
  Type type;
  Result<void> (*read)(const Row& row, const SharedText& text, Options& options);
  /// Absent if it has its default.
  SharedText (*write)(const Row& row, const Options& options);
  bool (*same)(const Options& one, const Options& other);
  void (*copy)(const Options& from, Options& to);
};

struct Row {
  std::string_view name;
  const Member* member = nullptr;
  Role role = Role::Look;
  Sheet sheet = Sheet::None;
  Phrase label;
  Phrase help;
  /// Words separated by spaces.
  std::string_view values;
  std::span<const Title> titles;
  /// Of a number. `most` also limits the items of a list, and the bytes of a line.
  int least = 0;
  int most = 0;
  /// Shown in an empty field.
  std::string_view example;
  /// In place of the type that the member suggests.
  std::optional<Type> typed_as;
  /// The longest text. With 0, whatever reads the text has a limit of its own.
  int megabytes = 1;
  /// The view that it is about, which comes to the front when it is set.
  std::string_view shows;
  /// The modes in which its field is offered, if not all.
  bool (*offered_in)(ModeName mode) = nullptr;
  /// The solver's API takes it too.
  bool in_api = false;
  /// It goes back to its default if a change to another setting would make it wrong.
  bool gives_way = false;
  /// The moves of a game are still legal after it changes.
  bool spares_moves = false;
  /// It holds a board or a graph that the reader may have made.
  bool holds_source = false;
  /// It names a whole other graph, so what was typed about the last one no longer counts.
  bool replaces_source = false;

  Type type() const { return typed_as.value_or(member->type); }
  std::string title_of(std::string_view keyword) const;
};

using Table = std::span<const Row>;

}  // namespace tt::schema
