# yaml-language-server: $schema=tests.schema.json
count: 30  # «count»

# «rule-comment»
compare: «rule»

# «subtasks»
subtasks:
  - name: «small»
    points: 30
    where: N <= 10
  - name: «full»
    points: 70
