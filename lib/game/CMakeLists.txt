target_sources(dropjump_objects PRIVATE entry.c record.c refusal.c save_read.c save_write.c)
