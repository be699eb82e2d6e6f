#include "base/memo.h"
#include "base/system/system.h"
#include "lessons/particles/particles_lesson.h"
#include "lessons/particles/particles_take.h"
#include "roll/euler.h"
#include "scene/figures.h"
#include "scene/grab_points.h"

namespace ballrig {

namespace {

/// A streak's length is the distance that its particle travels in this time.
constexpr float kStreakS = 0.02F;
/// A particle fades out over this final fraction of its life.
constexpr float kFading = 0.25F;
/// From this many particles on, a second thread saves more than it costs to start.
constexpr std::size_t kCrowd = 4000;

class ParticlesSnapshot final : public Snapshot {
 public:
  ParticlesSnapshot(Document document, std::shared_ptr<const Simulations> simulations, double timeS)
      : document_(std::move(document)),
        simulations_(std::move(simulations)),
        timeS_(timeS),
        gapM_(simulations_->sample.gapM(timeS)),
        emitter_{particles_keys::kEmitter, particles_keys::kAim,
                 document_[particles_keys::kEmitter].valueAt(timeS),
                 document_[particles_keys::kAim].valueAt(timeS)} {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& selection) const override {
    const std::string method = side == Side::Left ? "particles.by_frame" : "particles.exact";
    const std::string& name = document_[particles_keys::kStyle];
    ParticleStyle style = name == "points" ? ParticleStyle::Point : ParticleStyle::Sprite;
    if (name == "streaks") style = ParticleStyle::Streak;
    if (side == Side::Left && view.panes == Panes::Both && mostAlive() >= kCrowd) simulateBothAtOnce();
    const auto particles = particlesOn(side);
    Scene scene{.title = {method + ".title"},
                .subtitle = {method + ".method", {document_[common_keys::kFps]}},
                .nodes = {{"Floor"}, {"Particles", 0, glm::dmat4(1), ParticlesShape{particles, style}}},
                .notes = {{{"particles.live", {particles->size()}}, "readout.live.help"}}};
    // The cone and the handles keep their size on the screen, however far the particles fly.
    const double sizeM = view.camera.value_or(Camera()).distanceM / 20;
    if (view.shows(kConeOverlay)) addCone(scene, 1.8 * sizeM);
    if (view.shows(kEmitterGizmoOverlay)) addGizmo(scene, emitter_, 0.65 * sizeM, view.highlighted);
    const GrabPoint point{particles_keys::kEmitter, emitter_.positionM, palette::kTarget, 5 * sizeM, false,
                          HandleRole::Setting};
    if (view.shows(kEmitterPathOverlay))
      addKeyedPath(scene, point, document_[particles_keys::kEmitter], selection);
    addGrabPoint(scene, point, view.highlighted);
    // Keep the emitter above the floor, since particles are never born below it.
    for (Handle& handle : scene.handles) handle.aboveFloor = handle.parameter == particles_keys::kEmitter;
    return scene;
  }

  [[nodiscard]] Readout difference() const override { return {"particle_gap", "m", {gapM_}, 2}; }

  [[nodiscard]] std::vector<Readout> numbers(Side side) const override {
    return {{"live", "", {static_cast<double>(particlesOn(side)->size())}, 0}};
  }

  [[nodiscard]] Sphere subject() const override { return {emitter_.positionM, 1}; }

 private:
  [[nodiscard]] std::size_t mostAlive() const {
    const ParticleSystem& system = *simulations_->all.system;
    const std::uint64_t born = system.births.countUpTo(timeS_);
    return static_cast<std::size_t>(
        born - std::min(born, system.births.countUpTo(timeS_ - system.emitter.longestLifeS())));
  }

  void simulateBothAtOnce() const {
    auto right = std::async(alongsidePolicy(), [this] { return particlesOn(Side::Right); });
    static_cast<void>(particlesOn(Side::Left));
    right.get();
  }

  [[nodiscard]] std::shared_ptr<const std::vector<Particle>> particlesOn(Side side) const {
    return particles_.at(indexOf(side))(side, [&] {
      const glm::vec3 colour = document_[particles_keys::kColour];
      const auto variation = static_cast<float>(document_[particles_keys::kColourVariation]);
      std::vector<Particle> particles;
      particles.reserve(mostAlive());
      simulations_->all.on(side).visit(timeS_, [&](const ParticleState& particle) {
        // Mostly lighter or darker, and a little towards another hue.
        const glm::vec4 paint(colour + variation * (0.5F * particle.tint.x + 0.3F * particle.tint),
                              (1 - particle.spent) / kFading);
        particles.push_back({particle.motion.positionM, particle.radiusM / 2,
                             -kStreakS * glm::vec3(particle.motion.velocityMPerS),
                             255.0F * glm::clamp(paint, 0.0F, 1.0F)});
      });
      return particles;
    });
  }

  void addCone(Scene& scene, double lengthM) const {
    const glm::dmat3 axes = glm::mat3_cast(fromEuler({}, glm::radians(emitter_.anglesDeg)));
    const double coneRad = glm::radians(document_[particles_keys::kCone].valueAt(timeS_).x);
    const double mouthM = document_[particles_keys::kWidth] / 2;
    const double rimM = mouthM + lengthM * std::sin(coneRad);
    const auto mouth = circle(emitter_.positionM, mouthM * axes[0], mouthM * axes[1]);
    const auto rim =
        circle(emitter_.positionM + lengthM * std::cos(coneRad) * axes[2], rimM * axes[0], rimM * axes[1]);
    const Colour colour = faded(palette::kTarget, 0.8F);
    for (std::size_t i = 0; i + 1 < rim.size(); i += rim.size() / 4)
      scene.lines.push_back({{mouth[i], rim[i]}, colour, 1.5});
    scene.lines.push_back({rim, colour, 2});
    if (mouthM > 0) scene.lines.push_back({mouth, colour, 2});
  }

  Document document_;
  std::shared_ptr<const Simulations> simulations_;
  double timeS_;
  double gapM_;
  GizmoTarget emitter_;
  std::array<Memo<Side, std::vector<Particle>>, 2> particles_;  ///< Built only for visible panes.
};

}  // namespace

std::shared_ptr<const Snapshot> ParticlesTake::withDrag(double timeS, const DragInput& drag) const {
  if (drag.points.empty()) return std::make_shared<const ParticlesSnapshot>(document(), simulations_, timeS);
  const Document moved = document()
                             .with(common_keys::kDuration, timing().durationS)
                             .with(drag.parameter, Track(drag.points.back().position));
  return std::make_shared<const ParticlesSnapshot>(moved, std::make_shared<const Simulations>(moved), timeS);
}

}  // namespace ballrig
