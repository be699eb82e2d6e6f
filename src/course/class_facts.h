#pragma once

#include <vector>

#include "lessons/assets.h"
#include "lessons/step.h"
#include "lessons/take.h"

/// Each gives the numbers that its comment lists, in that order, and throws if the scene does not have them.
namespace ballrig::facts {

/// The scene's whole distance, the radius, the turn in radians and in degrees, and the error.
CaptionValues wholeTurn(const CaptionInput& input);
/// The distance from the start, the error, and the slip in per cent of the speed.
CaptionValues skid(const CaptionInput& input);
/// The middle angle, its distance from the lock, and the inner angle's rate for a turn about the lost axis.
CaptionValues lock(const CaptionInput& input);
/// As for skid, and then the error and the slip in order XYZ.
CaptionValues bothOrders(const CaptionInput& input);
/// The distance from the lock, and the slip in per cent.
CaptionValues backwards(const CaptionInput& input);
/// The angle between the two routes' rolling balls, and between their left ones.
CaptionValues routes(const CaptionInput& input);
/// The laps so far, the turn of one lap by formula, and the turns that the right and the left ball have now.
CaptionValues laps(const CaptionInput& input);
/// The script's worst error and its frame rate, for the rates of film, video and games.
CaptionValues frameRates(const CaptionInput& input);
/// The error.
CaptionValues mistake(const CaptionInput& input);
/// The frame at which the script divides by zero.
CaptionValues brokenFrame(const CaptionInput& input);
/// The first and the last radius, and how far the left and the right ball turn between those.
CaptionValues growth(const CaptionInput& input);
/// The least and the greatest height of the rolling ball's centre, and the error.
CaptionValues squash(const CaptionInput& input);
/// For the left and then the right aeroplane: the whole turn, and the least and the greatest speed.
CaptionValues detour(const CaptionInput& input);
/// The left aeroplane's girth in per cent.
CaptionValues squeeze(const CaptionInput& input);

}  // namespace ballrig::facts
