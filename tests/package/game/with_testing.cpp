#include <cotween/testing.hpp>

int main() {
  cotween::verify::Trace<float> trace;
  trace.add(0.0, 0.0f);
  trace.add(1.0, 10.0f);
  const bool smooth = testing::Value(trace, cotween::verify::IsContinuous(20));
  const bool jumps = !testing::Value(trace, cotween::verify::IsContinuous(5));
  return smooth && jumps ? 0 : 1;
}
