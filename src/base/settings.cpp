#include "base/settings.h"

#include <algorithm>

#include "base/json.h"
#include "base/sentence.h"

namespace tt {
namespace {

/// Moves past white space and then `symbol`, if that comes next.
bool take_symbol(std::string_view& text, char symbol) {
  text = trim(text);
  if (!text.starts_with(symbol)) return false;
  text.remove_prefix(1);
  return true;
}

/// Reads the items of an array whose opening bracket has been taken.
std::optional<Texts> take_array(std::string_view& text, bool nested) {
  Texts items;
  if (take_symbol(text, ']')) return items;
  do {
    if (!nested && take_symbol(text, '[')) {
      const auto inner = take_array(text, true);
      if (!inner) return std::nullopt;
      items.push_back(join(*inner, ","));
    } else if (text = trim(text); text.starts_with('"')) {
      auto item = take_json_string(text);
      if (!item) return std::nullopt;
      items.push_back(std::move(*item));
    } else {
      const std::string_view number = trim(text.substr(0, text.find_first_of(",]")));
      if (!parse_decimal(number)) return std::nullopt;
      items.emplace_back(number);
      text.remove_prefix(number.size());
    }
  } while (take_symbol(text, ','));
  if (!take_symbol(text, ']')) return std::nullopt;
  return items;
}

}  // namespace

// Out of line, which keeps the many places that copy settings small.
Settings::Settings() = default;
Settings::Settings(const Settings& other) = default;
Settings::Settings(Settings&& other) noexcept = default;
Settings& Settings::operator=(const Settings& other) = default;
Settings& Settings::operator=(Settings&& other) noexcept = default;
Settings::~Settings() = default;

Settings::Settings(std::initializer_list<Setting> entries) {
  for (const auto& [name, value] : entries) set(name, value);
}

SharedText Settings::value(std::string_view name) const {
  const auto found = std::ranges::find(entries_, name, &Setting::name);
  return found != entries_.end() ? found->value : SharedText();
}

void Settings::set(std::string_view name, SharedText value) {
  const auto found = std::ranges::find(entries_, name, &Setting::name);
  Setting& setting = found != entries_.end() ? *found : entries_.emplace_back(Setting{std::string(name)});
  setting.value = std::move(value);
}

bool Settings::operator==(const Settings& other) const {
  const auto is_in_other = [&](const Setting& setting) { return setting.value == other.value(setting.name); };
  return entries_.size() == other.entries_.size() && std::ranges::all_of(entries_, is_in_other);
}

void Settings::erase(std::string_view name) {
  std::erase_if(entries_, [&](const Setting& setting) { return setting.name == name; });
}

std::string Settings::take(std::string_view name) {
  SharedText text = value(name);
  erase(name);
  return text.take();
}

std::string_view Settings::text(std::string_view name) const { return value(name).trimmed(); }

Result<int> Settings::integer(std::string_view name, int least, int most, int fallback) const {
  if (text(name).empty()) return fallback;
  const auto value = parse_integer(text(name));
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  return bad_setting(name, text(name), tr("a whole number from {least} to {most}", least, most));
}

Result<int> read_keyword(std::string_view name, std::string_view text, std::string_view keywords) {
  const int index = keyword_index(lower(text), keywords);
  if (index >= 0) return index;
  const auto allowed = words(keywords);
  return bad_setting(name, text, one_of(Texts(allowed.begin(), allowed.end())));
}

Result<Texts> read_list(std::string_view name, std::string_view text) {
  auto items = parse_list(text);
  if (!items) return bad_setting(name, text, tr("a list separated by spaces, or a whole JSON array"));
  return std::move(*items);
}

Result<void> allow_megabytes(std::string_view name, std::string_view text, int most) {
  if (std::ssize(text) <= most * 1'000'000) return {};
  return limit_error(tr("{setting} may be at most {size} MB of text.", name, most));
}

Failure bad_setting(std::string_view name, std::string_view value, std::string_view allowed) {
  return input_error(tr("{setting} must be {allowed}, not {value}.", name, allowed, in_quotes(value)));
}

std::optional<Texts> parse_list(std::string_view text) {
  if (!take_symbol(text, '[')) {
    const auto parts = words(text);
    return Texts(parts.begin(), parts.end());
  }
  auto items = take_array(text, false);
  return trim(text).empty() ? std::move(items) : std::nullopt;
}

std::string list_text(const Texts& items) {
  const bool plain = std::ranges::none_of(items, [](const std::string& item) {
    return item.empty() || item[0] == '[' || std::ranges::any_of(item, is_space);
  });
  return plain ? join(items, " ") : JsonWriter().texts(items).take();
}

int keyword_index(std::string_view word, std::string_view keywords) {
  const auto parts = words(keywords);
  const auto found = std::ranges::find(parts, word);
  return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

std::string_view keyword_at(int index, std::string_view keywords) { return words(keywords)[index]; }

}  // namespace tt
