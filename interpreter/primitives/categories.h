#pragma once

#include "interpreter/primitives/block_call.h"

namespace windfall {

void registerMotion(Primitives& primitives);
void registerLooks(Primitives& primitives);
void registerSound(Primitives& primitives);
void registerEvents(Primitives& primitives);
void registerControl(Primitives& primitives);
void registerSensing(Primitives& primitives);
void registerOperators(Primitives& primitives);
void registerData(Primitives& primitives);
void registerPen(Primitives& primitives);
void registerMusic(Primitives& primitives);
void registerMakeyMakey(Primitives& primitives);
void registerUnavailable(Primitives& primitives);

// What more than one category needs.

constexpr int loudnessWithoutMicrophone = -1;

// Where the mouse pointer or sprite that an argument names is. None if there is no such sprite.
std::optional<QPointF> placeNamed(const BlockCall& call, int argument);
// For `touching` and its hat: the mouse pointer, the edge or a sprite.
Value touchesObject(BlockCall& call);
// Starts threads on the first try, and waits until they have all ended.
Flow startAndWait(BlockCall& call, ThreadRange (*start)(BlockCall&));

} // namespace windfall
