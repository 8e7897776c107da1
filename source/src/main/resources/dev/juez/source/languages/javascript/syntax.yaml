skipped: ['{c-comment}', '\A#!.*']
strings: ['`(?:[^`\\]++|\\[\s\S])*+`?', '{double-quoted}', '{single-quoted}']
operators: ['[=!]==', '=>', '\*\*=?']
keywords: [switch, case, default, do, function, class, extends, new, this, in, typeof, instanceof, try, catch,
           finally, throw, await, yield, 'null']
types: [var, let, const]
