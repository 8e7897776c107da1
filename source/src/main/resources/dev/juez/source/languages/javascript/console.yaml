support: [dialogs.cjs]
crash_report: '^\s+at |^Node\.js v|--trace-uncaught|^FATAL ERROR'
adaptations:
  - find: '\b(window\.)(?:prompt|alert|confirm|document)\b'
    put: ''
  # "Cancel" would count as 0, and hide a loop that reads one number too many. A while loop may be waiting for it.
  - find: '(?:\b(?:Number|parseInt|parseFloat)\s*+\(|[=(,]\s*+\+)\s*+(prompt)\s*+\('
    unless: '\b(?:null|isNaN|while|break)\b'
    put: juezWithoutCancel(prompt)
  # An import does not go through require's loader.
  - find: '\bfrom\s*+(["''](prompt-sync|readline-sync)["''])'
    sees_strings: true
    put: '"data:text/javascript,export default juezModules[''$2'']"'
  - find: '(?<![\w.])(?:(?:prompt|alert|confirm)\s*+\(|document\.write)|prompt-sync|readline-sync|juezWithoutCancel'
    sees_strings: true
    run: ['--require={build}/console/dialogs.cjs']
