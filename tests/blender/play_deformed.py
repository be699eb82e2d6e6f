"""Run by Blender: plays deformed.glb, and holds each pane's volume to that in deformed.csv, which has 24 fps."""
import csv

import bpy
import numpy as np

COLUMNS = {"LinearSkin": "linear_volume", "DualSkin": "dual_volume", "LinearMorph": "linear_volume", "TurningMorph": "turned_volume"}


def volume(mesh):
    """An open surface is closed through its centroid."""
    points = np.array([vertex.co for vertex in mesh.vertices])
    corners = (points - points.mean(axis=0))[[list(face.vertices) for face in mesh.polygons]]
    return np.linalg.det(corners).sum() / 6


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath="deformed.glb", import_shading="FLAT")
with open("deformed.csv") as file:
    rows = list(csv.DictReader(file))
deformed = [one for one in bpy.data.objects if one.name in COLUMNS]
assert len(deformed) == 2, list(bpy.data.objects)
for one in deformed:
    assert one.data.shape_keys or one.find_armature(), one.name
    worst = 0
    for row in rows[::3]:
        bpy.context.scene.frame_set(int(row["frame"]))
        played = volume(one.evaluated_get(bpy.context.evaluated_depsgraph_get()).data) / volume(one.data)
        worst = max(worst, abs(played - float(row[COLUMNS[one.name]])))
    print(one.name, "volume off by", worst)
    assert worst < 1e-3, one.name
