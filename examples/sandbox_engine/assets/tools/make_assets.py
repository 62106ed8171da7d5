#!/usr/bin/python3
"""Writes all that is under ../asset, over what is there. Needs python3-numpy and python3-pil."""

import argparse

from arena import write_arena
from buildings import define_buildings
from level import write_courtyard
from lobby import write_lobby
from materials import write_materials
from player import define_player
from props import define_props
from sky import write_globals

JOBS = {
    "sky": write_globals,
    "materials": write_materials,
    "buildings": define_buildings,
    "props": define_props,
    "player": define_player,
    "level": write_courtyard,
    "lobby": write_lobby,
    "arena": write_arena,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(JOBS), default=list(JOBS))
    for name in parser.parse_args().only:
        JOBS[name]()
