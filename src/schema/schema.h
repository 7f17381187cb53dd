// The codec: the one place where settings are text. Everything else reads their typed members.
#pragma once

#include "schema/member.h"

namespace tt::schema {

/// Settings to set and to erase, as an author or a reader wrote them. They may well be wrong.
struct Change {
  void set(std::string_view name, SharedText value);
  void erase(std::string_view name);
  /// Makes this change and then `later`.
  void add(const Change& later);
  bool touches(const Row& row) const;
  bool empty() const { return values.entries().empty() && erased.empty(); }
  Settings applied_to(Settings settings) const;

  Settings values;
  Texts erased;
};

/// All the settings of a puzzle, or those that one function takes.
class Schema {
 public:
  /// `fixed` has the parts that no row sets, and that are not at their defaults.
  Schema(std::string_view name, std::initializer_list<Table> tables, Options fixed = {});

  /// As in links: "hanoi".
  std::string_view name() const { return name_; }
  const std::vector<const Row*>& rows() const { return rows_; }
  /// Null if there is no such setting.
  const Row* find(std::string_view setting) const;
  /// The row of a member that this schema has: `row<&Look::views>()`.
  template <auto kPointer>
  const Row& row() const {
    return row_of(member<kPointer>);
  }
  /// That text, typed into the field of a member.
  template <auto kPointer>
  Change change_of(SharedText text) const {
    return {Settings{{std::string(row<kPointer>().name), std::move(text)}}};
  }
  /// The rows that pass the test.
  Schema only(bool (*test)(const Row& row)) const;
  Schema with(Table more) const;

  /// The error names the first setting that is unknown or wrong, and what is allowed.
  Result<Options> decode(const Settings& settings) const;
  Result<Options> decode(const Change& change, Options options) const;
  /// Settings that have their defaults are left out.
  Settings encode(const Options& options) const;
  /// Whether the change sets or erases a setting whose row passes the test.
  bool touched(const Change& change, bool (*test)(const Row& row)) const;
  /// The change that leaves these settings and no others.
  Change change_to(Settings settings) const;
  /// The settings that are in this schema.
  Settings known(const Settings& settings) const;

  /// Whether every setting whose role is `last` or an earlier one is alike in both.
  bool agree(const Options& one, const Options& other, Role last) const;
  /// Copies the settings whose roles are from `first` to `last`. From no options at all, it restores their defaults.
  void copy(const Options& from, Options& to, Role first, Role last) const;

 private:
  const Row& row_of(const Member* wanted) const;

  std::string_view name_;
  std::vector<const Row*> rows_;
  Options fixed_;
};

}  // namespace tt::schema
