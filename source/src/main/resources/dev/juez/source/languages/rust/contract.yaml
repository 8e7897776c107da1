# The program with which LanguageContractTest tries this language.
needs: rustc
crash: divide by zero
program: |
  use std::io::Read;
  fn depth(n: usize) -> usize {
      let one = 1;
      if n == 0 { 0 } else { depth(n - 1) + unsafe { std::ptr::read_volatile(&one) } }
  }
  fn numbers(text: &str) -> Vec<usize> { text.split_whitespace().map(|word| word.parse().unwrap()).collect() }
  fn main() {
      let mut text = String::new();
      std::io::stdin().read_to_string(&mut text).unwrap();
      let given = numbers(&text);
      let (a, b) = (given[1], given[2]);
      println!("{}", match given[0] {
          1 => a + b,
          2 => depth(a),
          3 => {
              let filed = numbers(&std::fs::read_to_string("suma.in").unwrap());
              std::fs::write("suma.out", (filed[1] + filed[2]).to_string()).unwrap();
              0
          }
          4 => {
              let bytes = vec![1u8; a << 20];
              a * unsafe { std::ptr::read_volatile(&bytes[b]) } as usize
          }
          _ => a / b,
      });
  }
