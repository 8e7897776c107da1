features: [macros, mutants, unchecked_arrays, printf]
'false': 0
# Students mix the two, so a C program is compared with C++ programs too.
compared_as: cpp
skipped:
  - '{c-comment}'
  - '#(?![ \t]*define)(?:[^\n\\]++|\\\r?[\s\S])*+'
  - '\b(?:static_)?assert\s*\([^;{}]{0,1000}\)(?=;)'
strings: ['R"(?<mark>\w*)\([\s\S]*?(?:\)\k<mark>"|\z)', '{double-quoted}', '{single-quoted}']
