launcher: python_tests.py
# A text file with an example is a doctest.
text_tests: '(?m)^\s*>>> '
own_tests: '\A(?:test_.*|.*_test|tests?|conftest)\.py\n'
placeholder: pass
# Importing pytest and collecting a file.
start_up_ms: 1000
runtime_mib: 32
