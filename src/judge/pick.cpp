#include "judge/pick.h"

#include "schema/common.h"

namespace tt {

Choice reading_choice(std::string_view name, std::string label) {
  return {std::move(label), picked_reading(options_of(Pick{std::string(name)}))};
}

Settings picked_reading(const Options& options) {
  return schema::Schema("", {schema::mode_rows()}).encode(options_of(options.get<Pick>()));
}

}  // namespace tt
