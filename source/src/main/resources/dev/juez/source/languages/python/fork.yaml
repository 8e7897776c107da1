files: [python_server.py, python_start.py, python_cache.py, console/python_console.py, console/python_pauses.py,
        console/python_stand_ins.py]
launcher: python_server.py
servers:
  - from: '{build}/python_start.py'
    put: ['{server}/python_server.py']
    fresh_uses: 2
# The server ends a run early if it finds nothing left to finalize, and would not find what these make.
unless: ['\bweakref\b', '\bgc\.freeze\b']
