support: [dialogs.cjs]
crash_report: '^\s+at |^Node\.js v|--trace-uncaught|^FATAL ERROR'
adaptations:
  - find: '\b(window\.)(?:prompt|alert|confirm|document)\b'
    put: ''
  # An import does not go through require's loader.
  - find: '\bfrom\s*+(["''](prompt-sync|readline-sync)["''])'
    sees_strings: true
    put: '"data:text/javascript,export default juezModules[''$2'']"'
  - find: '(?<![\w.])(?:(?:prompt|alert|confirm)\s*+\(|document\.write)|prompt-sync|readline-sync'
    sees_strings: true
    run: [--require, '{build}/console/dialogs.cjs']
