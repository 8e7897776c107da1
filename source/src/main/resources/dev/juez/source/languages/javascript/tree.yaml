# What rules on the source need to know of the syntax tree. docs/reference/languages.md explains the keys.
grammar: org.treesitter.TreeSitterJavascript
features: [top_level_code, functions_are_values]
functions: [function_declaration, function_expression, generator_function, generator_function_declaration, arrow_function,
  method_definition]
object_methods: [method_definition]
properties: [pair key value, field_definition property value]
classes: [class_declaration, class]
base_lists: [class_heritage]
main_guards: ['require\.main\s*==']
constructors: [constructor]
called_implicitly: ['^(constructor|toString|valueOf|toJSON)\b']
for_loops: [for_statement, for_in_statement]
while_loops: [while_statement, do_statement]
names: [identifier, property_identifier, private_property_identifier, shorthand_property_identifier,
  shorthand_property_identifier_pattern, this]
self: [this]
super: ['^super$']
members: [member_expression object property]
elements: [subscript_expression object]
wrappers: [parenthesized_expression first]
calls: [call_expression function, new_expression constructor]
creations: [new_expression constructor]
argument_lists: [arguments]
ignored: [pair.key, field_definition.property, export_clause]
declarations: [lexical_declaration variable_declarator, variable_declaration variable_declarator, for_in_statement left,
  catch_clause parameter]
assignments: [assignment_expression left right, augmented_assignment_expression left, update_expression argument]
export_targets: ['^(module\.)?exports\b']
pattern_lists: [array_pattern, object_pattern, rest_pattern]
patterns: [variable_declarator name, assignment_pattern left, object_assignment_pattern left, pair_pattern value]
literals: [array Array, string String, template_string String]
library_types: [Array, String, Map, Set]
imports: [import_statement, variable_declarator, call_expression]
import_patterns:
  - 'import\s*(?:(?<names>.*?)\bfrom\s*)?["''](?<module>[^"'']+)["''];?'
  - '(?:(?<names>[^=]*)=\s*)?(?:require|import)\(\s*["''`](?<module>[^"''`]+)["''`]\s*\)'
sorting: ['(^|\.)(sort|toSorted)(\.(call|apply))?$']
varying_values: ['\b(readFileSync|prompt)\(', '^(\[\]|\{\}|new (Map|Set)\(\))$']
invoking_methods: [call, apply, bind]
changing_methods: [push, pop, shift, unshift, splice, sort, reverse, fill, set, add, delete, clear]
library_methods: [push, pop, shift, unshift, splice, slice, sort, reverse, fill, get, set, has, add, delete, clear, map,
  filter, reduce, forEach, find, includes, indexOf, join, concat, keys, values, toString]
