driver: dev.juez.source.c.CDriver
literals: {truth: 'true', falsehood: 'false', nothing: 'NULL', open: '{', close: '}'}
definitions:
  - '\b(?!(?:main|if|for|while|switch|catch)\b)(\w++)\s*+\((?:[^(){};]|\([^(){};]{0,100}+\)){0,300}+\)(?=[^(){};]{0,100}+\{)'
needs_result_length: true
changes_strings: true
