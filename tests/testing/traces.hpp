#pragma once

#include <initializer_list>

#include "cotween/testing/trace.hpp"

namespace cotween::test {

/// A sample every half second, from time 0.
template <class T = float>
verify::AnyTrace trace_of(std::initializer_list<std::type_identity_t<T>> values) {
  verify::Trace<T> trace;
  for (const T& value : values) trace.add(0.5 * static_cast<double>(trace.size()), value);
  return trace;
}

}  // namespace cotween::test
