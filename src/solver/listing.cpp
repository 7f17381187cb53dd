#include "solver/listing.h"

#include <algorithm>

#include "exact/clues/constrained.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

constexpr int kMostVerticesInBatch = 20'000;

class ListJob : public Job<Json<api::Batch>> {
 public:
  explicit ListJob(Subject subject)
      : lister_(std::move(subject.problem), subject.way.method),
        vocabulary_(std::move(subject.vocabulary)),
        first_(subject.way.tour) {}

  std::optional<Result<Json<api::Batch>>> run(Budget& budget) override {
    api::Batch batch;
    std::size_t vertices = 0;
    while (vertices < batch_vertices_) {
      const auto path = lister_.next(budget);
      if (!path) break;
      if (++listed_ < first_) continue;
      batch.tours.push_back(tour_of(*path));
      vertices += path->size();
    }
    if (vertices == 0 && !lister_.finished()) return std::nullopt;
    // Batches grow, so that a caller who takes few tours pays for few.
    batch_vertices_ = std::min<std::size_t>(2 * std::max(vertices, batch_vertices_), kMostVerticesInBatch);
    if (!lister_.finished()) batch.next = listed_ + 1;
    return Json<api::Batch>{std::move(batch)};
  }

  Progress progress() const override { return {Phrase("looking for the next tour")}; }
  bool resumable() const override { return !lister_.finished(); }

 private:
  api::Tour tour_of(std::span<const graph::Vertex> path) const {
    if (vocabulary_.puzzle) return each_of(path, [&](graph::Vertex vertex) { return vocabulary_.square(vertex); });
    return each_of(path, [&](graph::Vertex vertex) { return vocabulary_.name(vertex); });
  }

  exact::TourLister lister_;
  Vocabulary vocabulary_;
  std::int64_t first_;
  std::int64_t listed_ = 0;
  std::size_t batch_vertices_ = 1;
};

}  // namespace

Started<api::ListTours::Out> list_tours(Settings settings) {
  TT_TRY(auto subject, read_subject(std::move(settings)));
  if (!subject) return answered(Json<api::Batch>{});
  return std::make_unique<ListJob>(std::move(*subject));
}

}  // namespace tt::solver
