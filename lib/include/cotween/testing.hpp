#pragma once

// Tests what an animation does when it is interrupted, and at other frame rates, with GoogleTest. Link
// cotween::testing.

#include <gmock/gmock.h>

#include "cotween/cotween.hpp"
#include "cotween/testing/export.hpp"
#include "cotween/testing/recording_matchers.hpp"
#include "cotween/testing/scenario.hpp"
#include "cotween/testing/trace.hpp"
#include "cotween/testing/trace_matchers.hpp"
#include "cotween/testing/value_matchers.hpp"
