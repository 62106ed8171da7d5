strip_prefixes: [the_]
