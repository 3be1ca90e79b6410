#include <cotween/adapters/glm.hpp>
#include <cotween/cotween.hpp>

int main() { return cotween::lerp(glm::vec3(0), glm::vec3(2, 4, 6), 0.5f) == glm::vec3(1, 2, 3) ? 0 : 1; }
