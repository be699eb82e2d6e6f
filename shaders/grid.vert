// The lines of a level floor, six vertices each: the two axes, and then the grid's, along Y and X in turn.
// Works in the floor's frame, in grid squares, with the origin under the camera's target.

uniform mat3 clipFromFloor;  // From (x, y, 1) to clip space's x, y and w.
uniform vec2 halfPanePx;
uniform vec2 axesCross;      // Where the floor's own axes cross.
uniform vec2 gridShift;      // The origin's offset within its square of the coarse grid.
uniform float fineOpacity;   // The fine grid fades out as the camera backs away.
uniform float reach;         // The lines are gone at this distance.
uniform float linePx;        // From a line's middle to where it ends.
uniform vec3 gridColour;
uniform vec3 xColour;
uniform vec3 yColour;
uniform float lines;

out vec4 vPaint;
out vec2 vReaches;
out vec2 vAcrossPx;  // From the line's middle, times w; and to where it ends.

void main() {
  // The axes are drawn last, over the grid.
  int line = int(lines) - 1 - gl_VertexID / 6;
  bool alongY = line % 2 == 0;
  float shift = alongY ? gridShift.x : gridShift.y;
  float number = ceil(shift - reach) + float(line / 2 - 1);
  float offset = line < 2 ? (alongY ? axesCross.x : axesCross.y) : number - shift;
  vPaint = line < 2 ? vec4(alongY ? yColour : xColour, 0.38) : vec4(gridColour, mod(number, 10.0) < 0.5 ? 1.0 : fineOpacity);

  int corner = gl_VertexID % 6;
  float end = corner == 2 || corner == 3 || corner == 5 ? 1.0 : -1.0;
  float side = corner == 1 || corner == 4 || corner == 5 ? 1.0 : -1.0;
  vec2 along = alongY ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
  vec2 point = offset * along.yx + end * sqrt(max(reach * reach - offset * offset, 0.0)) * along;
  vReaches = point / reach;

  vec3 clip = clipFromFloor * vec3(point, 1.0);
  vec2 normal = normalize(cross(clip, clipFromFloor * vec3(along, 0.0)).xy / halfPanePx + 1e-20);
  float halfPx = linePx + (line < 2 ? 0.3 : 0.0);
  vAcrossPx = vec2(side * halfPx * clip.z, halfPx);
  gl_Position = vec4(clip.xy + normal * vAcrossPx.x / halfPanePx, -0.999 * clip.z, clip.z);
}
