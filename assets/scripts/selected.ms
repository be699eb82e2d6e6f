-- {selected}
(
local rig = "{rig}"
if selection.count == 0 do messageBox "{select}"
for ball in selection do (
  local box = nodeGetBoundingBox ball ball.transform
  local scaled = ball.scale.controller.value.z
  local own = "(maxOps.getNodeByHandle " + (formattedPrint ball.inode.handle format:"d") + ")"
  local radius = if isProperty ball #radius then own + ".radius" else ((box[2].z - box[1].z) / 2) as string
  local text = substituteString rig "$Ball.radius" ("(" + radius + " * " + (scaled as string) + ")")
  text = substituteString text "$Ball" own
  text = substituteString text "quat 0 0 0 1" ((at time 0 ball.rotation.controller.value) as string)
  ball.rotation.controller = rotation_script()
  ball.rotation.controller.script = text
)
)
