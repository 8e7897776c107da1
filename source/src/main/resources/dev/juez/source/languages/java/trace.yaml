runtime: JuezTrace.java
runtime_last: true
call: JuezTrace.trace
null_like: 'null'
untraced: 'annotation|switch_label|field_declaration'
