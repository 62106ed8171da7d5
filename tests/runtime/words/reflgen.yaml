reflect:
  "lib::*Def": {userData: Disable}
  lib::Map: {class: 'Naming:"camelCase"', version: 'Name:"tiledversion"'}
  lib::BodyType: {enum: AsNumber}
  lib::Lens: {fov: 'Get:"fov", Set:"fov"', GetName: 'Get:"name"', SetName: 'Set:"name"'}
  lib::Pixel: {packed: Enable}
  lib::Lamp: {"get*": Get, "is_*": Get, "set*": Set, "m_*": Disable}
