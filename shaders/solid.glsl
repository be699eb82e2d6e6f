// Shared by the shaders of balls, meshes and lines. View space is right, up and forward from the eye.

uniform vec3 light;  // Towards it, in view space.
uniform vec3 up;

// The one material: a satin plastic under a warm key light and a cool sky.
vec3 lit(vec3 paint, vec3 normal, vec3 toEye) {
  float facing = clamp(dot(normal, toEye), 0.0, 1.0);
  float key = clamp(dot(normal, light) * 0.8 + 0.2, 0.0, 1.0);
  vec3 ambient = vec3(0.21, 0.23, 0.28) * (1.0 + 0.25 * dot(normal, up)) + 0.14 * facing;
  // Schlick's stand-in for a power.
  float mirror = max(dot(normal, normalize(light + toEye)), 0.0);
  float gleam = mirror / (45.0 - 44.0 * mirror);
  float edge = (1.0 - facing) * (1.0 - facing);
  // Light adds in linear space; squaring approximates the decoding of sRGB.
  return sqrt(paint * paint * (ambient + vec3(0.69, 0.66, 0.6) * key) + 0.26 * gleam * gleam * gleam +
              edge * edge * vec3(0.05, 0.06, 0.08));
}

// An ellipsoid, given by the frame in which it is the unit sphere.
struct Ball {
  mat3 fromView;
  vec3 eye;
  float pixel;  // The size of a pixel, in radii.
};

struct Hit {
  vec3 point;
  float cover;   // The share of the pixel that the ball fills.
  float facing;  // 1 in the middle of its disc, and 0 at the edge.
  float depthM;
  float pixelsPerM;
};

// `ray` is in view space, and scaled to 1 m of depth.
Hit trace(Ball ball, vec3 ray) {
  vec3 sight = ball.fromView * ray;
  float radiusM = inversesqrt(dot(sight, sight));
  sight *= radiusM;
  vec3 closest = cross(sight, cross(ball.eye, sight));
  float missSquared = dot(closest, closest);
  float facing = sqrt(max(1.0 - missSquared, 0.0));
  float depthM = (-dot(ball.eye, sight) - facing) * radiusM;
  float cover = depthM > 0.0 ? clamp((1.0 - sqrt(missSquared)) / ball.pixel + 0.5, 0.0, 1.0) : 0.0;
  return Hit(closest - facing * sight, cover, facing, depthM, 1.0 / (radiusM * ball.pixel));
}

// The pane's own ball hides things by a traced ray and not by a depth buffer, so that its edge is smooth over them.
uniform Ball hero;

// The share of a pixel at `depthM` that shows. Where it is in front of the hero, that is `overHero`.
float visibility(vec3 ray, float depthM, float overHero) {
  Hit hit = trace(hero, ray);
  float inFront = clamp(1.0 + (hit.depthM - depthM) * hit.pixelsPerM, 0.0, 1.0);
  return mix(1.0, inFront * overHero, hit.cover);
}
