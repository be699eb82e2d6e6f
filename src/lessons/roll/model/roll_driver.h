#pragma once

#include <optional>

#include "document/document.h"
#include "motion/drivers/driver.h"

namespace ballrig {

// From a roll scene's keys to the mechanics.

/// None if the ball is simply at its keys. Throws InputError for a free ball that is no sphere.
std::optional<Driver> driverOf(const Document& document);

DriverState startOf(const Document& document);

Spring springOf(const Document& document);

}  // namespace ballrig
