#pragma once

// Skeletal animation in 2D and 3D: poses, clips, blend trees, fades and rig controllers.

#include "cotween/skeleton/animator.hpp"
#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/bone.hpp"
#include "cotween/skeleton/clip.hpp"
#include "cotween/skeleton/controllers.hpp"
#include "cotween/skeleton/playback.hpp"
#include "cotween/skeleton/pose.hpp"
#include "cotween/skeleton/skeleton.hpp"
