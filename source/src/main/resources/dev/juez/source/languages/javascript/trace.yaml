runtime: juez_trace.js
call: juezTrace
null_like: 'null|undefined'
untraced: hash_bang_line
