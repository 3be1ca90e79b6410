// expect: call smooth_each
#include <cotween/smooth/exponential.hpp>
#include <vector>

auto follow(const std::vector<float>& x, const std::vector<float>& goals) { return cotween::smooth(x, goals, 5, 0.1); }
