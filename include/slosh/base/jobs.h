#pragma once

#include <cstddef>
#include <functional>

namespace slosh::inline base {

int core_count();

/// Runs long jobs side by side. `work(job, thread)` is called for each job below `count`, with `thread` below
/// `threads`. The caller's own thread gets `report(job)` for each that is done, in their order.
/// If either throws, no more jobs start, and the exception comes out here.
void run_jobs(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work,
              const std::function<void(std::size_t)>& report = {});

}  // namespace slosh::inline base
