support: [Keyboard.java, Console.java, ProcessBuilder.java]
crash_report: '^Exception in thread |^\tat |^Error|^# '
adaptations:
  # Pauses. A loop that only an exception ends must still get that exception.
  - find: '(?<![\w.])((?:new\s++[\w.]*Scanner\s*+\(\s*+System\.in\s*+\)\.next(?:Line)?|System\.console\(\)\.readLine)\(\))\s*+;'
    statement: true
    after_pause_prompt: true
    put: juez_console.Keyboard.pause()
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])(([\w.]+)\.next(?:Line)?\(\))\s*+;'
    statement: true
    after_pause_prompt: true
    unless: '\bString\s+next(?:Line)?\s*\(|Iterator|ResultSet'
    put: juez_console.Keyboard.pause($2)
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])([\w.]+\.readLine\(\))\s*+;'
    statement: true
    after_pause_prompt: true
    unless: 'BufferedReader|DataInputStream'
    put: juez_console.Keyboard.pause()
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])(System\.in\.read\(\)|[\w.]+\.readLine\(\))\s*+;'
    statement: true
    after_pause_prompt: true
    put: juez_console.Keyboard.pauseOrThrow()
    compile: ['{build}/console/Keyboard.java']
  # Where a reader takes the data, this is a pause with or without a prompt.
  - find: '(?<![\w.])(System\.in\.read\(\))\s*+;'
    statement: true
    unless: '\A(?![\s\S]*(?:Scanner|Reader))|[=)]\s*System\.in\.read\(\)'
    put: juez_console.Keyboard.pauseOrThrow()
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])(([\w.]+|new\s++[\w.]*Scanner\s*+\(\s*+System\.in\s*+\))\.nextLine\(\))\s*+;'
    statement: true
    unless: '\bString\s+nextLine\s*\(|NoSuchElementException|try\s*\{\s*(?:while\s*\(\s*true|for\s*\(\s*;\s*;)|catch\s*\([^)]*\)\s*\{\s*break'
    put: juez_console.Keyboard.lineOrNothing($2)
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])(([\w.]+)\.next\(\))\s*+;\s*+(?:\w++\.close\(\);\s*+)?}\s*+}\s*+\z'
    statement: true
    unless: '\bnext\s*\(\)\s*\{|Iterator|ResultSet'
    put: juez_console.Keyboard.skipValue($2)
    compile: ['{build}/console/Keyboard.java']
  - find: '=\s*+(([\w.]+)\.nextLine\(\))\s*+;\s*+(?:\w++\.close\(\);\s*+)?}\s*+}\s*+\z'
    unless: '\bString\s+nextLine\s*\(|NoSuchElementException'
    put: juez_console.Keyboard.lineOrNothing($2)
    compile: ['{build}/console/Keyboard.java']
  # After the input's end, "Again? (y/n)" is answered with its no.
  - find: ['=\s*+((\w++)\.next(?:Line)?\(\))',
           '(?<=\b(?i:(?:s[ií]?|y|yes) ?/ ?(no?))\b[^;]{0,40};[^;]{0,100})']
    sees_strings: true
    unless: '\bnext(?:Line)?\s*\(\)\s*(?:throws \w+\s*)?\{|Iterator|ResultSet'
    put: '($2.hasNext() ? $1 : "$3")'
  - find: '(?<![\w.])((?:Thread|(?:java\.util\.concurrent\.)?TimeUnit\.\w++)\.sleep)\s*+\('
    statement: true
    unless: '(?:new|extends)\s+Thread\b|\bRunnable\b|\bExecutor'
    put: juez_console.Keyboard.sleep
    compile: ['{build}/console/Keyboard.java']

  # The keyboard. A program that asks whether input is waiting needs the real stream.
  - find: '(?<![\w.])(System\s*+\.\s*+in)\b(?!\.read\(\w|\.read[AN])'
    unless: '\.(?:ready|available)\s*\(\s*\)|\bnew\s+(?:char|byte)\s*\[[^;]*;[\s\S]*\.read\(\w|\.read\(new\b'
    put: juez_console.Keyboard.input()
    compile: ['{build}/console/Keyboard.java']
  - find: '(?<![\w.])(System\s*+\.\s*+console)\s*+\('
    put: juez_console.Console.get
    compile: ['{build}/console/Console.java']
  - find: '(?<![\w.])((?:java\.io\.)?Console)(?=\s*+;|\s++\w)'
    put: juez_console.Console
    compile: ['{build}/console/Console.java']
  - find: 'juez_console\.Console'
    compile: ['{build}/console/Keyboard.java']

  # Commands for the screen.
  - find: '(?<![\w.])(ProcessBuilder)\b'
    put: juez_console.ProcessBuilder
    compile: ['{build}/console/ProcessBuilder.java']
  - find: '(?<![\w.])(Runtime\s*+\.\s*+getRuntime\(\)\s*+\.\s*+exec)\s*+\('
    put: juez_console.ProcessBuilder.exec
    compile: ['{build}/console/ProcessBuilder.java']
