#pragma once

namespace Piccolo::Reflection {

/// Fills and clears what TypeMeta looks in. The Serializer works without it.
class TypeMetaRegister {
public:
    /// A second call adds only the libraries that were loaded since the first.
    static void metaRegister();
    static void metaUnregister();
};

} // namespace Piccolo::Reflection
