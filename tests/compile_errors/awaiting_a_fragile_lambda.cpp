// only: g++ 12
// expect: store the lambda in a variable
#include <cotween/cotween.hpp>
#include <string>

cotween::Task<> wait(std::string name) {
  co_await cotween::until([name] { return name.empty(); });
}
