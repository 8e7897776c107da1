like: c
slow_build: true
