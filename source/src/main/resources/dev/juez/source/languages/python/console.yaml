support: [python_console.py, python_pauses.py, python_stand_ins.py]
crash_report: '^Traceback |^  File "|^Fatal Python error|^MemoryError'
adaptations:
  - find: '\A'
    run: [-X, juez_console]
