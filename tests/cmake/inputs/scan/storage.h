#pragma once
template <class T> struct Storage { using Type = float; };
