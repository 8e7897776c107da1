compared_as: python
features: [indented_blocks, docstrings]
'false': 'False'
line_comment: '#'
skipped: ['#.*', '(?m:^)[ \t]*+(?:@.*|(?:import|from)\b[^\n;(#]*+(?:\([^)]*+\)?)?)']
strings: '[a-zA-Z]{0,2}(?:{triple-double-quoted}|{triple-single-quoted}|{double-quoted}|{single-quoted})'
operators: ['//=?', '\*\*=?', ':=']
keywords: [def, class, elif, in, is, not, and, or, lambda, with, as, try, except, finally, raise, yield, del, global,
           nonlocal, assert, 'None']
modifiers: [pass]
