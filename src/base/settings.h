// One vocabulary: attributes, link parameters and API options all arrive here, as text. schema/schema.h decodes them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/shared_text.h"

namespace tt {

struct Setting {
  std::string name;
  SharedText value;

  bool operator==(const Setting& other) const = default;
};

/// Named texts in the order they were first set.
class Settings {
 public:
  Settings();
  Settings(std::initializer_list<Setting> entries);
  Settings(const Settings& other);
  Settings(Settings&& other) noexcept;
  Settings& operator=(const Settings& other);
  Settings& operator=(Settings&& other) noexcept;
  ~Settings();

  /// Reads `discs=4&closed`, as it stands in a link.
  static Result<Settings> from_query(std::string_view query);
  std::string query() const;

  const std::vector<Setting>& entries() const { return entries_; }
  bool has(std::string_view name) const { return value(name).given(); }
  SharedText value(std::string_view name) const;
  void set(std::string_view name, SharedText value);
  void erase(std::string_view name);
  /// Erases a setting, and gives its value, which may be too large to copy. Empty when it is absent.
  std::string take(std::string_view name);

  /// The value without the spaces around it; empty when it is absent.
  std::string_view text(std::string_view name) const;
  Result<int> integer(std::string_view name, int least, int most, int fallback) const;

  bool operator==(const Settings& other) const;

 private:
  std::vector<Setting> entries_;
};

/// The error `discs must be a whole number from 0 to 100, not “-1”.`, where `allowed` is what follows "must be".
Failure bad_setting(std::string_view name, std::string_view value, std::string_view allowed);

Result<void> allow_megabytes(std::string_view name, std::string_view text, int most);
/// The index of the text among `keywords`, in any letter case. The error names the setting.
Result<int> read_keyword(std::string_view name, std::string_view text, std::string_view keywords);
/// As `parse_list`, with an error that names the setting.
Result<Texts> read_list(std::string_view name, std::string_view text);

/// Items separated by spaces, or a JSON array. An array inside the array gives one item: `[[1,2]]` is `1,2`.
std::optional<Texts> parse_list(std::string_view text);
/// The inverse of `parse_list`: separated by spaces where that is safe, else JSON.
std::string list_text(const Texts& items);
/// The index of `word` among `keywords`, which are separated by spaces, or -1.
int keyword_index(std::string_view word, std::string_view keywords);
std::string_view keyword_at(int index, std::string_view keywords);

}  // namespace tt
