/* Hides a script's static initializers from the loader. The engine first checks what the library was
   built with, and then has it run them where their exceptions can be caught. */
SECTIONS {
  .script_initializers : {
    HIDDEN(sandbox_first_initializer = .);
    KEEP(*(.init_array.00101 .init_array.101))
    KEEP(*(EXCLUDE_FILE(*crtbegin*.o) .init_array))
    HIDDEN(sandbox_end_of_initializers = .);
  }
} INSERT BEFORE .init_array;

/* Any other symbol that it exported could keep it from unloading. */
VERSION {
  { global: sandbox_script; local: *; };
}
