// Each type of member as text, and back. A puzzle with a type of its own adds a `read_value` and a `write_value` beside
// that type.
#pragma once

#include "base/seed.h"
#include "base/settings.h"
#include "schema/row.h"

namespace tt::schema {

// Only a flag and a SharedText are ever given blank text. For all others that means the default.
Result<void> read_value(const Row& row, const SharedText& text, bool& value);
Result<void> read_value(const Row& row, const SharedText& text, int& value);
Result<void> read_value(const Row& row, const SharedText& text, Seed& value);
Result<void> read_value(const Row& row, const SharedText& text, std::string& value);
Result<void> read_value(const Row& row, const SharedText& text, SharedText& value);
Result<void> read_value(const Row& row, const SharedText& text, Texts& value);
SharedText write_value(const Row& row, bool value);
SharedText write_value(const Row& row, int value);
SharedText write_value(const Row& row, const Seed& value);
SharedText write_value(const Row& row, const std::string& value);
SharedText write_value(const Row& row, const SharedText& value);
SharedText write_value(const Row& row, const Texts& value);

Result<void> allow_bytes(std::string_view setting, std::string_view text, std::size_t most);

template <class Enum>
  requires std::is_enum_v<Enum>
Result<void> read_value(const Row& row, const SharedText& text, Enum& value) {
  TT_TRY(const int index, read_keyword(row.name, text.trimmed(), row.values));
  value = static_cast<Enum>(index);
  return {};
}

template <class Enum>
  requires std::is_enum_v<Enum>
SharedText write_value(const Row& row, Enum value) {
  return std::string(keyword_at(static_cast<int>(value), row.values));
}

template <class Value>
Result<void> read_value(const Row& row, const SharedText& text, std::optional<Value>& value) {
  return read_value(row, text, value.emplace());
}

template <class Value>
SharedText write_value(const Row& row, const std::optional<Value>& value) {
  return write_value(row, *value);
}

template <class Value>
constexpr Type kTypeOf = std::is_enum_v<Value>               ? Type::Keyword
                         : std::is_same_v<Value, bool>       ? Type::Flag
                         : std::is_same_v<Value, int>        ? Type::Integer
                         : std::is_same_v<Value, Texts>      ? Type::List
                         : std::is_same_v<Value, SharedText> ? Type::Text
                                                             : Type::Line;
template <class Value>
constexpr Type kTypeOf<std::optional<Value>> = std::is_same_v<Value, bool> ? Type::OptionalFlag : kTypeOf<Value>;

template <auto kPointer>
struct Access;

template <class Part, class Value, Value Part::* kPointer>
struct Access<kPointer> {
  static const Value& in(const Options& options) { return options.get<Part>().*kPointer; }

  static Result<void> read(const Row& row, const SharedText& text, Options& options) {
    return read_value(row, text, options.edit<Part>().*kPointer);
  }
  static SharedText write(const Row& row, const Options& options) {
    return same(options, {}) ? SharedText() : write_value(row, in(options));
  }
  static bool same(const Options& one, const Options& other) { return in(one) == in(other); }
  static void copy(const Options& from, Options& to) {
    if (!same(from, to)) to.edit<Part>().*kPointer = in(from);
  }

  static constexpr Member kMember{kTypeOf<Value>, read, write, same, copy};
};

/// `member<&hanoi::Question::discs>`. The same member always gives the same pointer.
template <auto kPointer>
constexpr const Member* member = &Access<kPointer>::kMember;

}  // namespace tt::schema
