#pragma once
#define FROM_OWN
