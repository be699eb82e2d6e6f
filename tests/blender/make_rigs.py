"""Run by Blender: exports a class's worth of rigs into the current folder, each named N.VERDICT.ENDING."""
import math
import random

import bpy
from mathutils import Euler, Quaternion, Vector

FACTORS = {"rolls": 1, "no_rotation": 0, "backwards": -1, "wrong_radius": 2, "degrees_for_radians": math.pi / 180}
draw = random.Random(15)


def add(operator, **options):
    operator(**options)
    return bpy.context.object


def add_ball(radius):
    kind = draw.choice(["uv", "ico", "scaled"])
    if kind == "ico":
        return add(bpy.ops.mesh.primitive_ico_sphere_add, radius=radius, subdivisions=2)
    ball = add(bpy.ops.mesh.primitive_uv_sphere_add, radius=radius if kind == "uv" else 1, segments=16, ring_count=8)
    ball.scale = [1 if kind == "uv" else radius] * 3
    return ball


def build(verdict):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps, scene.frame_start, scene.frame_end = draw.choice([24, 25, 30, 60]), 1, 90
    radius = draw.choice([0.11, 0.5, 1, 7])
    floor = add(bpy.ops.mesh.primitive_cube_add, size=1)
    for vertex in floor.data.vertices:
        vertex.co = Vector((vertex.co.x * 30, vertex.co.y * 30, vertex.co.z - 0.5)) * radius
    add(bpy.ops.mesh.primitive_uv_sphere_add, radius=radius, location=(9 * radius, 0, radius)).name = "Ball"
    add(bpy.ops.object.camera_add)
    ball = add_ball(radius)
    carrier = draw.choice([ball, add(bpy.ops.object.empty_add)])
    if carrier is not ball:
        ball.parent = carrier
    if draw.random() < 0.5:
        carrier.parent = floor
        for frame in 1, 90:
            floor.rotation_euler = [draw.uniform(-0.3, 0.3) for _ in range(3)]
            floor.keyframe_insert("rotation_euler", frame=frame)
    for frame, (x, y) in zip((1, 30, 60, 90), ((0, 0), (3, 2), (-1, 4), (-3, -1))):
        carrier.location = Vector((x + draw.random() * (frame > 1), y, 1)) * radius
        carrier.keyframe_insert("location", frame=frame)

    first = Euler([draw.uniform(-3, 3) for _ in range(3)]).to_quaternion()
    ball.rotation_mode = draw.choice(["QUATERNION", "XYZ", "ZXY"])
    rotation, before = Quaternion(), Vector((0, 0, 1))
    for frame in range(1, 91):
        scene.frame_set(frame)
        place = carrier.location / radius
        turn = Quaternion(Vector((0, 0, 1)).cross(place - before) * FACTORS.get(verdict, 1))
        rotation, before = rotation @ turn if verdict == "wrong_side" else turn @ rotation, place
        if verdict == "euler_expressions":
            rotation = Euler((-place.y, place.x, 0)).to_quaternion()
        if ball.rotation_mode == "QUATERNION":
            ball.rotation_quaternion = rotation @ first
            ball.keyframe_insert("rotation_quaternion", frame=frame)
        else:
            ball.rotation_euler = (rotation @ first).to_euler(ball.rotation_mode, ball.rotation_euler)
            ball.keyframe_insert("rotation_euler", frame=frame)
    scene.frame_set(draw.choice([1, 40]))


for number, verdict in enumerate(["rolls"] * 6 + 2 * [*FACTORS, "wrong_side", "euler_expressions"]):
    build(verdict)
    name = f"{number}.{verdict}"
    every = draw.random() < 0.5
    bpy.ops.export_scene.fbx(filepath=name + ".fbx", axis_up=draw.choice("YZ"), axis_forward="X",
                             apply_scale_options=draw.choice(["FBX_SCALE_NONE", "FBX_SCALE_ALL"]),
                             bake_anim_use_all_actions=every, bake_anim_use_nla_strips=every)
    # Unless it samples, the exporter takes every Euler order for XYZ.
    reordered = any(thing.rotation_mode == "ZXY" for thing in bpy.data.objects)
    bpy.ops.export_scene.gltf(filepath=name + ".glb", export_force_sampling=draw.random() < 0.7 or reordered)
