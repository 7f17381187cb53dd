// Settings as the query of a link.
#include <array>

#include "base/sentence.h"
#include "base/settings.h"

namespace tt {
namespace {

constexpr std::string_view kHexDigits = "0123456789ABCDEF";
// Real links have a few dozen settings, and finding one by name takes a scan.
constexpr std::size_t kMostSettings = 200;

std::optional<std::string> unescape(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      plain += text[i] == '+' ? ' ' : text[i];
      continue;
    }
    const auto byte = parse_hex(text.substr(i + 1, 2), 2);
    if (!byte) return std::nullopt;
    plain += static_cast<char>(*byte);
    i += 2;
  }
  if (!is_utf8(plain)) return std::nullopt;
  return plain;
}

constexpr bool is_plain(char c) { return is_letter(c) || is_digit(c) || std::string_view(" -_.,:~").contains(c); }

/// A value may be a whole file, so room is made once.
void append_escaped(std::string& query, std::string_view text) {
  static constexpr auto kPlain = [] {
    std::array<bool, 256> plain{};
    for (int byte = 0; byte < 128; ++byte) plain[byte] = is_plain(static_cast<char>(byte));
    return plain;
  }();
  const std::size_t start = query.size();
  std::size_t size = start;
  for (const unsigned char byte : text) size += kPlain[byte] ? 1 : 3;
  // GCC 12 passes the capacity, and not the size.
  query.resize_and_overwrite(size, [size](char*, std::size_t) { return size; });
  char* next = &query[start];
  for (const unsigned char byte : text) {
    if (kPlain[byte]) {
      *next++ = static_cast<char>(byte == ' ' ? '+' : byte);
      continue;
    }
    *next++ = '%';
    *next++ = kHexDigits[byte / 16];
    *next++ = kHexDigits[byte % 16];
  }
}

}  // namespace

Result<Settings> Settings::from_query(std::string_view query) {
  Settings settings;
  for (const std::string_view part : split(query, '&')) {
    const std::size_t equals = std::min(part.find('='), part.size());
    const auto name = unescape(part.substr(0, equals));
    auto value = unescape(part.substr(std::min(equals + 1, part.size())));
    if (!name || !value) {
      return input_error(
          tr("The link is cut off or damaged in the setting {name}: each % must start a whole escape, such as %20. "
             "Copy the whole link again.",
             in_quotes(part.substr(0, equals))));
    }
    if (trim(*name).empty() && value->empty()) continue;
    settings.set(lower(trim(*name)), std::move(*value));
    if (settings.entries_.size() > kMostSettings) {
      return limit_error(tr("A link may have at most {most} settings.", kMostSettings));
    }
  }
  return settings;
}

std::string Settings::query() const {
  std::string query;
  for (const Setting& entry : entries()) {
    if (!query.empty()) query += '&';
    append_escaped(query, entry.name);
    if (entry.value.view().empty()) continue;
    query += '=';
    append_escaped(query, entry.value.view());
  }
  return query;
}

}  // namespace tt
