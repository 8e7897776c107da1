# What rules on the source need to know of the syntax tree. docs/reference/languages.md explains the keys.
grammar: org.treesitter.TreeSitterCpp
based_on: c
features: [macros, shared_top_level, declared_constants, functions_are_values, implicit_this, overloads, default_arguments,
  namespaces]
base_lists: [base_class_clause]
called_implicitly: ['\boperator\b|~']
self: [this]
creations: [new_expression type]
ignored: [using_declaration, namespace_definition.name]
literals: [string_literal string, char_literal char]
global_objects: ['>\s*\w+\s*\((?!(int|long|double|float|char|bool|string|void)\b)\w+\)']
inferred_types: [auto]
indirect_types: ['^[A-Z]$|_ptr$|iterator$']
library_packages: ['^(std|ranges)\b']
sorting: ['(^|\.)(sort|stable_sort|partial_sort|partial_sort_copy|sort_heap|qsort)$']
library_methods: [push, pop, push_back, pop_back, insert, erase, clear, size, length, empty, top, front, back, begin, end,
  find, count, at, sort, reverse, swap]
