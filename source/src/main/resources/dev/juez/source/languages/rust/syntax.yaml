features: [generics]
skipped: ['{c-comment}', '#!?\[[^]]*+]?', '\buse\b[^;]*']
strings:
  - 'b?r(?<mark>#*+)"[\s\S]*?(?:"\k<mark>|\z)'
  - 'b?"(?:[^"\\]++|\\[\s\S])*+"?'
  - 'b?''(?:[^''\\]|\\.[\w{}]{0,8})'''
operators: ['=>', '\.\.=?']
keywords: [fn, let, loop, match, in, as, struct, enum, impl, trait, mod, where, self, Self, move, ref, const, static]
types: [i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool, char]
modifiers: [mut, pub]
