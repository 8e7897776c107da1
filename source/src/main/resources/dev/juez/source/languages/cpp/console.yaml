support: [iostream.h]
adaptations:
  # The flags allow a `return;` in what is now an int function.
  - find: '\b(void)\s++main\s*+\('
    put: 'int '
    compile: [-fpermissive, -Wno-error=return-type]
  - find: '\blocale(?:\s++\w++)?\s*+\((\s{2,}+)\)'
    put: '"C"'
  # A read that failed has left a typed line behind, which is to be dropped whole.
  - find: '(?<![\w.])(((?:std::)?cin)\.clear\(\))\s*+;\s*+juez_drop_line'
    statement: true
    put: '($2.fail() && (juez_refused_at = ftell(stdin)), $1)'
  - find: '\bnew\s++\w'
    unless: '\boperator\s+new\b'
    compile: [-DJUEZ_ZEROES_NEW, -include, '{build}/console/zeroed_memory.h']
