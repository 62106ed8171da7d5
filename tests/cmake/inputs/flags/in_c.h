/* Not C++, so a scan of it would fail. */
int twice(int class);
