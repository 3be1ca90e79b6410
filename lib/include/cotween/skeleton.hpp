#pragma once

// Skeletal animation in 2D and 3D: poses, clips, blend trees, fades, layers, markers, root motion and rig controllers.

#include "cotween/skeleton/additive_layer.hpp"
#include "cotween/skeleton/animator.hpp"
#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/bone.hpp"
#include "cotween/skeleton/clip.hpp"
#include "cotween/skeleton/controllers.hpp"
#include "cotween/skeleton/markers.hpp"
#include "cotween/skeleton/playback.hpp"
#include "cotween/skeleton/pose.hpp"
#include "cotween/skeleton/root_motion.hpp"
#include "cotween/skeleton/skeleton.hpp"
