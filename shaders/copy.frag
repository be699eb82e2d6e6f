// Copies a texture, pixel for pixel, to the viewport.

uniform sampler2D image;
uniform vec2 cornerPx;  // The viewport's left and bottom.

out vec4 colour;

void main() {
  colour = texelFetch(image, ivec2(gl_FragCoord.xy - cornerPx), 0);
}
