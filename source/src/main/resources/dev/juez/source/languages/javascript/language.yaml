position: 5
extensions: [js, mjs, cjs]
headers: [json]
runtime: [node, nodejs]
install: {linux: sudo apt install nodejs, mac: brew install node, windows: 'https://nodejs.org'}
locate: [-p, process.execPath]
reads: ['{runtime-home}/lib', /usr/share/nodejs]
compile: ['{runtime}', --check, '{main}']
run: ['{runtime}', '--stack-size={stack-kib}', '--max-old-space-size={memory}', --max-semi-space-size=8,
      --v8-pool-size=1, '{main-path}']
# Node does not start if OpenSSL's settings exist and cannot be read.
environment: {OPENSSL_CONF: /dev/null}
start_up_ms: 150
start_up_cpu_ms: 60
runtime_mib: 72
console: [javascript]
sample: console.log(4);
ignored:
  - '//.*'
  - '/\*(?s:.*?)(?:\*/|\z)'
  # A relative path is kept, for `uses`, and its closing quote opens no string.
  - '"(?!\.\.?/)(?<!"\.{1,2}/[^"\s]{0,100}")(?:[^"\\\n]++|\\.)*+"'
  - '''(?!\.\.?/)(?<!''\.{1,2}/[^''\s]{0,100}'')(?:[^''\\\n]++|\\.)*+'''
looks_like: '\bconsole\.log\('
entry: ['\b(?:readFileSync|stdin)\b', '^console\.log\(']
uses: '\b(?:require\s*+\(|from|import)\s*+["''](\.\.?/[^"''\s]++)'
defines: ['^(?:export\s++)?(?:function|class)\s++(\w++)', '^export\s++const\s++(\w++)', '\bexports\.(\w++)\s*+=',
          '^const\s++(\w++)\s*+=[^;\n]{0,80}=>']
# The module reads the input without moving its position, so that the driver still gets all of it.
# The first piece is folded into one line, which keeps the student's line numbers.
mute_module:
  - >-
    globalThis.process.stdout.write = () => true;
    { const fs = globalThis.process.mainModule && globalThis.process.mainModule.require('fs');
    if (fs && fs.fstatSync(0).isFile()) { const read = fs.readFileSync;
    fs.readFileSync = (file, options) => { if (file !== 0 && file !== '/dev/stdin') return read(file, options);
    const input = globalThis.Buffer.alloc(fs.fstatSync(0).size); fs.readSync(0, input, 0, input.length, 0);
    const encoding = options && (options.encoding || options);
    return typeof encoding === 'string' ? input.toString(encoding) : input; }; } };
  - ';delete globalThis.process.stdout.write;'
library: [assert, events, fs, os, path, process, readline, stream, util]
missing: 'Cannot find (?:module|package) ''([@\w][^'':]*+)'''
screen: ['ReferenceError: window is not defined',
         'TypeError: document\.(?:getElement|querySelector|createElement|addEventListener)\w* is not a function']
crash: ['^\w*Error\b.*', '^FATAL ERROR: .*']
out_of_memory: ['out of memory', 'allocation failed']
other_judges:
  icpc_drivers: [main.js]
  omegaup_name: js
