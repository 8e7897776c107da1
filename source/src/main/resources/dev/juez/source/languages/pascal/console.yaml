support: [juez_crt.pas]
crash_report: '^Runtime error |^An unhandled exception'
adaptations:
  # The real unit writes escape codes, and reads from the terminal.
  - find: '(?i)\buses\b[^;]*?\b((?:win)?crt)\b'
    put: juez_crt
    compile: ['-Fu{build}/console']
  - find: '(?i)\b(crt)\.\w'
    put: juez_crt
  # A key whose value is not used is a pause, and takes no data.
  - find: '(?i)(?:;|\b(?:begin|then|else|do|repeat)\b)\s*+(readkey\b(?:\s*+\(\s*+\))?)'
    unless: '(?i)function\s+readkey'
    put: begin end
  - find: ['(?i)''(?![^''\n]*(?:escrib|ingres|introdu|digit|tecle|type))[^''\n]*\b(?:press|presion|puls|oprim)',
           '[^''\n]{0,30}(?:enter|intro|tecla|key)\b[^''\n]*''\s*+\)\s*+;\s*+(readln(?:\(\))?)(?=\s*+(?:;|end\b))']
    sees_strings: true
    put: begin end
