features: [generics]
skipped: ['{c-comment}', '\busing\s++(?:static\s++)?[\w.]++\s*+;', '(?m:^)[ \t]*+#.*']
strings: ['{triple-double-quoted}', '\$?@\$?"(?:[^"]++|"")*+"?', '\$?{double-quoted}', '{single-quoted}']
operators: ['=>', '\?\?=?']
keywords: [foreach, in, switch, case, default, do, class, struct, interface, enum, namespace, new, this, base, is, as, try,
           catch, finally, throw, ref, out, 'null']
types: [int, long, short, byte, uint, ulong, char, bool, float, double, decimal, string, void, var]
modifiers: [static, public, private, protected, internal, readonly, const, sealed]
