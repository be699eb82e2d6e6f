#pragma once

#include <vector>

#include "lessons/assets.h"
#include "lessons/step.h"
#include "lessons/take.h"

/// Caption values for the class's steps. Each function returns the numbers listed above it, in that order,
/// and throws if the scene lacks them. "The error" is the angle between the left and the right ball.
namespace ballrig::facts {

/// The distance from start to end, the radius, the rotation in radians and in degrees, and the final error.
CaptionValues wholeTurn(const CaptionInput& input);
/// The distance from the start, the error, and the slip in per cent of the speed.
CaptionValues skid(const CaptionInput& input);
/// The middle Euler angle, its distance from gimbal lock, and the inner angle's rate about the lost axis.
CaptionValues lock(const CaptionInput& input);
/// The values of skid(), then the error and the slip with Euler order XYZ.
CaptionValues bothOrders(const CaptionInput& input);
/// The angle from gimbal lock, and the slip in per cent of the speed.
CaptionValues backwards(const CaptionInput& input);
/// The angle between the two routes' right balls, then between their left balls.
CaptionValues routes(const CaptionInput& input);
/// The laps so far, one lap's rotation in closed form, and the net rotation of the right and the left ball.
CaptionValues laps(const CaptionInput& input);
/// The script's worst error and the frame rate, for each of 24, 30 and 60 fps.
CaptionValues frameRates(const CaptionInput& input);
/// The error.
CaptionValues mistake(const CaptionInput& input);
/// The frame at which the script divides by zero.
CaptionValues brokenFrame(const CaptionInput& input);
/// The radius at its first key and now, and how far the left and the right ball rotate in between.
CaptionValues growth(const CaptionInput& input);
/// The least and the greatest height of the rolling ball's centre, and the error.
CaptionValues squash(const CaptionInput& input);
/// For the left and then the right aeroplane: the total rotation, and the least and greatest angular speed.
CaptionValues detour(const CaptionInput& input);
/// The left aeroplane's girth in per cent.
CaptionValues squeeze(const CaptionInput& input);

}  // namespace ballrig::facts
