# Asset files name their types bare: "TransformComponent", not "sandbox::TransformComponent".
strip_namespaces: [sandbox]
