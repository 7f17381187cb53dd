#include "hamilton/way.h"

#include "base/settings.h"

namespace tt::hamilton {

Failure no_such_tour(int tour, int count) {
  return bad_setting("tour", cat(tour), tr("at most {count}, which is how many there are", count));
}

}  // namespace tt::hamilton
