crash_report: '^Traceback |^  File "|^Fatal Python error|^MemoryError'
adaptations:
  # A closing pause finds that the input has ended.
  - find: '^[ \t]*+((?:raw_)?input)\([^()\n]*+\)\s*+\z'
    put: '(lambda *prompt: None)'
