"""The player's object definition."""

from pathlib import Path

from clips import idle, jump, walk, write_clip
from definitions import define, part
from files import write_json
from robot import BONES, write_skeleton, write_skinned_mesh
from schema import typed


def define_player() -> None:
    same_order = write_json(
        "asset/robot/robot.skeleton_map.json", {"convert": list(range(len(BONES)))}
    )
    blend = {
        "clip_count": 3,
        "blend_clip_file_path": [write_clip(idle, 97), write_clip(walk, 17), write_clip(jump, 9)],
        "blend_anim_skel_map_path": [same_order] * 3,
        # The script sets the phase of the jump, which is not to run on by itself.
        "blend_clip_file_length": [9, 0.55, 1000],
        "blend_weight": [1, 0, 0],
        "blend_ratio": [0.85, 0, 0],
    }
    motor = {
        "move_speed": 3,
        "jump_height": 1.15,
        "max_move_speed_ratio": 1,
        "max_sprint_speed_ratio": 1.8,
        "move_acceleration": 6,
        "sprint_acceleration": 3,
        "controller_config": typed(
            "PhysicsControllerConfig", capsule_shape={"radius": 0.3, "half_height": 0.38}
        ),
    }
    camera = typed("ThirdPersonCameraParameter", fov=80, horizontal_offset=4.2, vertical_offset=1.6)
    others = [
        typed("MotorComponent", motor_res=motor),
        typed(
            "AnimationComponent",
            animation_res={"skeleton_file_path": write_skeleton(), "blend_state": blend},
        ),
        typed("LuaComponent", lua_script=Path(__file__).with_name("player.lua").read_text()),
        typed("FaceTravelComponent", rate=12),
        typed("CameraComponent", camera_res={"parameter": camera}),
    ]
    define("player", [part(write_skinned_mesh(), "palette")], others=others)
