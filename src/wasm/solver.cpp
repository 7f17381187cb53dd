// The solver module's entry points, for web/solver/core.ts. A call reads the input buffer, and leaves its answer in
// the two output buffers.
#include <new>

#include "base/catalogue.h"
#include "solver/api.h"
#include "solver/requests.h"
#include "solver/results.h"

#define TT_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#define TT_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(#name)))

TT_IMPORT(now) double host_now();
/// Throws, after which the instance is never used again.
TT_IMPORT(outOfMemory) void host_out_of_memory();

namespace {

using namespace tt;
using namespace tt::solver;

enum class Status { Done, Resumable, Working, InputError, LimitError };

constexpr std::int64_t kWorkBetweenClockChecks = 100'000;
constexpr double kGraceMilliseconds = 50;

Bytes input;
Reply output;
std::shared_ptr<const Catalogue> language;
double slice_end = 0;
std::vector<knight::Square> squares;

bool slice_is_over() { return host_now() >= slice_end; }

/// Interrupting the SAT solver costs it its assignment and changes its course, so it is a last resort.
bool slice_is_overdue() { return host_now() >= slice_end + kGraceMilliseconds; }

Status fail(Error error) {
  output = {.json = std::move(error.message)};
  return error.kind == Error::Kind::Input ? Status::InputError : Status::LimitError;
}

Status deliver(Result<Reply> reply, bool resumable) {
  if (!reply) return fail(std::move(reply.error()));
  output = std::move(*reply);
  return resumable ? Status::Resumable : Status::Done;
}

template <class... Requests>
std::array<RequestName, sizeof...(Requests)> names_of(const std::tuple<Requests...>& /*requests*/) {
  return {Requests::kName...};
}

__attribute__((constructor)) void set_up() { std::set_new_handler(host_out_of_memory); }

}  // namespace

TT_EXPORT(input) char* solver_input(std::size_t size) {
  input.resize_and_overwrite(size, [](char*, std::size_t count) { return count; });
  return input.data();
}

/// Buffer 0 is text, and buffer 1 is data.
TT_EXPORT(outputStart) const char* solver_output_start(int buffer) {
  return (buffer == 0 ? output.json : output.data).data();
}
TT_EXPORT(outputSize) std::size_t solver_output_size(int buffer) {
  return (buffer == 0 ? output.json : output.data).size();
}

TT_EXPORT(limitMemory) void solver_limit_memory(int megabytes) { set_memory_limit(std::int64_t{megabytes} << 20); }

/// The input is a language's table, or empty for English.
TT_EXPORT(setLanguage) void solver_set_language() {
  language = input.empty() ? nullptr : read_catalogue(std::exchange(input, {}));
  use_catalogue(language.get());
}

/// `index` is in api::SolverRequests. A request that is refused gives a job too, whose first run says why.
TT_EXPORT(start) Started<Reply>* solver_start(int index) {
  return new Started<Reply>(start(names_of(api::SolverRequests())[index], std::exchange(input, {}), slice_is_overdue));
}

TT_EXPORT(run) Status solver_run(Started<Reply>* job, double milliseconds) {
  if (!*job) return fail(job->error());
  slice_end = host_now() + milliseconds;
  do {
    Budget budget(kWorkBetweenClockChecks);
    if (auto reply = (**job)->run(budget)) return deliver(std::move(*reply), (**job)->resumable());
  } while (!slice_is_over());
  const Progress progress = (**job)->progress();
  output = {.json = json_text(api::Progress{progress.stage.text(), progress.fraction})};
  return Status::Working;
}

TT_EXPORT(giveUp) Status solver_give_up(Started<Reply>* job, double limit_ms) {
  Result<Reply> reply = (**job)->give_up(limit_ms);
  return deliver(std::move(reply), (**job)->resumable());
}
TT_EXPORT(drop) void solver_drop(Started<Reply>* job) { delete job; }

TT_EXPORT(open) OpenResult* solver_open(ResultKind kind) { return new OpenResult(kind, std::exchange(input, {})); }
TT_EXPORT(close) void solver_close(OpenResult* result) { delete result; }

TT_EXPORT(ask) Status solver_ask(const OpenResult* result, Accessor accessor) {
  output = {};
  const auto arguments = unpack<Arguments>(std::exchange(input, {}));
  return deliver(result->ask(accessor, arguments).transform([](std::string text) { return Reply{std::move(text)}; }),
                 false);
}

/// The coordinates of `count` squares of a tour, which must exist. `first` can pass 32 bits.
TT_EXPORT(coordinates) const knight::Square* solver_coordinates(const OpenResult* result, double first, int count) {
  squares.resize(count);
  result->tour().copy(static_cast<std::int64_t>(first), squares, 1);
  return squares.data();
}
