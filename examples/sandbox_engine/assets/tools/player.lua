-- Blends the idle, walk and jump clips from the motor's state.
local blend = "AnimationComponent.animation_res.blend_state."
local speed = get(GameObject, "MotorComponent.speed_ratio")
local rise = get(GameObject, "MotorComponent.vertical_speed")
local air = get(GameObject, "MotorComponent.is_on_ground") and 0 or 1
local walk = (speed < 1 and speed or 1) * (1 - air)

local ease = 12 * dt / (1 + 12 * dt)
for clip, wanted in ipairs({1 - walk - air, walk, air}) do
  local path = blend .. "blend_weight[" .. clip - 1 .. "]"
  set(GameObject, path, get(GameObject, path) * (1 - ease) + wanted * ease)
end

-- Steps quicken with the speed, and the jump follows the arc.
set(GameObject, blend .. "blend_clip_file_length[1]", 1 / (0.8 + speed))
if air == 1 then
  set(GameObject, blend .. "blend_ratio[2]", 0.5 - rise / 14)
end
