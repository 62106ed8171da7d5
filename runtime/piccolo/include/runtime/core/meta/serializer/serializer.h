#pragma once

#include "runtime/core/meta/json.h"
#include "runtime/core/meta/reflection/reflection.h"

#include <reflgen/ref.hpp>

#include <cassert>

namespace Piccolo {

/// Failures are printed to stderr. A write then gives null, and a read stops where it is.
class Serializer {
public:
    template <class T> static Json write(const T& instance) {
        return write_ref(reflgen::Ref{instance});
    }

    template <class T> static T& read(const Json& json, T& instance) {
        read_ref(json, reflgen::Ref{instance});
        return instance;
    }

    template <class T> static T*& read(const Json& json, Reflection::ReflectionPtr<T>& instance) {
        read_ref(json, reflgen::Ref{instance});
        return instance.getPtrReference();
    }

    template <class T> static Json writePointer(T* instance) {
        return write(const_cast<std::remove_const_t<T>*>(instance));
    }

    template <class T> static T*& readPointer(const Json& json, T*& instance) {
        return read(json, instance);
    }

private:
    static Json write_ref(reflgen::Ref instance);
    static void read_ref(const Json& json, reflgen::Ref instance);
};

} // namespace Piccolo
