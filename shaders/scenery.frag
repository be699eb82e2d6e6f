// A student's floor or prop. Its alpha is the share of the pixel's samples that it takes.

uniform float linesPerM;   // Of a floor's grid; 0 for a prop.
uniform vec3 sightCentre;  // In view space: a sphere that this mesh must not hide.
uniform float sightRadiusM;

centroid in vec3 vNormal;
centroid in vec3 vPaint;
in vec3 vPosition;
in vec3 vView;
out vec4 colour;

// 1 where the surface crosses a whole coordinate. A line fades where it would be too wide or too dense.
float gridLine() {
  // Offset by half, since a flat floor is usually at 0, and must not lie in a line.
  vec3 grid = vPosition * linesPerM + 0.5;
  vec3 perPixel = fwidth(grid);
  vec3 lines = 1.0 - min(abs(fract(grid + 0.5) - 0.5) / (perPixel + 1e-9), 1.0);
  lines *= clamp(1.0 - 4.0 * perPixel, 0.0, 1.0) * smoothstep(0.02, 0.1, perPixel / (length(perPixel) + 1e-9));
  return max(lines.x, max(lines.y, lines.z));
}

void main() {
  float line = gridLine();
  float pixelRad = length(dFdx(normalize(vView)));
  // Only a face that has the sphere behind it is cut, so the floor that it stands on stays.
  vec3 face = cross(dFdx(vView), dFdy(vView));
  bool hides = dot(face, vView) * dot(face, sightCentre - vView) > 0.0 && vView.z < sightCentre.z;
  float fromHoleRadii = hides ? length(cross(normalize(vView), sightCentre)) / sightRadiusM : 2.0;
  float cover = hides ? (fromHoleRadii - 1.0) * sightRadiusM / (sightCentre.z * pixelRad) + 0.5 : 1.0;
  // The rim is dark, or a ceiling could not be told from the floor under it.
  float rim = 0.45 + 0.55 * smoothstep(1.0, 1.25, fromHoleRadii);
  // A hole shows the backs of faces, and so does a floor that was made upside down.
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  colour = vec4(lit(vPaint * rim * (1.0 + 0.2 * line), normal, -normalize(vView)), clamp(cover, 0.0, 1.0));
}
