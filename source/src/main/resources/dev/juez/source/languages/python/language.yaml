position: 4
extensions: [py, py3, ipynb]
runtime: [python3, python]
install: {linux: sudo apt install python3, mac: brew install python, windows: 'https://www.python.org'}
# Windows loses the double quotes in an argument, so this has none.
locate:
  - -Ic
  - |
    import os, sys
    assert sys.version_info >= (3, 6)
    print(sys.executable, os.path.join(sys.prefix, 'pyvenv.cfg'), os.path.dirname(os.__file__), sep='\n')
    print(*(path for path in sys.path if path.startswith((sys.prefix, sys.base_prefix))), sep='\n')
reads: ['{runtime-home}/lib']
support: [python_check.py, python_start.py, python_cache.py]
compile: ['{runtime}', -I, -B, -X, utf8, '{build}/python_check.py', '{main}', '{build}/main.code']
run: ['{runtime}', -B, -X, utf8, '{build}/python_start.py', '{main}', '{memory}']
environment:
  # Without this, the order of a set of strings changes from run to run.
  PYTHONHASHSEED: 0
  # Newer versions would refuse to read or print a number of more than 4300 digits.
  PYTHONINTMAXSTRDIGITS: 0
  # Importing numpy would start a busy thread for each processor, all on the program's CPU time.
  OPENBLAS_NUM_THREADS: 1
  OMP_NUM_THREADS: 1
start_up_ms: 100
start_up_cpu_ms: 30
runtime_mib: 12
console: [python]
sample: print(4)
ignored:
  - '#.*'
  - '"""(?s:.*?)(?:"""|\z)'
  - "'''(?s:.*?)(?:'''|\\z)"
  - '"(?:[^"\\\n]++|\\.)*+"'
  - '''(?:[^''\\\n]++|\\.)*+'''
looks_like: ['(?<![.\w])print\s*+\(', '\bsys\.stdout\b']
entry:
  - '^if\s++__name__'
  - '^(?:main|solve)\('
  - '^(?!def\b|class\b|\s)(?!.{0,200}\blambda\b).{0,200}?\b(?:input|print|stdin\.[\w.]++|stdout\.write)\('
  - '^for\b.{0,200}\bstdin\b'
uses:
  - '(?:^|;)[ \t]*+import[ \t]++([^;\n]++)'
  - '^[ \t]*+from[ \t]++([\w.]++)'
library: [abc, array, ast, bisect, calendar, cmath, code, collections, copy, csv, dataclasses, datetime, decimal,
          enum, fileinput, fractions, functools, gc, graphlib, hashlib, heapq, io, itertools, json, locale, math,
          numbers, numpy, operator, os, pathlib, pprint, queue, random, re, resource, select, statistics, string,
          struct, subprocess, sys, test, textwrap, threading, time, token, types, typing, ujson, unicodedata,
          __future__, contextlib, doctest, importlib, inspect, runpy, signal, traceback, unittest]
defines: ['^(?:def|class)[ \t]++(\w++)', '^(\w++)[ \t]*+=[ \t]*+lambda\b']
missing:
  - 'ModuleNotFoundError: No module named ''(\w++)''$'
  - 'ImportError: (\S+): cannot open shared object'
  # Names that newer versions added to a standard module. Any other unknown name is the student's mistake.
  - "(?:import name|Error: module) (?=.*'itertools').*?'(batched|pairwise)'"
  - "(?:import name|Error: module) (?=.*'math').*?'(sumprod|fma|cbrt|exp2|lcm|nextafter|ulp|comb|perm|isqrt|prod|dist)'"
  - "(?:import name|Error: module) (?=.*'functools').*?'(cache|cached_property|Placeholder)'"
  - "(?:import name|Error: module) (?=.*'heapq').*?'(heap(?:ify|push|pop|pushpop|replace)_max)'"
  - "(?:import name|Error: module) (?=.*'random').*?'(binomialvariate|randbytes)'"
  - "(?:import name|Error: module) (?=.*'statistics').*?'(kde|correlation|covariance|linear_regression|fmean|multimode)'"
  - "(?:import name|Error: module) (?=.*'typing').*?'(Self|Never|TypeAlias|TypeIs|ReadOnly|override)'"
  - "(?:import name|Error: module) (?=.*'enum').*?'(StrEnum)'"
  - "(?:import name|Error: module) (?=.*'copy').*?'(replace)'"
  - "(?:import name|Error: module) (?=.*'datetime').*?'(UTC)'"
screen: 'TclError: (?:no display|couldn.t connect)'
deep_recursion: '\[juez: deep recursion]\n(?![\s\S]*\[juez: )'
stated_encoding: '\A(?:[^\n]*+\n)??[ \t]*+#[^\n]{0,200}?coding[:=][ \t]*+([A-Za-z0-9][-\w.]*+)'
talks: '\b(?:input|print|stdin|stdout|open)\b'
crash: '^[\w.]*(?:Error|Exception|StopIteration)\b.*'
thread_crash: '^Exception in thread '
out_of_memory: '^[\w.]*MemoryError'
# A virtual environment under another name than venv.
project_clutter: ['/pyvenv\.cfg/', '/(bin|Scripts)/(activate_this|[^/]*-script)\.py/']
other_judges:
  icpc_code: python3
  icpc_build_scripts: true
  icpc_drivers: [__main__.py, main.py]
  cms_grader_extension: py
  omegaup_name: py3
  polygon_drivers: [grader.py, main.py, __main__.py]
  polygon_submission: solution.py
