# {selected}
{rig}

if bpy.context.object is None or bpy.context.object.type != "MESH":
    raise RuntimeError("{select}")
roll(bpy.context.object)
