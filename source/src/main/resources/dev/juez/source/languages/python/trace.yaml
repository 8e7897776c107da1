runtime: juez_trace.py
runtime_after: future_import_statement
call: juez_trace
null_like: None
untraced: 'string|case_pattern'
