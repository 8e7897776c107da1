support: [Keyboard.java, Console.java, ProcessBuilder.java]
crash_report: '^Exception in thread |^\tat |^Error|^# '
adaptations:
  # Pauses. A loop that only an exception ends must still get that exception.
  - find: '{statement}((?:new\s++[\w.]*Scanner\s*+\(\s*+System\.in\s*+\)\.next(?:Line)?|System\.console\(\)\.readLine)\(\))\s*+;'
    after_pause_prompt: true
    put: juez_console.Keyboard.pause()
    compile: ['{build}/console/Keyboard.java']
  - find: '{statement}(([\w.]+)\.next(?:Line)?\(\))\s*+;'
    after_pause_prompt: true
    unless: '\bString\s+next(?:Line)?\s*\(|Iterator|ResultSet'
    put: juez_console.Keyboard.pause($2)
    compile: ['{build}/console/Keyboard.java']
  - find: '{statement}(System\.in\.read\(\)|[\w.]+\.readLine\(\))\s*+;'
    after_pause_prompt: true
    unless: 'System\.console'
    put: juez_console.Keyboard.pauseOrThrow()
    compile: ['{build}/console/Keyboard.java']
  - find: '{statement}(([\w.]+|new\s++[\w.]*Scanner\s*+\(\s*+System\.in\s*+\))\.nextLine\(\))\s*+;'
    unless: '\bString\s+nextLine\s*\(|NoSuchElementException|try\s*\{\s*(?:while\s*\(\s*true|for\s*\(\s*;\s*;)|catch\s*\([^)]*\)\s*\{\s*break'
    put: juez_console.Keyboard.skipLine($2)
    compile: ['{build}/console/Keyboard.java']
  - find: '{statement}((?:Thread|(?:java\.util\.concurrent\.)?TimeUnit\.\w++)\.sleep)\s*+\('
    unless: '(?:new|extends)\s+Thread\b|\bRunnable\b|\bExecutor'
    put: juez_console.Keyboard.sleep
    compile: ['{build}/console/Keyboard.java']

  # The keyboard. A program that asks whether input is waiting needs the real stream.
  - find: '(?:Scanner|InputStreamReader)\s*+\(\s*+(System\s*+\.\s*+in)\b'
    unless: '\.(?:ready|available)\s*\(\s*\)|\bnew\s+char\s*\[[^;]*;[\s\S]*\.read\(\w'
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
