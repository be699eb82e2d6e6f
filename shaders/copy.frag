// Copies a picture that has its top row first.

uniform sampler2D image;
uniform vec2 topLeftPx;

out vec4 colour;

void main() {
  colour = texelFetch(image, ivec2((gl_FragCoord.xy - topLeftPx) * vec2(1.0, -1.0)), 0);
}
