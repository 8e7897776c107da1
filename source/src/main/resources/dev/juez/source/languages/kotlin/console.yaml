crash_report: '^Exception in thread |^\tat |^Error|^# '
adaptations:
  # A closing pause finds that the input has ended.
  - find: '^[ \t]*+(readln\(\)|readLine\(\)!!)\s*+;?\s*+}\s*+\z'
    put: readLine()
