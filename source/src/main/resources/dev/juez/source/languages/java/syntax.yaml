features: [generics, mutants, explicit_narrowing]
skipped:
  - '{c-comment}'
  - '\b(?:import|package|assert)\b[^;]*'
  - '@[\w.]+(?:\((?:{double-quoted}|{single-quoted}|[^)])*+\)?)?'
strings: ['{triple-double-quoted}', '{double-quoted}', '{single-quoted}']
keywords: [switch, case, default, do, class, interface, enum, extends, implements, new, this, super, instanceof, try,
           catch, finally, throw, throws, 'null']
types: [int, long, short, byte, char, boolean, float, double, void]
modifiers: [final, static, public, private, protected]
