#include "in_c.h"

int twice(int class) { return 2 * class; }
