skipped: ['//.*', '\{[^}]*+}?', '\(\*[\s\S]*?(?:\*\)|\z)', '(?i:\b(?:uses|program)\b)[^;]*']
strings: '''[^''\n]*+''?'
operators: [':=', '<>', '\.\.']
keywords: [begin, end, then, do, to, downto, repeat, until, case, of, function, procedure, var, type, record, array, div,
           mod, and, or, not, with, nil]
types: [integer, longint, int64, byte, word, real, double, char, boolean, string]
modifiers: [const]
