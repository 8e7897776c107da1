like: python
extensions: [py2]
dialect:
  extension: py
  declared_by: '\A#!.*(?:python|pypy)2'
  implied_by: '(?:^|[:;])[ \t]*+print[ \t]++[\w"''>]|(?<![\w.])(?:raw_input|xrange)\('
  ruled_out_by: '\A#!.*(?:python|pypy)3|\b(?:raw_input|xrange)\s*+='
runtime: [python2, python2.7]
install: conda create -n python2 -c conda-forge python=2.7
version: [-c, 'import sys; print(sys.version.split()[0])']
locate:
  - -Esc
  - |
    import os, sys
    assert sys.version_info[:2] == (2, 7)
    print(sys.executable)
    print(os.path.dirname(os.__file__))
support: [python2_start.py]
compile: ['{runtime}', -E, -s, -B, '{build}/python2_start.py', check, '{main}']
run: ['{runtime}', -s, -B, '{build}/python2_start.py', run, '{main-path}']
environment: {PYTHONIOENCODING: utf-8}
console: [python2]
sample: print 4
looks_like: []
entry: ['^if\s++__name__', '^(?:main|solve)\(', '^print\b', '^(?!def\b|class\b|\s).{0,200}?(?:input\(|\bstdin\b|\bstdout\b)']
talks: '\b(?:input|raw_input|print|stdin|stdout|open)\b'
missing: 'ImportError: No module named (\w++)$'
other_judges:
  omegaup_name: py2
