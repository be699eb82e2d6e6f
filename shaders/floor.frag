// Works in the floor's frame, in grid squares, with the origin under the camera's target.

uniform vec3 eye;
uniform vec2 axesCross;    // Where the floor's own axes cross.
uniform vec2 gridShift;    // The origin's offset within its square of the coarse grid.
uniform float fineOpacity; // The fine grid fades out as the camera backs away.
uniform float fadeSquared; // 1 / the squared distance at which the floor is gone.
uniform float linePx;
uniform vec3 skyColour;
uniform vec3 floorColour;
uniform vec3 gridColour;
uniform vec3 xColour;
uniform vec3 yColour;

in vec3 ray;
in vec2 shade;  // x: the light gained over a level floor. y: |cos| of the angle from normal to eye.
out vec4 colour;

void main() {
  vec2 p = eye.xy - ray.xy * (eye.z / min(ray.z, -1e-6));
  vec2 perPixel = 1.0 / (fwidth(p) + 1e-9);
  vec2 cell = p + gridShift;
  vec2 fine = clamp(linePx - abs(fract(cell + 0.5) - 0.5) * perPixel, 0.0, 1.0);
  vec2 coarse = clamp(linePx - abs(fract(cell * 0.1 + 0.5) - 0.5) * 10.0 * perPixel, 0.0, 1.0);
  // Lines that are closer together than a few pixels would only shimmer.
  vec2 grid = max(fine * fineOpacity * clamp(perPixel * 0.12 - 0.25, 0.0, 1.0), coarse * min(perPixel, 1.0));
  vec2 axes = 0.38 * clamp(linePx + 0.3 - abs(p - axesCross) * perPixel, 0.0, 1.0);

  vec3 surface = mix(floorColour, gridColour, max(grid.x, grid.y));
  surface = mix(mix(surface, yColour, axes.x), xColour, axes.y);
  // A dark floor needs stronger shading than a pale one for its shape to show.
  surface *= 1.0 + shade.x * (1.2 - floorColour.g);
  // A haze at grazing angles sets the silhouette of a hill apart from the next.
  float light = (1.0 - smoothstep(0.0, 1.0, dot(p, p) * fadeSquared)) * (0.55 + 0.45 * smoothstep(0.0, 0.12, shade.y));
  colour = vec4(mix(skyColour, surface, light), 1.0);
}
