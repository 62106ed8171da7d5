sandbox_add_layer(sandbox_flow REFLECTED FOLDERS actors rules BELOW sandbox_function)
