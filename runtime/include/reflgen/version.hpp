#pragma once

/// The release that these headers belong to.
#define REFLGEN_VERSION "0.2.0"
