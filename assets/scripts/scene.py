# {whole}
{rig}

def animate(thing, path, axis, keys):
    # {keys}
    getattr(thing, path)[axis] = keys[0][1]
    if len(keys) == 1:
        return
    thing.keyframe_insert(path, index=axis, frame=keys[0][0])
    action = thing.animation_data.action
    curves = action.layers[0].strips[0].channelbags[0].fcurves if bpy.app.version >= (4, 4) else action.fcurves
    points = curves.find(path, index=axis).keyframe_points
    points.add(len(keys) - 1)
    for i, (frame, value, arriving, leaving) in enumerate(keys):
        before = (frame - keys[max(i - 1, 0)][0]) / 3
        after = (keys[min(i + 1, len(keys) - 1)][0] - frame) / 3
        points[i].interpolation = "BEZIER"
        points[i].handle_left_type = points[i].handle_right_type = "FREE"
        points[i].co = frame, value
        points[i].handle_left = frame - before, value - arriving * before
        points[i].handle_right = frame + after, value + leaving * after


scene = bpy.context.scene
scene.render.fps, scene.render.fps_base = {rate}, {base}
scene.frame_start, scene.frame_end = 0, {last}
bpy.ops.mesh.primitive_plane_add(size={side}, location=(0, 0, 0))
floor = bpy.context.object
bpy.ops.mesh.primitive_uv_sphere_add(radius=1, location=(0, 0, 0))
ball = bpy.context.object
floor.name, ball.name, ball.parent = "Floor", "Ball", floor
for colour in (0.9, 0.9, 0.9, 1), (0, 0.17, 0.45, 1):
    ball.data.materials.append(bpy.data.materials.new("Checker"))
    ball.data.materials[-1].diffuse_color = colour
for face in ball.data.polygons:
    face.material_index = int(face.center.x * face.center.y * face.center.z > 0)

ball.rotation_euler = {start}
radius = {radius}
animate(ball, "location", 0, {x})
animate(ball, "location", 1, {y})
animate(ball, "location", 2, radius)
for axis in range(3):
    animate(ball, "scale", axis, radius)
{floor}roll(ball)
