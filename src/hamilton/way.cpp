#include "hamilton/way.h"

#include "base/settings.h"

namespace tt::hamilton {

Result<void> allow_way(const Constraints& constraints, const Way& way) {
  const bool is_watched = way.method != Method::Auto;
  if (way.longest && (is_watched || way.tour > 0)) return input_error(tr("longest does not go with method or tour."));
  if (is_watched && constraints.narrow_tours())
    return input_error(tr("With clues, through or use, method must be auto."));
  return {};
}

Failure no_such_tour(int tour, int count) {
  return bad_setting("tour", cat(tour), tr("at most {count}, which is how many there are", count));
}

}  // namespace tt::hamilton
