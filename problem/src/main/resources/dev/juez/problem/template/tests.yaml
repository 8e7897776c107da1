# yaml-language-server: $schema=tests.schema.json
count: 30  # «count»

# «decimals»
# compare: {tolerance: 1e-6}

# «subtasks»
subtasks:
  - name: «small»
    points: 30
    where: N <= 10
  - name: «full»
    points: 70
