#pragma once

// The bridge to Boost.Asio: a frame loop, tasks that await Asio's operations, and Asio code that waits for a job.

#include "cotween/adapters/asio/async_wait.hpp"
#include "cotween/adapters/asio/frame_loop.hpp"
#include "cotween/adapters/asio/use_task.hpp"
