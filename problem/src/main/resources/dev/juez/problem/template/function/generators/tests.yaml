# yaml-language-server: $schema=tests.schema.json
function: «function»(«values», «limit») -> int
count: 30  # «count»

# «key-examples»
examples:
  - «function»([3, 1], 2) -> 1
  - «function»([5, 5, 8], 5) -> 1
