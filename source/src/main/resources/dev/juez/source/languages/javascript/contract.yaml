# The program with which LanguageContractTest tries this language.
needs: node
crash: TypeError
program: |
  const fs = require('fs');
  const numbers = file => fs.readFileSync(file, 'utf8').trim().split(' ').map(Number);
  const depth = n => n ? depth(n - 1) + 1 : 0;
  let [task, a, b] = numbers('/dev/stdin');
  if (task == 1) a += numbers(0).pop();
  if (task == 2) a = depth(a);
  if (task == 3) fs.writeFileSync('suma.out', String(numbers('suma.in')[1] + b));
  if (task == 4) new Uint8Array(a << 20).fill(1);
  if (task == 5) a.no.such;
  console.log(a);
