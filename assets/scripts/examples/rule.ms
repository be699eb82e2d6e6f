fn poseAt now = (
  if now <= 0f then return quat 0 0 0 1
  rot0 = poseAt (now - 1f)
  p0 = at time (now - 1f) $Ball.pos
  p1 = at time now $Ball.pos
  dif = (p1 - p0) * [1, 1, 0]
  len = length dif
  if len == 0 then return rot0
  vec = dif / len
  rotax = cross vec z_axis
  r0 = at time (now - 1f) $Ball.radius
  r1 = at time now $Ball.radius
  angle = 360 * len / ((r0 + r1) * pi)
  rotdif = quat angle rotax
  rot1 = rot0 * rotdif
)
poseAt currentTime
