#include "base/json.h"

#include <cmath>

namespace tt {
namespace {

constexpr std::string_view kEscapeLetters = "\"\\bfnrt/";
constexpr std::string_view kEscapedCharacters = "\"\\\b\f\n\r\t/";

constexpr bool needs_escape(char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' '; }

std::optional<char32_t> take_code_unit(std::string_view& text) {
  if (!text.starts_with("\\u")) return std::nullopt;
  const auto unit = parse_hex(text.substr(2, 4), 4);
  if (unit) text.remove_prefix(6);
  return unit;
}

}  // namespace

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!json_.empty() && !std::string_view("[{:").contains(json_.back())) json_ += ',';
  json_ += json;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) { return raw({&bracket, 1}); }

JsonWriter& JsonWriter::close(char bracket) {
  json_ += bracket;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) { return text(name).close(':'); }

JsonWriter& JsonWriter::text(std::string_view value) {
  open('"');
  std::size_t plain = 0;
  while (plain < value.size() && !needs_escape(value[plain])) ++plain;
  json_ += value.substr(0, plain);
  for (const char c : value.substr(plain)) {
    if (!needs_escape(c)) {
      json_ += c;
    } else if (const std::size_t index = kEscapedCharacters.find(c); index != std::string_view::npos) {
      json_ += {'\\', kEscapeLetters[index]};
    } else {
      json_ += cat("\\u00", c / 16, "0123456789abcdef"[c % 16]);
    }
  }
  return close('"');
}

JsonWriter& JsonWriter::texts(const Texts& values) {
  open('[');
  for (const std::string& value : values) text(value);
  return close(']');
}

JsonWriter& JsonWriter::number(double value) {
  return raw(value == std::floor(value) ? cat(static_cast<std::int64_t>(value)) : decimal_text(value, 4));
}

std::optional<std::string> take_json_string(std::string_view& text) {
  std::string value;
  text.remove_prefix(1);
  while (!text.empty() && text[0] != '"') {
    if (text[0] != '\\') {
      value += text[0];
      text.remove_prefix(1);
    } else if (auto unit = take_code_unit(text)) {
      const auto low = (*unit & 0xFC00U) == 0xD800 ? take_code_unit(text) : std::nullopt;
      if (low && (*low & 0xFC00U) != 0xDC00) return std::nullopt;
      append_code_point(value, low ? 0x10000 + ((*unit - 0xD800) << 10U) + (*low - 0xDC00) : *unit);
    } else if (text.size() > 1 && kEscapeLetters.contains(text[1])) {
      value += kEscapedCharacters[kEscapeLetters.find(text[1])];
      text.remove_prefix(2);
    } else {
      return std::nullopt;
    }
  }
  if (text.empty()) return std::nullopt;
  text.remove_prefix(1);
  return value;
}

}  // namespace tt
