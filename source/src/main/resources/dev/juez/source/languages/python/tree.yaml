# What rules on the source need to know of the syntax tree. docs/reference/languages.md explains the keys.
grammar: org.treesitter.TreeSitterPython
features: [top_level_code, assignment_declares, functions_are_values]
functions: [function_definition, lambda]
classes: [class_definition]
base_lists: [argument_list]
decorated: [decorated_definition definition]
main_guards: ['__name__\s*==']
constructors: [__init__]
called_implicitly: ['^def\s+__\w+__\b']
for_loops: [for_statement, for_in_clause]
while_loops: [while_statement]
names: [identifier]
self: [self, cls]
super: ['^super\([^()]*\)$']
members: [attribute object attribute]
elements: [subscript value, keyword_argument value]
wrappers: [parenthesized_expression first, decorator first]
calls: [call function]
creations: [call function]
argument_lists: [argument_list]
ignored: [keyword_argument.name, case_pattern]
assignments: [assignment left right, augmented_assignment left, named_expression name value, for_statement left,
  for_in_clause left, as_pattern alias]
outer_declarations: [global_statement, nonlocal_statement]
global_declarations: [global_statement]
pattern_lists: [pattern_list, tuple_pattern, list_pattern, list_splat_pattern, dictionary_splat_pattern, as_pattern_target]
patterns: [default_parameter name, typed_default_parameter name, typed_parameter first]
literals: [list list, list_comprehension list, dictionary dict, dictionary_comprehension dict, set set, string str]
library_types: [list, dict, set, str, deque, defaultdict, Counter, sorted]
imports: [import_statement, import_from_statement, call]
import_patterns:
  - 'from\s+(?<module>\S+)\s+import\b(?<names>.*)'
  - 'import\s(?<module>)(?<names>.*)'
  - '(?:__import__|(?:importlib\.)?import_module)\(\s*["''](?<module>[\w.]+)["'']\s*\)(?<names>)'
sorting: ['(^|\.)(sorted|sort|argsort|lexsort|sort_values|nsmallest|nlargest|insort(_left|_right)?)$']
varying_values: ['\binput\(|\bstdin\.[\w.]+\(|\bopen\(', '^(\[\]|\{\}|(list|dict|set|deque)\(\))$']
changing_methods: [append, appendleft, extend, insert, pop, popleft, remove, clear, sort, reverse, add, discard, update,
  setdefault]
library_methods: [append, appendleft, extend, insert, pop, popleft, remove, clear, sort, reverse, add, discard, update,
  get, put, count, index, copy, keys, values, items, find, split, join, replace, strip, lower, upper, read, write, close]
