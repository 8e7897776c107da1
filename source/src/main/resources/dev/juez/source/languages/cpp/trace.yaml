like: c
