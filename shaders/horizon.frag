// Fades a level floor into the sky.

uniform vec3 floorColour;
uniform vec3 skyColour;

in vec3 mapped;  // x / y is 0 where the fade begins, and 1 where it ends. Above the horizon y is negative.
out vec4 colour;

void main() {
  colour = vec4(mix(floorColour, skyColour, smoothstep(0.0, 1.0, mapped.x / max(mapped.y, 1e-6))), 1.0);
}
