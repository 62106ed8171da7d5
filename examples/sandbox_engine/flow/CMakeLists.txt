sandbox_add_layer(sandbox_flow REFLECTED FOLDERS actors rules streaming BELOW sandbox_function)
