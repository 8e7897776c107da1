support: [Screen.cs]
crash_report: '^Unhandled [Ee]xception|^Stack overflow|^Out of memory'
adaptations:
  - find: ['(?<![\w.])((?:System\.)?Console\s*+\.\s*+ReadLine\(\))\s*+;']
    statement: true
    after_pause_prompt: true
    put: JuezConsole.Screen.Pause()
    compile: ['.juez/console/Screen.cs']
  # A key whose value is not used is a pause, and takes no data.
  - find: '(?<![\w.])((?:System\.)?(?:Console\s*+\.\s*+)?ReadKey)\s*+\([^()]*+\)\s*+;'
    statement: true
    unless: '\w\s+ReadKey\s*\([^()]*\)\s*\{'
    put: JuezConsole.Screen.Pause
    compile: ['.juez/console/Screen.cs']
  - find: ['(?<![\w.])((?:System\.)?Console)\s*+\.\s*+(?:ReadKey|KeyAvailable|Clear|Beep|ResetColor|SetCursorPosition',
           '|SetWindowSize|SetBufferSize|Title|(?:Fore|Back)groundColor|Cursor(?:Visible|Left|Top)|(?:Window|Buffer)(?:Width|Height)',
           '|(?:In|Out)putEncoding)\b']
    put: JuezConsole.Screen
    compile: ['.juez/console/Screen.cs']
  - find: '(?<![\w.])((?:System\.Threading\.)?Thread\.Sleep)\s*+\('
    statement: true
    unless: 'new\s+[\w.]*Thread\b|\bTask\s*\.'
    put: JuezConsole.Screen.Pause
    compile: ['.juez/console/Screen.cs']
