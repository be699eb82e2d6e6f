#pragma once

#include <vector>

#include "lessons/assets.h"
#include "lessons/step.h"
#include "lessons/take.h"

/// Each gives the numbers that its comment lists, in that order, and throws if the scene does not have them.
namespace ballrig::facts {

/// The scene's whole distance, the radius, the turn in radians and in degrees, and the error.
Facts wholeTurn(const Evidence& evidence);
/// The distance from the start, the error, and the slip in per cent of the speed.
Facts skid(const Evidence& evidence);
/// The middle angle, its distance from the lock, and the inner angle's rate for a turn about the lost axis.
Facts lock(const Evidence& evidence);
/// As for skid, and then the error and the slip in order XYZ.
Facts bothOrders(const Evidence& evidence);
/// The distance from the lock, and the slip in per cent.
Facts backwards(const Evidence& evidence);
/// The angle between the two routes' rolling balls, and between their left ones.
Facts routes(const Evidence& evidence);
/// The laps so far, the turn of one lap by formula, and the turns that the right and the left ball have now.
Facts laps(const Evidence& evidence);
/// The script's worst error and its frame rate, for the rates of film, video and games.
Facts frameRates(const Evidence& evidence);
/// The error.
Facts mistake(const Evidence& evidence);
/// The frame at which the script divides by zero.
Facts brokenFrame(const Evidence& evidence);
/// The first and the last radius, and how far the left and the right ball turn between those.
Facts growth(const Evidence& evidence);
/// The least and the greatest height of the rolling ball's centre, and the error.
Facts squash(const Evidence& evidence);
/// For the left and then the right aeroplane: the whole turn, and the least and the greatest speed.
Facts detour(const Evidence& evidence);
/// The left aeroplane's girth in per cent.
Facts squeeze(const Evidence& evidence);

}  // namespace ballrig::facts
