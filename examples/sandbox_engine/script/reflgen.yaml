# As in the engine, files name their types bare.
strip_namespaces: [sandbox, "sandbox::scripts"]
