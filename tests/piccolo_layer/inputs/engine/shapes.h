// Written as Piccolo's users write, with each spelling of the macros.
#pragma once

#include "runtime/core/meta/reflection/reflection.h"

namespace Piccolo
{
    REFLECTION_TYPE(Point)
    STRUCT(Point, Fields)
    {
        REFLECTION_BODY(Point)
        float y {0.F}, x {0.F};
        static const Point origin;
    };

    REFLECTION_TYPE(Shape)
    CLASS(Shape, Fields)
    {
        REFLECTION_BODY(Shape);

    public:
        virtual ~Shape() = default;
    };

    REFLECTION_TYPE(Disc)
    CLASS(Disc : public Shape, , Fields)
    {
        REFLECTION_BODY(Disc);

    public:
        Disc() = default;
        explicit Disc(float radius) : m_radius(radius) {}

        float          m_radius {1.F};
        Piccolo::Point m_centre;
        META(Disable)
        int m_cache {0};
    };
} // namespace Piccolo
