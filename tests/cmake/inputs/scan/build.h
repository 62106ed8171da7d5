#pragma once
#ifdef TOOLS
#define WITH_GIZMOS
#endif
