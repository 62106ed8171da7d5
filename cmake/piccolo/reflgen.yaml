# The settings of a target that links ReflGen::piccolo and has none of its own.
strip_namespaces: [Piccolo]
