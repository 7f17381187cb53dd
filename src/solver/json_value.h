// The API's answers as plain structs. One list of members gives both their JSON and their type in TypeScript.
#pragma once

#include <ranges>
#include <tuple>
#include <variant>

#include "base/json.h"
#include "base/wire.h"

/// Lists the members of a struct that TypeScript reads. An optional one is left out when it is empty.
#define TT_JSON(...)                                         \
  static constexpr std::string_view kMembers = #__VA_ARGS__; \
  auto members() const { return std::tie(__VA_ARGS__); }

namespace tt::solver {

/// The word that stands for an enumerator. Those before `kFirst` never reach TypeScript.
template <const std::string_view& kKeywords, int kFirst = 0>
struct Keyword {
  static constexpr std::string_view kWords = kKeywords;
  static constexpr int kFirstUsed = kFirst;

  Keyword() = default;
  template <class Enum>
  Keyword(Enum value) : index(static_cast<int>(value)) {}

  int index = 0;
};

/// JSON that has been written already.
struct RawJson {
  std::string text;
};

/// A value for TypeScript, and bytes that go beside it.
template <class Value>
struct Json {
  Value value;
  Bytes data;
};

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;

/// Takes the first name off a list that TT_JSON made, and gives it in camelCase.
inline std::string take_member_name(std::string_view& names) {
  const std::string_view member = names.substr(0, names.find(','));
  names.remove_prefix(std::min(member.size() + 1, names.size()));
  std::string name;
  char previous = 0;
  for (const char letter : trim(member)) {
    if (letter != '_') name += previous == '_' ? static_cast<char>(letter - 'a' + 'A') : letter;
    previous = letter;
  }
  return name;
}

template <class Value>
void write_json(JsonWriter& json, const Value& value);

template <class Member>
void write_member(JsonWriter& json, const std::string& name, const Member& member) {
  if constexpr (!kIsOptional<Member>) {
    write_json(json.key(name), member);
  } else if (member) {
    write_json(json.key(name), *member);
  }
}

template <class Value>
void write_json(JsonWriter& json, const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    json.flag(value);
  } else if constexpr (std::is_integral_v<Value>) {
    json.raw(cat(value));
  } else if constexpr (std::is_floating_point_v<Value>) {
    json.number(value);
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    json.text(value);
  } else if constexpr (std::is_same_v<Value, RawJson>) {
    json.raw(value.text);
  } else if constexpr (std::is_same_v<Value, Settings>) {
    json.open('{');
    for (const Setting& setting : value.entries()) json.key(setting.name).text(setting.value.view());
    json.close('}');
  } else if constexpr (requires { Value::kWords; }) {
    json.text(keyword_at(value.index, Value::kWords));
  } else if constexpr (requires { std::variant_size<Value>::value; }) {
    std::visit([&](const auto& alternative) { write_json(json, alternative); }, value);
  } else if constexpr (std::ranges::range<Value>) {
    json.open('[');
    for (const auto& item : value) write_json(json, item);
    json.close(']');
  } else {
    std::string_view names = Value::kMembers;
    json.open('{');
    std::apply([&](const auto&... each) { (write_member(json, take_member_name(names), each), ...); }, value.members());
    json.close('}');
  }
}

template <class Value>
std::string json_text(const Value& value) {
  JsonWriter json;
  write_json(json, value);
  return json.take();
}

}  // namespace tt::solver
