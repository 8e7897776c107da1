files: [python_server.py, python_start.py, python_cache.py, console/python_console.py, console/python_pauses.py,
        console/python_stand_ins.py]
launcher: python_server.py
servers:
  - from: '{build}/python_start.py'
    put: ['{server}/python_server.py']
    fresh_uses: 2
# A forked interpreter collects garbage at other moments, which these would show.
unless: ['\b__del__\b', '\bweakref\b', '\bgc\.(?:freeze|get_|collect)']
