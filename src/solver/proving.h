// Proofs that there is no tour.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<api::Prove::Out> prove(Settings settings, const Clock& clock);
Started<api::CheckProof::Out> check_proof(Settings settings);
Started<hamilton::Storyboard> tell_proof(hamilton::StoryRequest request, const Clock& clock);

}  // namespace tt::solver
