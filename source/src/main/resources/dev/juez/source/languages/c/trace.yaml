# `untraced` is matched at the start of "KIND.FIELD TEXT" for each node.
runtime: juez_trace.h
call: JUEZ_TRACE
null_like: '0|NULL|nullptr'
untraced: 'preproc_(?!ifdef|else)|template_argument_list|static_assert|array_declarator|enumerator|(?:function_definition|declaration|if_statement)\S* [^{;]*\bconst(?:expr|eval)\b|declaration\S* (?:static|const)\b'
