#pragma once
#define FROM_SDK
