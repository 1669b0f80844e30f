target_sources(dropjump_objects PRIVATE echo.c words.c)
