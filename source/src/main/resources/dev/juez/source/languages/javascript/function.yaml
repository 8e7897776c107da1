driver: dev.juez.source.function.JavaScriptDriver
literals: {truth: 'true', falsehood: 'false', nothing: undefined, open: '[', close: ']'}
definitions:
  - '\b(?!(?:if|for|while|switch|catch|function)\b)(\w++)\s*+\([^(){};]{0,300}+\)(?=\s*+\{)'
  - '\b(\w++)\s*+[=:]\s*+(?:async\s*+)?(?:function\s*+\([^()]{0,300}+\)|(?:\([^()]{0,300}+\)|\w++)\s*+=>)'
