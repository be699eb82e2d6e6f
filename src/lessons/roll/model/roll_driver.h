#pragma once

#include <optional>

#include "document/document.h"
#include "motion/drivers/driver.h"

namespace ballrig {

// Builds a driver and its starting state from a roll scene's keys.

/// Nullopt if the ball follows its keyframes. Throws InputError for a free ball that is not a sphere.
std::optional<Driver> driverOf(const Document& document);

DriverState startOf(const Document& document);

Spring springOf(const Document& document);

}  // namespace ballrig
