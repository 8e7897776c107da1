files: [node_server.cjs]
launcher: node_server.cjs
servers:
  - from: '{main-path}'
    put: ['{server}/node_server.cjs']
    fresh_uses: 2
unless:
  # Every fork would draw the same random numbers.
  - '(?i)random|crypto'
  # A program that looks at its own process would see the server's past, and its launcher.
  - '\bperformance\b|perf_hooks|uptime|memoryUsage|(?<!this)\.stack\b|execArgv'
