like: java
# For the same reasons as in Java.
unless:
  - '(?i)hash(?:set|map|table)(?:of)?+(?!\s*+<\s*+(?:Int|Long|String|Char)\s*+[,>])|\.hashCode\('
  - '\bManagementFactory\b|\bProcessHandle\b|\bStackWalker\b|\bstackTrace\b|\b(?:free|total)Memory\b|\bgetResource\b'
