runtime: juez_trace.js
runtime_after: hash_bang_line
call: juezTrace
null_like: 'null|undefined'
untraced: hash_bang_line
