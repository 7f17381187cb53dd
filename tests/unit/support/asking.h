// Asks the solver as a figure's page does: by bytes, and to the end.
#pragma once

#include "solver/api.h"
#include "solver/requests.h"

namespace tt::test {

inline solver::Started<solver::Reply> start(RequestName name, Bytes request) {
  return solver::start(name, std::move(request), [] { return false; });
}

inline Result<solver::Reply> finish(solver::Job<solver::Reply>& job) {
  while (true) {
    Budget budget(10'000);
    if (auto reply = job.run(budget)) return std::move(*reply);
  }
}

/// The data of the reply.
inline Result<Bytes> reply_to(RequestName name, Bytes request) {
  TT_TRY(const auto job, start(name, std::move(request)));
  TT_TRY(solver::Reply reply, finish(*job));
  return std::move(reply.data);
}

template <class Request, class Out = Request::Out>
Result<Out> try_asking(const typename Request::In& in) {
  TT_TRY(const Bytes data, reply_to(Request::kName, pack(in)));
  return Result<Out>(std::in_place, unpack<Out>(data));
}

}  // namespace tt::test
