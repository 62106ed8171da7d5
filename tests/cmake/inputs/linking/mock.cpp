[[gnu::visibility("default")]] const char* who() {
#ifdef REAL
    return "real";
#else
    return "mock";
#endif
}
