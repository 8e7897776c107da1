# The program with which LanguageContractTest tries this language.
needs: gcc
crash: Assertion
program: |
  #include <assert.h>
  #include <stdio.h>
  #include <stdlib.h>
  int depth(int n) { volatile int one = 1; return n ? depth(n - 1) + one : 0; }
  int main(void) {
      int task, a, b;
      scanf("%d %d %d", &task, &a, &b);
      if (task == 1) a += b;
      if (task == 2) a = depth(a);
      if (task == 3) {
          fscanf(fopen("suma.in", "r"), "%d %d %d", &task, &a, &b);
          fprintf(fopen("suma.out", "w"), "%d\n", a + b);
      }
      if (task == 4) {
          volatile char *bytes = malloc(a << 20);
          for (int i = 0; i < a << 20; i += 4096) bytes[i] = 1;
      }
      assert(task != 5);
      printf("%d\n", a);
  }
