import bpy
from mathutils import Quaternion, Vector

STEPS = 16  # {steps}


def roll(ball):
    # {roll}
    scene = bpy.context.scene
    size = (Vector(ball.bound_box[6]) - Vector(ball.bound_box[0])).z / 2
    up = Vector((0, 0, 1))

    def state(frame):
        scene.frame_set(int(frame // 1), subframe=frame % 1)
        return ball.matrix_local.to_translation(), size * abs(ball.matrix_local.to_scale().z)

    p0, r0 = state(scene.frame_start)
    rotation = ball.matrix_local.to_quaternion()
    poses = [rotation]
    for frame in range(scene.frame_start, scene.frame_end):
        for step in range(1, STEPS + 1):
            p1, r1 = state(frame + step / STEPS)
            if r0 + r1 > 0:
                # {turn}
                rotation = (Quaternion(up.cross(p1 - p0) * 2 / (r0 + r1)) @ rotation).normalized()
            p0, r0 = p1, r1
        poses.append(rotation)

    ball.rotation_mode = "QUATERNION"
    from_floor = ball.matrix_parent_inverse.to_quaternion().inverted() if ball.parent else Quaternion()
    for frame, pose in enumerate(poses, scene.frame_start):
        ball.rotation_quaternion = from_floor @ pose
        ball.keyframe_insert("rotation_quaternion", frame=frame)
    scene.frame_set(scene.frame_start)
