#pragma once

#include "engine/shapes.h"

namespace Piccolo
{
    REFLECTION_TYPE(Named)
    CLASS(Named, Fields)
    {
        REFLECTION_BODY(Named)

    public:
        std::string m_name;
    };

    // Its base is not at offset 0, and it cannot be copied.
    REFLECTION_TYPE(Door)
    CLASS(Door : public Named, WhiteListFields,WhiteListMethods)
    {
        REFLECTION_BODY(Door)

    public:
        virtual ~Door() = default;
        int     knocks() const { return m_knocks; }

        META(Enable)
        void knock() { ++m_knocks; }

    private:
        META(Enable)
        int                  m_knocks {0};
        std::unique_ptr<int> m_unlisted;
    };

    REFLECTION_TYPE(Scene)
    CLASS(Scene, Fields)
    {
        REFLECTION_BODY(Scene);

    public:
        Reflection::ReflectionPtr<Shape>              m_floor;
        std::vector<Reflection::ReflectionPtr<Shape>> m_shapes;
        std::vector<int *>                            m_counts;
        Disc                                          m_sun;
    };

    REFLECTION_TYPE(Link)
    STRUCT(Link, Fields)
    {
        REFLECTION_BODY(Link);
        Link* m_next {nullptr};
    };

    // What only reflgen supports, as a fork adds it later.
    STRUCT(Modern, All)
    {
        std::vector<std::unique_ptr<int>> m_owned;
        std::vector<bool>                 m_bits;
        unsigned                          m_level : 4;

        int twice(int number) const { return 2 * number; }
    };
} // namespace Piccolo
