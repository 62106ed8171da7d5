#pragma once

/// The release that these headers belong to.
#define REFLGEN_VERSION "0.1.0"
