# A guess at the syntax of a language that has no syntax.yaml of its own.
skipped: ['{c-comment}', '#.*', '(?<!\S)--\s.*']
strings: ['{double-quoted}', '''[^''\n]{0,80}''']
keywords: [then, do, begin, end, until, repeat, case, switch, in, def, fun, func, function, procedure, class, var,
           let, val]
