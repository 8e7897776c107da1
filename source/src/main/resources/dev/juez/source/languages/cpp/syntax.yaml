features: [macros, generics, mutants, unchecked_arrays, printf, templates]
skipped:
  - '{c-comment}'
  - '#(?![ \t]*define)(?:[^\n\\]++|\\\r?[\s\S])*+'
  - '\b(?:static_)?assert\s*\([^;{}]{0,1000}\)(?=;)'
strings: ['R"(?<mark>\w*)\([\s\S]*?(?:\)\k<mark>"|\z)', '{double-quoted}', '{single-quoted}']
keywords: [switch, case, default, do, goto, struct, class, union, enum, typedef, using, namespace, template, typename,
           operator, new, delete, this, sizeof, try, catch, throw]
types: [int, long, short, char, bool, float, double, unsigned, signed, void, auto]
modifiers: [const, constexpr, static, inline, register, public, private, protected]
