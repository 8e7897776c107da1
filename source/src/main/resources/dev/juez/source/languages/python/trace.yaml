runtime: juez_trace.py
call: juez_trace
null_like: None
untraced: 'string|case_pattern'
