#pragma once

#include "console.hpp"

void step1(Console& console);
void step2(Console& console);
void step3(Console& console);
